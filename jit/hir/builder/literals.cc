// Arrays and arguments objects, allocated inline so that escape analysis can take them apart.
#include <algorithm>

#include "jit/heap/factory.h"
#include "jit/hir/builder/elements.h"
#include "jit/hir/builder/operations.h"
#include "jit/hir/builder/primitives.h"
#include "lang/realm/builtins.h"

namespace crankcase::jit::hir {
namespace {

constexpr int32_t kMaxInlineElements = 32;

// Of the Allocate of an arguments object.
constexpr int kContextOperand = ArgumentsLayout::kContext / kWordSize;

ElementsKind AssumeSiteKind(Emitter& emitter, Tagged site) {
  emitter.Assume({DependencyKind::kAllocationSite, site});
  return emitter.heap().SiteKind(site);
}

// A null value is a hole. A value that the kind cannot hold deoptimizes, and widens the site.
Instruction* AllocateArray(Emitter& emitter, Tagged site, ElementsKind kind, Values values) {
  std::vector<Instruction*> words;
  for (Instruction* value : values) {
    words.push_back(value != nullptr ? ToElement(emitter, value, kind) : HoleFor(emitter, kind));
  }
  Instruction* elements = AllocateFixedArray(
      emitter, words, IsDoubleKind(kind) ? roots::kDoubleArrayMap : roots::kFixedArrayMap);
  return AllocateObject(
      emitter, emitter.heap().maps().Get(roots::ArrayMap(kind)), elements,
      {emitter.graph().SmiConstant(static_cast<int32_t>(words.size())), emitter.Constant(site)});
}

bool IsOnlyRead(const Instruction& object) {
  for (const Use* use : object.uses()) {
    const Instruction& user = *use->user;
    if (user.Has(Trait::kRedefines) ? IsOnlyRead(user) : user.Is(Opcode::kFrameState)) continue;
    if (!user.Is(Opcode::kLoadField) || FieldClass(user) == Effect::kElementsPointer) return false;
  }
  return true;
}

}  // namespace

Instruction* AllocatePackedArray(Emitter& emitter, Values values) {
  return AllocateObject(emitter, emitter.heap().maps().Get(roots::ArrayMap(ElementsKind::kPacked)),
                        AllocateFixedArray(emitter, values),
                        {emitter.graph().SmiConstant(static_cast<int32_t>(values.size())),
                         emitter.graph().SmiConstant(0)});
}

bool IsUnmodifiedAllocation(const Emitter& emitter, const Instruction& object) {
  return object.Is(Opcode::kAllocate) && object.block == emitter.block() && IsOnlyRead(object);
}

std::optional<std::vector<Instruction*>> SpreadRestArray(Emitter& emitter, Instruction* array) {
  if (!IsUnmodifiedAllocation(emitter, *array) ||
      array->input(0)->word() != roots::ArrayMap(ElementsKind::kPacked).bits())
    return std::nullopt;
  const Instruction* elements = array->input(ObjectLayout::kElements / kWordSize);
  std::vector<Instruction*> values;
  for (int i = FixedArrayLayout::kData / kWordSize; i < elements->input_count(); ++i)
    values.push_back(elements->input(i));
  return values;
}

Instruction* BuildCreateArray(Emitter& emitter) {
  const Tagged site = emitter.feedback().allocation_site;
  const auto holes = static_cast<uint32_t>(emitter.bytecode().a);
  if (site.is_smi() || !emitter.MaySpeculate()) return emitter.Generic({Kind::kObject});
  std::vector<Instruction*> values(emitter.Window().begin(), emitter.Window().end());
  for (size_t i = 0; i < values.size(); ++i) {
    if ((holes >> i & 1) != 0) values[i] = nullptr;
  }
  const ElementsKind kind = AssumeSiteKind(emitter, site);
  return AllocateArray(emitter, site, holes != 0 ? ToHoleyKind(kind) : kind, values);
}

Attempt TryArrayConstructor(Emitter& emitter, Instruction* callee, Values arguments) {
  const Tagged site = emitter.feedback().allocation_site;
  if (site.is_smi() || !emitter.MaySpeculate() || arguments.size() > kMaxInlineElements) {
    return std::nullopt;
  }
  std::vector<Instruction*> values(arguments.begin(), arguments.end());
  const bool has_length = arguments.size() == 1;
  const bool is_known = has_length && arguments[0]->IsInt32Constant();
  if (is_known && arguments[0]->word() > kMaxInlineElements) return std::nullopt;
  // Any other length is expected to be 0, until a site has made a holey array.
  if (has_length && !is_known &&
      (IsHoleyKind(emitter.heap().SiteKind(site)) || emitter.Failed(DeoptReason::kWrongValue))) {
    return std::nullopt;
  }
  if (!emitter.Try("intrinsics", lang::Info(lang::Builtin::kArray).name)) return std::nullopt;

  Instruction* array = emitter.BuiltinConstant(lang::Builtin::kArray);
  PLANT_FAULT(emitter.faults(), kArrayCallTargetUnchecked) { callee = array; };
  Check(emitter, Identical(emitter, callee, array), DeoptReason::kWrongTarget);
  ElementsKind kind = AssumeSiteKind(emitter, site);
  if (has_length && !is_known) {
    Check(emitter, Identical(emitter, arguments[0], emitter.graph().SmiConstant(0)),
          DeoptReason::kWrongValue);
  }
  if (has_length) {
    values.assign(is_known ? arguments[0]->int32_value() : 0, nullptr);
    if (!values.empty()) kind = ToHoleyKind(kind);
  }
  return AllocateArray(emitter, site, kind, values);
}

Instruction* BuildCreateArguments(Emitter& emitter, Instruction* context) {
  const Frame& frame = emitter.frame();
  if (frame.caller == nullptr) return emitter.GenericPure({Kind::kObject});
  const lang::Function& function = frame.function();
  const Values actual = Values(frame.arguments).subspan(1);
  if (const int32_t first = emitter.bytecode().b; first != lang::kArgumentsObject) {
    return AllocatePackedArray(emitter, actual.subspan(std::min<size_t>(first, actual.size())));
  }
  const bool mapped = !lang::IsConstant(emitter.bytecode().a);
  std::vector<Instruction*> mapping;
  for (size_t i = 0; mapped && i < std::min(actual.size(), function.mapped_slots.size()); ++i) {
    const int32_t slot = function.mapped_slots[i];
    mapping.push_back(slot >= 0 ? emitter.graph().SmiConstant(slot)
                                : emitter.graph().UndefinedConstant());
  }
  Instruction* aliases =
      mapped ? AllocatePackedArray(emitter, mapping) : emitter.graph().UndefinedConstant();
  Instruction* elements = AllocateFixedArray(emitter, actual);
  return AllocateObject(
      emitter, ArgumentsMap(emitter.heap(), !function.has_callee_property, mapped), elements,
      {context, aliases, emitter.graph().SmiConstant(static_cast<int32_t>(actual.size())),
       emitter.BuiltinConstant(lang::Builtin::kArrayValues),
       function.has_callee_property ? frame.closure : emitter.graph().UndefinedConstant()});
}

// Outside a loop, the uses built so far are all that can have run.
std::optional<std::vector<Instruction*>> SpreadArguments(Emitter& emitter, Instruction* object) {
  const Frame& frame = emitter.frame();
  if (!object->Is(Opcode::kAllocate) || object->site.activation != frame.activation ||
      frame.function().code[object->site.offset].op != lang::Opcode::kCreateArguments ||
      frame.function().code[object->site.offset].b != lang::kArgumentsObject ||
      frame.loop_depth != 0 || !IsOnlyRead(*object)) {
    return std::nullopt;
  }
  const lang::Function& function = frame.function();
  Instruction* context = object->input(kContextOperand);
  const bool mapped = context->type == kInternalType;
  std::vector<Instruction*> values(frame.arguments.begin() + 1, frame.arguments.end());
  for (int32_t i = 0; i < std::min<int32_t>(std::ssize(values), function.parameter_count); ++i) {
    if (mapped && function.mapped_slots[i] >= 0) {
      values[i] = Load(emitter, context, ContextSlot(function.mapped_slots[i]));
      continue;
    }
    PLANT_FAULT(emitter.faults(), kInlineApplySeesMutatedParams) {
      if (function.liveness().LiveIn(frame.offset).Contains(i + 1)) {
        values[i] = frame.registers[i + 1];
      }
    };
  }
  return values;
}

}  // namespace crankcase::jit::hir
