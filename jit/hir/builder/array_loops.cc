// Inlines `forEach`, `map`, `filter` and `reduce` on fast arrays, together with their callback.
//
// The reference has no execution point inside a library loop, so the loop itself has no check.
// If the callback changes the array's map or shortens it, ResumeIteration leaves the remaining
// elements to the library. A deopt inside the callback rebuilds a Resume::kIteration frame below
// the callback's, which does the same when the callback returns.
#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "jit/hir/builder/element_plan.h"
#include "jit/hir/builder/operations.h"
#include "jit/hir/builder/primitives.h"
#include "jit/hir/iteration_state.h"

namespace crankcase::jit::hir {
namespace {

using lang::Builtin;

// The constant `name` of objects with `map`, as a data property or a getter.
std::optional<PropertyAccess> FindConstant(const Heap& heap, const Map& map, Tagged name,
                                           AccessKind kind, Tagged expected) {
  PropertyAccess access = AnalyzeAccess(heap, map, name, AccessMode::kLoad);
  if (access.kind != kind || access.constant != expected) return std::nullopt;
  return access;
}

// Emits the checks under which ArraySpeciesCreate makes a plain array for `maps`, if it does now.
bool CheckDefaultSpecies(Emitter& emitter, Instruction* receiver, const Maps& maps) {
  Heap& heap = emitter.heap();
  const Tagged constructor = emitter.request().get_builtin(Builtin::kArray);
  const Map* constructor_map = &heap.MapOf(constructor);
  std::vector<std::optional<PropertyAccess>> accesses = {
      FindConstant(heap, *constructor_map, roots::GetSymbol(lang::WellKnownSymbol::kSpecies),
                   AccessKind::kAccessor, emitter.request().get_builtin(Builtin::kArraySpecies))};
  for (const Map* map : maps)
    accesses.push_back(FindConstant(heap, *map, heap.InternPermanent(u"constructor"),
                                    AccessKind::kConstant, constructor));
  if (!std::ranges::all_of(accesses, [](const auto& access) { return access.has_value(); }))
    return false;
  CheckMaps(emitter, emitter.Constant(constructor), {&constructor_map, 1});
  for (const std::optional<PropertyAccess>& access : accesses)
    CheckPrototypes(emitter, receiver, *access);
  return true;
}

class LoopBuilder {
 public:
  LoopBuilder(Emitter& emitter, Builtin id, Values arguments, const FunctionRecord& callback,
              const Maps& maps)
      : emitter_(emitter),
        id_(id),
        arguments_(arguments.begin(), arguments.end()),
        callback_(callback),
        maps_(maps),
        plan_(PlanLoad(emitter, maps)) {}

  Instruction* Run() {
    Initialize();
    Block* header = emitter_.OpenLoop();
    Instruction* index_phi = OpenPhi(IterationState::kIndex, kSmiType);
    Instruction* accumulator_phi =
        id_ == Builtin::kArrayReduce ? OpenPhi(IterationState::kAccumulator, kValueType) : nullptr;
    Instruction* index = TruncateToInt32(emitter_, index_phi);
    // Before the loop, this store would leave the preheader without a frame state.
    if (id_ == Builtin::kArrayMap) Store(emitter_, accumulator(), kArrayLengthField, length());
    const Fork fork = emitter_.Branch(Compare(emitter_, Condition::kLess, index, length()));
    emitter_.Resume(fork.if_true);

    Join next(emitter_);
    Instruction* element = LoadPresentElement(index, next);
    next.Add(CallCallback(index, element));
    Instruction* next_accumulator = next.Finish();
    if (emitter_.reachable()) {
      emitter_.graph().AppendInput(index_phi, AddToLength(emitter_, index, 1));
      if (accumulator_phi != nullptr)
        emitter_.graph().AppendInput(accumulator_phi, next_accumulator);
      emitter_.CloseLoop(header);
    }

    Join result(emitter_);
    emitter_.Merge(slow_paths_);
    result.Add(emitter_.Add(
        emitter_.New(Opcode::kResumeIteration, Representation::kTagged,
                     id_ == Builtin::kArrayReduce ? kValueType : accumulator()->type, state_)));
    emitter_.Resume(fork.if_false);
    result.Add(accumulator());
    return result.Finish();
  }

 private:
  [[nodiscard]] Instruction* array() const { return state_[IterationState::kArray]; }
  [[nodiscard]] Instruction* length() const { return state_[IterationState::kLength]; }
  [[nodiscard]] Instruction* accumulator() const { return state_[IterationState::kAccumulator]; }

  void Initialize() {
    Graph& graph = emitter_.graph();
    state_.fill(graph.UndefinedConstant());
    state_[IterationState::kMethod] = graph.SmiConstant(static_cast<int32_t>(id_));
    state_[IterationState::kArray] = CheckMaps(emitter_, arguments_[0], maps_);
    state_[IterationState::kCallback] = arguments_[1];
    state_[IterationState::kLength] = Load(emitter_, array(), kArrayLengthField);
    state_[IterationState::kIndex] = graph.Int32Constant(0);
    if (arguments_.size() > 2) {
      state_[id_ == Builtin::kArrayReduce ? IterationState::kAccumulator : IterationState::kThis] =
          arguments_[2];
    } else if (id_ == Builtin::kArrayReduce) {
      state_[IterationState::kIndex] = graph.Int32Constant(1);
      state_[IterationState::kAccumulator] =
          Follow(emitter_, array(), plan_, [&](Instruction* checked, const ElementsShape& shape) {
            return LoadElement(emitter_, checked, shape,
                               CheckBounds(emitter_, graph.Int32Constant(0), length()), false);
          });
    }
    if (id_ != Builtin::kArrayMap && id_ != Builtin::kArrayFilter) return;
    // The most general kind, so that storing a result needs no check.
    const Map& map = emitter_.heap().maps().Get(roots::ArrayMap(GetResultShape().kind));
    state_[IterationState::kAccumulator] =
        AllocateObject(emitter_, map, nullptr, {graph.SmiConstant(0), graph.SmiConstant(0)});
    if (id_ == Builtin::kArrayMap) GrowResult(length());
  }

  [[nodiscard]] ElementsShape GetResultShape() const {
    return {.kind = id_ == Builtin::kArrayMap ? ElementsKind::kHoley : ElementsKind::kPacked,
            .type = InstanceType::kArray};
  }

  Instruction* GrowResult(Instruction* index) {
    return emitter_.Emit(Opcode::kGrowElements, Representation::kTagged, kInternalType,
                         {accumulator(), index});
  }

  Instruction* OpenPhi(size_t slot, Type type) {
    return state_[slot] =
               emitter_.Emit(Opcode::kPhi, Representation::kTagged, type, {state_[slot]});
  }

  // Continues where `condition` is `expected`, and returns the other path.
  Path ContinueIf(Instruction* condition, bool expected) {
    const Fork fork = emitter_.Branch(condition);
    emitter_.Resume(expected ? fork.if_true : fork.if_false);
    return expected ? fork.if_false : fork.if_true;
  }

  // A hole goes on to `next`.
  Instruction* LoadPresentElement(Instruction* index, Join& next) {
    const auto load = [&](size_t group, Instruction* checked) {
      const ElementsShape& shape = plan_.shapes[group];
      slow_paths_.push_back(
          ContinueIf(IsWithin(emitter_, index, LoadLength(emitter_, checked, shape)), true));
      Instruction* element =
          LoadElementOrHole(emitter_, checked, shape, GuardIndex(emitter_, index));
      if (!IsHoleyKind(shape.kind)) return element;
      const Fork fork = emitter_.Branch(IsHole(emitter_, element));
      emitter_.Resume(fork.if_true);
      next.Add(accumulator());
      emitter_.Resume(fork.if_false);
      return GuardNotHole(emitter_, element);
    };
    return DispatchOnMaps(emitter_, array(), plan_.groups, true, load, [&]() -> Instruction* {
      slow_paths_.push_back(emitter_.Suspend());
      return nullptr;
    });
  }

  Instruction* AddIterationState(Instruction* element) {
    constexpr auto kSlots = std::to_array<uint32_t>({1, 2, 3, 4, 5, 6, 7});
    static_assert(kSlots.size() + 1 == IterationState::kSize);
    Instruction* caller_state = emitter_.FrameState(Resume::kReturned);
    Instruction* state = emitter_.New(Opcode::kFrameState, Representation::kNone, {}, state_);
    if (id_ == Builtin::kArrayFilter) state->SetInput(IterationState::kElement, element);
    state->payload = {.kind = static_cast<uint8_t>(Resume::kIteration),
                      .list = emitter_.graph().NewList(kSlots)};
    state->SetState(caller_state);
    return emitter_.Add(state);
  }

  // Returns the next accumulator.
  Instruction* CallCallback(Instruction* index, Instruction* element) {
    std::vector<Instruction*> arguments = {state_[IterationState::kThis], element, index, array()};
    if (id_ == Builtin::kArrayReduce) arguments.insert(arguments.begin() + 1, accumulator());
    Instruction* result = Inline(emitter_, {.callee = arguments_[1],
                                            .record = &callback_,
                                            .arguments = arguments,
                                            .caller_state = AddIterationState(element)});
    if (!emitter_.reachable() || id_ == Builtin::kArrayReduce) return result;
    if (id_ == Builtin::kArrayMap) {
      StoreElement(emitter_, accumulator(), GetResultShape(), GuardIndex(emitter_, index), result);
    } else if (id_ == Builtin::kArrayFilter) {
      Select(
          emitter_, ToBoolean(emitter_, result), [&] { return AppendToResult(element); },
          []() -> Instruction* { return nullptr; });
    }
    return accumulator();
  }

  Instruction* AppendToResult(Instruction* element) {
    Instruction* index = GuardIndex(emitter_, Load(emitter_, accumulator(), kArrayLengthField));
    StoreElement(emitter_, accumulator(), GetResultShape(), index, element, GrowResult(index));
    Store(emitter_, accumulator(), kArrayLengthField, AddToLength(emitter_, index, 1));
    return nullptr;
  }

  Emitter& emitter_;
  Builtin id_;
  std::vector<Instruction*> arguments_;
  const FunctionRecord& callback_;
  const Maps& maps_;
  Plan plan_;
  std::array<Instruction*, IterationState::kSize> state_{};
  std::vector<Path> slow_paths_;
};

}  // namespace

Attempt TryArrayLoop(Emitter& emitter, Builtin id, Values arguments) {
  constexpr size_t kMaxCallbackArguments = 5;
  const FunctionRecord* callback =
      arguments.size() > 1 ? RecordOf(emitter, *arguments[1]) : nullptr;
  const Maps maps = GetSeenMaps(emitter, arguments[0], IsFastArray);
  const auto skips_holes = [&](const Map* map) {
    return !IsHoleyKind(map->elements_kind()) ||
           AssumeHolesAreUndefined(emitter, ShapeOf(emitter.heap(), *map));
  };
  // The last two are failures of the first element of a `reduce` with no initial value.
  if (callback == nullptr || maps.empty() || !std::ranges::all_of(maps, skips_holes) ||
      emitter.Failed(DeoptReason::kOutOfBounds) || emitter.Failed(DeoptReason::kHole) ||
      !ShouldInline(emitter, *callback, kMaxCallbackArguments))
    return std::nullopt;
  const bool creates_array = id == Builtin::kArrayMap || id == Builtin::kArrayFilter;
  if (creates_array && !CheckDefaultSpecies(emitter, arguments[0], maps)) return std::nullopt;
  return LoopBuilder(emitter, id, arguments, *callback, maps).Run();
}

}  // namespace crankcase::jit::hir
