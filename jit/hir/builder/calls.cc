// Calls and `new`. A callee is known if it is a constant, a closure made in this graph, one of a
// few constants that a polymorphic load has merged, or the site's one target, which is then
// checked.
#include <algorithm>

#include "jit/heap/factory.h"
#include "jit/hir/builder/operations.h"
#include "jit/hir/builder/primitives.h"

namespace crankcase::jit::hir {
namespace {

Instruction* CheckTarget(Emitter& emitter, Instruction* callee) {
  const Tagged seen =
      emitter.functions().CallTarget(*emitter.frame().record, emitter.frame().offset);
  if (seen.is_smi() || callee->Is(Opcode::kConstant) || RecordOf(emitter, *callee) != nullptr ||
      !emitter.MaySpeculate()) {
    return callee;
  }
  Instruction* target = emitter.Constant(seen);
  Check(emitter, Identical(emitter, callee, target), DeoptReason::kWrongTarget);
  return target;
}

// The distinct constants that a phi merges, if it merges only a few closures.
std::vector<Instruction*> TargetsOf(const Emitter& emitter, const Instruction& callee) {
  if (!callee.Is(Opcode::kPhi) || callee.input_count() < 2) return {};
  std::vector<Instruction*> targets;
  for (const Use& use : callee.inputs()) {
    if (!use.value->Is(Opcode::kConstant) || RecordOf(emitter, *use.value) == nullptr) return {};
    if (!std::ranges::contains(targets, use.value)) targets.push_back(use.value);
  }
  if (targets.size() > kMaxPolymorphism) return {};
  return targets;
}

Instruction* CallOneOf(Emitter& emitter, Instruction* callee, Values targets, Values arguments) {
  if (targets.size() == 1) return CallOn(emitter, targets[0], arguments);
  return Select(
      emitter, Identical(emitter, callee, targets[0]),
      [&] { return CallOn(emitter, targets[0], arguments); },
      [&] { return CallOneOf(emitter, callee, targets.subspan(1), arguments); });
}

// The receiver for `new` on a known closure, while its `prototype` stays the same.
Instruction* TryAllocateReceiver(Emitter& emitter, Instruction* callee,
                                 const FunctionRecord& record) {
  if (!callee->Is(Opcode::kConstant) || emitter.Failed(DeoptReason::kWrongValue) ||
      !emitter.MaySpeculate()) {
    return nullptr;
  }
  Heap& heap = emitter.heap();
  const Tagged closure = Tagged::FromBits(callee->word());
  const Tagged prototype = heap.Load(closure, FunctionLayout::kPrototype);
  if (!heap.IsObject(prototype)) return nullptr;
  const Map& map = InitialMapOf(heap, closure, record.expected_fields());
  Instruction* current =
      Load(emitter, callee, {Effect::kInObjectFields, FunctionLayout::kPrototype});
  Check(emitter, Identical(emitter, current, emitter.Constant(prototype)),
        DeoptReason::kWrongValue);
  return AllocateObject(emitter, map);
}

Instruction* CreateReceiver(Emitter& emitter, Instruction* callee, Type type) {
  return emitter.Emit(Opcode::kCreateReceiver, Representation::kTagged, type, {callee});
}

// Inlines a constructor that allocates its own receiver. `arguments` do not include `this`.
Attempt TryInlineConstructor(Emitter& emitter, Instruction* callee, Instruction* new_target,
                             Values arguments) {
  const FunctionRecord* record = RecordOf(emitter, *callee);
  if (record == nullptr || !record->function().IsConstructor() ||
      !record->function().uses_new_target)
    return std::nullopt;
  std::vector<Instruction*> window = {emitter.graph().UndefinedConstant()};
  window.append_range(arguments);
  return TryInline(
      emitter, {.callee = callee, .record = record, .arguments = window, .new_target = new_target});
}

}  // namespace

const FunctionRecord* RecordOf(const Emitter& emitter, const Instruction& callee) {
  if (callee.type != Type{Kind::kFunction}) return nullptr;
  if (callee.Is(Opcode::kConstant)) {
    return emitter.functions().OfClosure(Tagged::FromBits(callee.word()));
  }
  if (!callee.Is(Opcode::kGenericPure)) return nullptr;
  const lang::Function& maker = *callee.site.activation->function;
  return &emitter.functions().Of(maker.program->functions[maker.code[callee.site.offset].b]);
}

Instruction* CallOn(Emitter& emitter, Instruction* callee, Values arguments) {
  const FunctionRecord* record = RecordOf(emitter, *callee);
  if (record != nullptr) {
    const InlinedCall inlined = {.callee = callee, .record = record, .arguments = arguments};
    if (const Attempt result = TryInline(emitter, inlined)) return *result;
  }
  std::vector<Instruction*> operands = {callee};
  operands.append_range(arguments);
  Instruction* call = emitter.New(Opcode::kCall, Representation::kTagged, kValueType, operands);
  call->payload.bits = record != nullptr ? record->address() : 0;
  return emitter.Add(call);
}

Instruction* BuildCall(Emitter& emitter, Instruction* callee) {
  const Values arguments = emitter.Window();
  if (const Attempt array = TryArrayConstructor(emitter, callee, arguments.subspan(1)))
    return *array;
  if (const std::vector targets = TargetsOf(emitter, *callee); !targets.empty()) {
    return CallOneOf(emitter, callee, targets, arguments);
  }
  callee = CheckTarget(emitter, callee);
  if (const Attempt result = TryIntrinsic(emitter, callee, arguments)) return *result;
  // The generic call hands an allocation site to `Array`.
  if (!emitter.feedback().allocation_site.is_smi()) return emitter.Generic();
  return CallOn(emitter, callee, arguments);
}

Instruction* BuildConstruct(Emitter& emitter, Instruction* callee) {
  const Values arguments = emitter.Window();
  Instruction*& receiver = emitter.frame().registers[emitter.bytecode().b];
  receiver = emitter.graph().UndefinedConstant();
  if (const Attempt array = TryArrayConstructor(emitter, callee, arguments.subspan(1)))
    return *array;
  callee = CheckTarget(emitter, callee);
  const FunctionRecord* record = RecordOf(emitter, *callee);
  if (record != nullptr && record->function().IsReceiverAllocatedByCaller()) {
    Instruction* fresh = TryAllocateReceiver(emitter, callee, *record);
    receiver = fresh != nullptr ? fresh : CreateReceiver(emitter, callee, {Kind::kObject});
    return CallOn(emitter, callee, arguments);
  }
  if (const Attempt result = TryInlineConstructor(emitter, callee, callee, arguments.subspan(1)))
    return *result;
  if (callee->Is(Opcode::kConstant)) return emitter.Generic(kReceiverType);
  receiver = CreateReceiver(emitter, callee, {Kind::kObject, Kind::kUndefined});
  return Select(
      emitter, HasType(emitter, receiver, kReceiverType),
      [&] { return CallOn(emitter, callee, arguments); },
      [&] { return emitter.Generic(kReceiverType); });
}

Instruction* BuildConstructSuper(Emitter& emitter, Instruction* callee) {
  const Values window = emitter.Window();
  const Attempt result =
      TryInlineConstructor(emitter, CheckTarget(emitter, callee), window[0], window.subspan(1));
  return result ? *result : emitter.Generic(kReceiverType);
}

Attempt TryConstructWithArray(Emitter& emitter) {
  const Values window = emitter.Window();
  const std::optional<std::vector<Instruction*>> arguments = SpreadRestArray(emitter, window[2]);
  if (!arguments) return std::nullopt;
  return TryInlineConstructor(emitter, window[0], window[1], *arguments);
}

Instruction* BuildCreateThis(Emitter& emitter, Instruction* new_target) {
  const FunctionRecord* record = RecordOf(emitter, *new_target);
  const Frame& frame = emitter.frame();
  if (record != nullptr && record->function().IsConstructor() &&
      frame.offset > frame.function().enter_offset) {
    if (Instruction* receiver = TryAllocateReceiver(emitter, new_target, *record)) return receiver;
  }
  return emitter.Generic({Kind::kObject});
}

Instruction* BuildToReceiver(Emitter& emitter, Instruction* value) {
  if (value->type.Within(kNullishType)) return emitter.Constant(roots::kGlobalObject);
  const Frame& frame = emitter.frame();
  const bool has_checkpoints = frame.offset > frame.function().enter_offset;
  if (has_checkpoints && value->type.Intersects(kReceiverType) &&
      !emitter.Failed(DeoptReason::kWrongType)) {
    return CheckType(emitter, value, kReceiverType);
  }
  return Select(
      emitter, HasType(emitter, value, kReceiverType),
      [&] { return GuardType(emitter, value, kReceiverType); },
      [&] { return emitter.GenericPure(kReceiverType); });
}

}  // namespace crankcase::jit::hir
