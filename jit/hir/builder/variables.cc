// Variables outside the frame: globals, which live in cells, and those that closures share.
#include <optional>
#include <utility>

#include "jit/hir/builder/operations.h"
#include "jit/hir/builder/primitives.h"

namespace crankcase::jit::hir {
namespace {

constexpr int32_t kMaxInlineContextSlots = 32;
constexpr Field kCellValue = {Effect::kGlobals, CellLayout::kValue};
constexpr Type kContextType = kInternalType | Type{Kind::kUndefined};

// Makes the code rely on `context` being `observed`, if it may. All closures of a function share
// its code, so a context that is no constant is checked.
bool TrySpecialize(Emitter& emitter, Instruction* context, Tagged observed) {
  if (context->Is(Opcode::kConstant)) return emitter.Try("speculation", "constant-slot");
  Frame& frame = emitter.frame();
  const int32_t entry = frame.function().enter_offset;
  if (frame.offset < entry ||
      Failures::FromBits(frame.record->failed_speculations(entry)).Has(DeoptReason::kWrongValue) ||
      !emitter.Try("speculation", "constant-slot"))
    return false;
  // The check belongs to the function's entry, so that one failure ends the speculation at all
  // sites.
  emitter.Checkpoint();
  const int32_t offset = std::exchange(frame.offset, entry);
  Check(emitter, Identical(emitter, context, emitter.Constant(observed)), DeoptReason::kWrongValue);
  frame.offset = offset;
  return true;
}

}  // namespace

Instruction* BuildLoadGlobal(Emitter& emitter, Tagged name) {
  const Globals& globals = emitter.heap().globals();
  const Cell* cell = globals.Find(name);
  if (cell == nullptr || !cell->is_data()) return emitter.Generic();
  const bool is_frozen = cell->dont_delete() && !cell->flags.writable;
  if (is_frozen ||
      (cell->type != CellType::kMutable && emitter.Assume({DependencyKind::kCell, cell->tagged}))) {
    return emitter.Constant(globals.ValueOf(*cell));
  }
  Instruction* holder = emitter.Constant(cell->tagged);
  if (cell->dont_delete()) return Load(emitter, holder, kCellValue);
  if (emitter.Failed(DeoptReason::kHole)) return emitter.Generic();
  Field deletable = kCellValue;
  deletable.type |= kHoleType;
  return CheckType(emitter, Load(emitter, holder, deletable), kValueType, DeoptReason::kHole);
}

Instruction* BuildStoreGlobal(Emitter& emitter, Tagged name, Instruction* value) {
  const Globals& globals = emitter.heap().globals();
  const Cell* cell = globals.Find(name);
  if (cell == nullptr || !cell->is_data() || !cell->flags.writable) return emitter.Generic();
  if (cell->type == CellType::kMutable) {
    emitter.Assume({DependencyKind::kCell, cell->tagged});
    Store(emitter, emitter.Constant(cell->tagged), kCellValue, value);
    return nullptr;
  }
  // Words tell 0 from -0, as the cell does; but equal boxed numbers and strings can differ in them.
  const Tagged constant = globals.ValueOf(*cell);
  const bool by_word = constant.is_smi() ||
                       !(emitter.heap().IsNumber(constant) || emitter.heap().IsString(constant));
  if (!by_word || emitter.Failed(DeoptReason::kWrongValue)) return emitter.Generic();
  emitter.Assume({DependencyKind::kCell, cell->tagged});
  Check(emitter, Identical(emitter, value, emitter.Constant(constant)), DeoptReason::kWrongValue);
  return nullptr;
}

Field ContextSlot(int32_t index) {
  return {Effect::kContextSlots, ContextLayout::SlotOffset(index), kVariableType};
}

Instruction* BuildCreateContext(Emitter& emitter, Instruction* outer, int32_t slots) {
  if (slots > kMaxInlineContextSlots) return emitter.GenericPure(kInternalType);
  std::vector<Instruction*> words(slots + 1, emitter.graph().UndefinedConstant());
  words[0] = outer;
  return AllocateFixedArray(emitter, words, roots::kContextMap);
}

Instruction* BuildOuterContext(Emitter& emitter) {
  Instruction* closure = emitter.frame().closure;
  if (closure->Is(Opcode::kGenericPure)) return closure->input(0);
  return Load(emitter, closure, {Effect::kImmutable, FunctionLayout::kContext, kContextType});
}

Instruction* BuildGetContext(Emitter& emitter, Instruction* context, int32_t depth) {
  for (; depth > 0; --depth) {
    context = Load(emitter, context, {Effect::kImmutable, ContextLayout::kOuter, kContextType});
  }
  return context;
}

Instruction* BuildLoadContext(Emitter& emitter, Instruction* context, int32_t index) {
  Field slot = ContextSlot(index);
  const std::optional<Tagged> observed = emitter.GetObservedValue(context);
  if (!observed || observed->is_smi() || emitter.heap().TypeOf(*observed) != InstanceType::kContext)
    return Load(emitter, context, slot);
  const Tagged value = emitter.heap().Load(*observed, slot.offset);
  // A slot with no dead zone holds undefined until it is initialized.
  if (emitter.bytecode().op == lang::Opcode::kLoadImmutable && value != roots::kUninitialized &&
      value != roots::kUndefined && TrySpecialize(emitter, context, *observed)) {
    return emitter.Constant(value);
  }
  // A slot of the script context never returns to its dead zone.
  if (lang::IsConstant(emitter.bytecode().a) && value != roots::kUninitialized &&
      emitter.Try("speculation", "initialized-slot"))
    slot.type = kValueType;
  return Load(emitter, context, slot);
}

Instruction* BuildGetNewTarget(Emitter& emitter) {
  constexpr Field kNewTarget = {Effect::kGlobals, FixedArrayLayout::kData,
                                kReceiverType | Type{Kind::kUndefined}};
  Instruction* undefined = emitter.graph().UndefinedConstant();
  if (const Frame& frame = emitter.frame(); frame.caller != nullptr) {
    return frame.new_target != nullptr ? frame.new_target : undefined;
  }
  Instruction* cell = emitter.Constant(roots::kNewTargetCell);
  Instruction* new_target = Load(emitter, cell, kNewTarget);
  Store(emitter, cell, kNewTarget, undefined);
  return new_target;
}

}  // namespace crankcase::jit::hir
