// Comparisons and truth tests. Tests against null, undefined and the result of `typeof` need no
// feedback; the rest speculate on the kind of their operands.
#include "jit/heap/strings.h"
#include "jit/hir/builder/operations.h"
#include "jit/hir/builder/primitives.h"

namespace crankcase::jit::hir {
namespace {

using Bytecode = lang::Opcode;
using lang::CompareState;

bool IsStrict(Bytecode op) {
  return op == Bytecode::kStrictEqual || op == Bytecode::kStrictNotEqual;
}

Condition ConditionFor(Bytecode op) {
  using enum Condition;
  constexpr Condition kConditions[] = {kEqual, kNotEqual, kEqual,     kNotEqual,
                                       kLess,  kGreater,  kLessEqual, kGreaterEqual};
  return kConditions[static_cast<int>(op) - static_cast<int>(Bytecode::kEqual)];
}

Type TypeNamed(std::u16string_view name) {
  if (name == u"number") return kNumberType;
  if (name == u"string") return kStringType;
  if (name == u"symbol") return kSymbolType;
  if (name == u"bigint") return kBigIntType;
  if (name == u"boolean") return kBooleanType;
  if (name == u"undefined") return {Kind::kUndefined};
  if (name == u"function") return {Kind::kFunction};
  if (name == u"object") return {Kind::kObject, Kind::kNull};
  return {};
}

bool IsTypeOf(const Instruction& value) {
  return value.Is(Opcode::kGenericPure) &&
         value.site.activation->function->code[value.site.offset].op == Bytecode::kTypeOf;
}

// Whether `value` equals `other`, if what is known of `other` makes that a simple test.
Instruction* TryEquals(Emitter& emitter, Instruction* value, Instruction* other, bool strict) {
  if (other->Is(Opcode::kConstant) && other->type.Within(kNullishType)) {
    return HasType(emitter, value, strict ? other->type : kNullishType);
  }
  if (IsTypeOf(*value) && other->Is(Opcode::kConstant) && other->type == kStringType) {
    return HasType(emitter, value->input(0),
                   TypeNamed(CopyText(emitter.heap(), Tagged::FromBits(other->word()))));
  }
  const bool by_identity = strict ? other->type.Within(kOddballType | kSymbolType | kReceiverType)
                                  : (other->type | value->type).Within(kBooleanType);
  return by_identity ? Identical(emitter, value, other) : nullptr;
}

CompareState Expect(const Emitter& emitter, const Instruction& left, const Instruction& right) {
  const auto is_int32 = [](const Instruction& value) {
    return value.representation == Representation::kInt32 || value.type == kSmiType;
  };
  if (is_int32(left) && is_int32(right)) return CompareState::kSmi;
  const Type both = left.type | right.type;
  if (both == kStringType) return CompareState::kString;
  CompareState seen = emitter.MaySpeculate() ? emitter.feedback().compare : CompareState::kGeneric;
  if (seen == CompareState::kSmi && (left.representation == Representation::kDouble ||
                                     right.representation == Representation::kDouble)) {
    seen = CompareState::kNumber;
  }
  return seen != CompareState::kSmi && both.Within(kNumberType) ? CompareState::kNumber : seen;
}

Type TypeSeen(uint8_t truth_types) {
  constexpr std::pair<uint8_t, Type> kKinds[] = {
      {lang::truth::kUndefined, {Kind::kUndefined}},
      {lang::truth::kBoolean, kBooleanType},
      {lang::truth::kNull, {Kind::kNull}},
      {lang::truth::kSmi, kSmiType},
      {lang::truth::kObject, kReceiverType},
      {lang::truth::kString, kStringType},
      {lang::truth::kSymbolOrBigInt, kSymbolType | kBigIntType},
      {lang::truth::kHeapNumber, {Kind::kHeapNumber}},
  };
  Type type;
  for (const auto& [bit, kinds] : kKinds) {
    if ((truth_types & bit) != 0) type |= kinds;
  }
  return type;
}

}  // namespace

Instruction* BuildCompare(Emitter& emitter, Instruction* left, Instruction* right) {
  const Bytecode op = emitter.bytecode().op;
  const Condition condition = ConditionFor(op);
  const bool ordered = condition >= Condition::kLess;
  const auto as_asked = [&](Instruction* equal) {
    return condition == Condition::kEqual ? equal : Not(emitter, equal);
  };
  if (!ordered) {
    Instruction* equal = TryEquals(emitter, left, right, IsStrict(op));
    if (equal == nullptr) equal = TryEquals(emitter, right, left, IsStrict(op));
    if (equal != nullptr) return as_asked(equal);
  }
  if (emitter.feedback().compare == CompareState::kNone && emitter.DeoptimizeSoftly())
    return nullptr;
  const auto compare = [&](auto convert) {
    left = convert(left);
    return Compare(emitter, condition, left, convert(right));
  };
  // As NaN, undefined would be unequal to itself.
  bool oddballs = ordered;
  PLANT_FAULT(emitter.faults(), kUndefinedAsNanInEquality) { oddballs = true; };
  switch (Expect(emitter, *left, *right)) {
    case CompareState::kSmi:
      return compare([&](Instruction* value) { return ToInt32(emitter, value); });
    case CompareState::kNumber:
      return compare([&](Instruction* value) { return ToDouble(emitter, value, oddballs); });
    case CompareState::kString:
      return compare([&](Instruction* value) { return CheckType(emitter, value, kStringType); });
    case CompareState::kObject:
      left = CheckType(emitter, left, kReceiverType);
      return as_asked(Identical(emitter, left, CheckType(emitter, right, kReceiverType)));
    default:
      return IsStrict(op) ? emitter.GenericPure(kBooleanType) : emitter.Generic(kBooleanType);
  }
}

Instruction* BuildToBoolean(Emitter& emitter, Instruction* value) {
  if (value->type == kBooleanType) return value;
  if (emitter.bytecode().slot == lang::kNoSlot) return GuardType(emitter, value, kBooleanType);
  if (value->IsInt32Constant()) return emitter.graph().BooleanConstant(value->int32_value() != 0);
  const Type seen = TypeSeen(emitter.feedback().truth_types);
  // A check would box a number, which a phi may turn out to be.
  const bool may_be_untagged = value->representation != Representation::kTagged ||
                               (value->Is(Opcode::kPhi) && seen.Intersects(kNumberType));
  if (!seen.empty() && !may_be_untagged && !emitter.Failed(DeoptReason::kWrongType)) {
    value = CheckType(emitter, value, seen);
  }
  return ToBoolean(emitter, value);
}

}  // namespace crankcase::jit::hir
