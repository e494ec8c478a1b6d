// Array iterators. `values`, `keys` and `entries` become an Allocate, and `next` loads and stores
// its slots, so that escape analysis removes the iterator and its results from `for-of` and
// destructuring.
#include <algorithm>
#include <optional>
#include <vector>

#include "jit/hir/builder/element_plan.h"
#include "jit/hir/builder/operations.h"
#include "jit/hir/builder/primitives.h"
#include "lang/library/iterators.h"

namespace crankcase::jit::hir {
namespace {

using lang::Builtin;
using lang::IterationKind;

constexpr Field kTargetField = {Effect::kInObjectFields,
                                SlottedLayout::SlotOffset(lang::kIteratorSourceSlot)};
constexpr Field kIndexField =
    LengthField(Effect::kInObjectFields, SlottedLayout::SlotOffset(lang::kIteratorIndexSlot));
constexpr Field kKindField = {Effect::kInObjectFields,
                              SlottedLayout::SlotOffset(lang::kIteratorKindSlot)};

// What an iterator is expected to be.
struct IteratorHint {
  const Map* map = nullptr;
  Maps target_maps;
  IterationKind kind = IterationKind::kValues;
};

bool IsNumberTypedArray(const Map* map) { return IsTypedNumberKind(map->elements_kind()); }

bool IsIterableByIndex(const Map* map) { return IsFastArray(map) || IsNumberTypedArray(map); }

Attempt TryCreateIterator(Emitter& emitter, Instruction* receiver, IterationKind kind,
                          bool (*accepts)(const Map*) = IsIterableByIndex) {
  const Maps maps = GetSeenMaps(emitter, receiver, accepts);
  if (maps.empty()) return std::nullopt;
  Instruction* target = CheckMaps(emitter, receiver, maps);
  const Map& map =
      emitter.heap().maps().Root(emitter.request().get_builtin(Builtin::kArrayIteratorPrototype),
                                 {.type = InstanceType::kArrayIteratorObject});
  Graph& graph = emitter.graph();
  emitter.receiver_maps()[target] = maps;
  return AllocateObject(
      emitter, map, nullptr,
      {target, graph.SmiConstant(0), graph.SmiConstant(static_cast<int32_t>(kind))});
}

// From the allocation in this graph, or from the iterator that OSR or a constant supplies.
std::optional<IteratorHint> GetIteratorHint(Emitter& emitter, Instruction* iterator) {
  const Heap& heap = emitter.heap();
  if (const Instruction* allocation = iterator->actual(); allocation->Is(Opcode::kAllocate)) {
    const Map& map = heap.maps().Get(Tagged::FromBits(allocation->input(0)->word()));
    if (map.type() != InstanceType::kArrayIteratorObject) return std::nullopt;
    const auto kind = Tagged::FromBits(allocation->input(kKindField.offset / kWordSize)->word());
    return IteratorHint{
        &map,
        GetSeenMaps(emitter, allocation->input(kTargetField.offset / kWordSize), IsIterableByIndex),
        static_cast<IterationKind>(kind.smi())};
  }
  const std::optional<Tagged> observed = emitter.GetObservedValue(iterator);
  if (!observed || observed->is_smi() ||
      heap.TypeOf(*observed) != InstanceType::kArrayIteratorObject)
    return std::nullopt;
  const Map& target_map = ReceiverMap(heap, heap.Load(*observed, kTargetField.offset));
  if (!IsIterableByIndex(&target_map)) return std::nullopt;
  return IteratorHint{&heap.MapOf(*observed),
                      {&target_map},
                      static_cast<IterationKind>(heap.Load(*observed, kKindField.offset).smi())};
}

// Whether the branch on the call's result leaves a loop. Any other site, as in destructuring, is
// expected not to reach the end of the array.
bool ControlsLoop(const Frame& frame) {
  const lang::Function& function = frame.function();
  const std::optional<int32_t> branch = FindBranchOnResult(function, frame.offset);
  return branch && std::ranges::any_of(function.loops, [&](const lang::Loop& loop) {
           return loop.header <= frame.offset && frame.offset < loop.end &&
                  loop.end < function.code[*branch].b;
         });
}

Instruction* AllocateResult(Emitter& emitter, Instruction* value, bool done) {
  return AllocateObject(emitter, emitter.heap().maps().Get(roots::kIteratorResultMap), nullptr,
                        {value, emitter.graph().BooleanConstant(done)});
}

Instruction* LoadIteratedValue(Emitter& emitter, Instruction* array, const ElementsShape& shape,
                               Instruction* index, IterationKind kind) {
  if (kind == IterationKind::kKeys) return index;
  Instruction* element =
      LoadElement(emitter, array, shape, index, emitter.Failed(DeoptReason::kHole));
  if (kind == IterationKind::kValues) return element;
  Instruction* entry[] = {index, element};
  return AllocatePackedArray(emitter, entry);
}

Attempt TryNext(Emitter& emitter, Instruction* receiver) {
  const std::optional<IteratorHint> hint = GetIteratorHint(emitter, receiver);
  if (!hint || hint->target_maps.empty()) return std::nullopt;
  const Plan plan = PlanLoad(emitter, hint->target_maps);
  // LoadElement would leave such a hole to a generic form of the call, which has other results.
  const auto reads_holes_as_undefined = [&](const ElementsShape& shape) {
    return !IsHoleyKind(shape.kind) || AssumeHolesAreUndefined(emitter, shape);
  };
  if (emitter.Failed(DeoptReason::kHole) &&
      !std::ranges::all_of(plan.shapes, reads_holes_as_undefined))
    return std::nullopt;

  Graph& graph = emitter.graph();
  Instruction* iterator = CheckMaps(emitter, receiver, {&hint->map, 1});
  if (!receiver->actual()->Is(Opcode::kAllocate)) {
    Check(emitter,
          Identical(emitter, Load(emitter, iterator, kKindField),
                    graph.SmiConstant(static_cast<int32_t>(hint->kind))),
          DeoptReason::kWrongValue);
  }
  Instruction* target = Load(emitter, iterator, kTargetField);
  const bool expects_end =
      ControlsLoop(emitter.frame()) || emitter.Failed(DeoptReason::kOutOfBounds);
  std::vector<Path> finished;
  Instruction* value =
      Follow(emitter, target, plan, [&](Instruction* array, const ElementsShape& shape) {
        Instruction* index = Load(emitter, iterator, kIndexField);
        Instruction* length = LoadLength(emitter, array, shape);
        if (expects_end) {
          const Fork fork = emitter.Branch(IsWithin(emitter, index, length));
          finished.push_back(fork.if_false);
          emitter.Resume(fork.if_true);
        }
        index = expects_end ? GuardIndex(emitter, index) : CheckBounds(emitter, index, length);
        Instruction* loaded = LoadIteratedValue(emitter, array, shape, index, hint->kind);
        Store(emitter, iterator, kIndexField, AddToLength(emitter, index, 1));
        return loaded;
      });
  if (!expects_end) return AllocateResult(emitter, value, false);
  emitter.second_outcome() = [&emitter, value, path = emitter.Suspend()] {
    emitter.Merge({&path, 1});
    return AllocateResult(emitter, value, false);
  };
  emitter.Merge(finished);
  Store(emitter, iterator, kTargetField, graph.UndefinedConstant());
  return AllocateResult(emitter, graph.UndefinedConstant(), true);
}

}  // namespace

Attempt TryArrayIterator(Emitter& emitter, Builtin id, Values arguments) {
  switch (id) {
    case Builtin::kArrayKeys:
      return TryCreateIterator(emitter, arguments[0], IterationKind::kKeys);
    case Builtin::kArrayEntries:
      return TryCreateIterator(emitter, arguments[0], IterationKind::kEntries);
    case Builtin::kTypedArrayValues:
      return TryCreateIterator(emitter, arguments[0], IterationKind::kValues, IsNumberTypedArray);
    case Builtin::kArrayIteratorNext:
      return TryNext(emitter, arguments[0]);
    default:
      return TryCreateIterator(emitter, arguments[0], IterationKind::kValues);
  }
}

}  // namespace crankcase::jit::hir
