// Binary operators and ToNumber. Each gets the narrowest representation that its feedback allows,
// with every check that it may need; later passes remove checks, and none adds one.
#include <algorithm>

#include "jit/hir/builder/operations.h"
#include "jit/hir/builder/primitives.h"
#include "lang/realm/limits.h"

namespace crankcase::jit::hir {
namespace {

using Bytecode = lang::Opcode;

constexpr Type kNumericType = kNumberType | kOddballType;

// Not for Exp.
Opcode OpcodeFor(Bytecode bytecode) {
  constexpr Opcode kArithmetic[] = {Opcode::kAdd, Opcode::kSub, Opcode::kMul, Opcode::kDiv,
                                    Opcode::kMod};
  constexpr Opcode kBitwise[] = {Opcode::kBitAnd, Opcode::kBitOr, Opcode::kBitXor,
                                 Opcode::kShl,    Opcode::kSar,   Opcode::kShr};
  const auto distance = [&](Bytecode first) {
    return static_cast<int>(bytecode) - static_cast<int>(first);
  };
  return bytecode < Bytecode::kBitAnd ? kArithmetic[distance(Bytecode::kAdd)]
                                      : kBitwise[distance(Bytecode::kBitAnd)];
}

// What arithmetic on `operand` can give. An operand that is no BigInt makes the other one throw if
// it is.
Type GetResultType(const Instruction& operand) {
  return operand.type.Intersects(kBigIntType | kReceiverType) ? kNumberType | kBigIntType
                                                              : kNumberType;
}

Flags ChecksFor(Opcode opcode) {
  switch (opcode) {
    case Opcode::kMul:
      return {Flag::kCheckOverflow, Flag::kCheckMinusZero};
    case Opcode::kDiv:
      return {Flag::kCheckOverflow, Flag::kCheckMinusZero, Flag::kCheckDivisor, Flag::kCheckExact};
    case Opcode::kMod:
      return {Flag::kCheckMinusZero, Flag::kCheckDivisor};
    default:
      return {Flag::kCheckOverflow};
  }
}

bool IsInteger(OperandType type) {
  return type == OperandType::kSmi || type == OperandType::kInt32;
}
bool IsNumeric(OperandType type) { return IsInteger(type) || type == OperandType::kNumber; }

// What to take an operand for, given what the site has seen and how it has failed.
OperandType Expect(const Emitter& emitter, const Instruction& value, OperandType seen) {
  if (value.representation == Representation::kInt32 || value.type == kSmiType) {
    return OperandType::kInt32;
  }
  const bool speculates = emitter.MaySpeculate() && seen != OperandType::kNone;
  if (speculates && IsInteger(seen) && !emitter.Failed(DeoptReason::kNotInt32) &&
      !emitter.Failed(DeoptReason::kMinusZero)) {
    return OperandType::kInt32;
  }
  if (value.type.Within(kNumericType)) return OperandType::kNumber;
  if (value.type == kStringType) return OperandType::kString;
  if (!speculates) return OperandType::kGeneric;
  return IsNumeric(seen) ? OperandType::kNumber : seen;
}

Instruction* Bitwise(Emitter& emitter, Opcode opcode, Instruction* left, Instruction* right) {
  Instruction* operands[] = {TruncateToInt32(emitter, left), TruncateToInt32(emitter, right)};
  Instruction* result = emitter.New(opcode, Representation::kInt32, kNumberType, operands);
  const bool clears_sign = operands[1]->IsInt32Constant() && operands[1]->int32_value() % 32 != 0;
  return opcode == Opcode::kShr && !clears_sign ? AddUnsigned(emitter, result)
                                                : emitter.Add(result);
}

Instruction* OnInt32s(Emitter& emitter, Opcode opcode, Instruction* left, Instruction* right) {
  left = ToInt32(emitter, left);
  right = ToInt32(emitter, right);
  const int32_t divisor = emitter.feedback().binary.divisor;
  if (opcode == Opcode::kMod && divisor != 0 && !right->Is(Opcode::kConstant)) {
    Instruction* expected = emitter.graph().Int32Constant(divisor);
    Check(emitter, Compare(emitter, Condition::kEqual, right, expected), DeoptReason::kWrongValue);
    right = expected;
  }
  return emitter.Emit(opcode, Representation::kInt32, kNumberType, {left, right}, {},
                      ChecksFor(opcode));
}

// Operands that are known to be int32s let truncation narrow the operation again.
Instruction* OnDoubles(Emitter& emitter, Opcode opcode, Instruction* left, Instruction* right,
                       bool integers) {
  const auto widen = [&](Instruction* value) {
    const bool narrows =
        integers && opcode != Opcode::kMul && value->representation == Representation::kTagged;
    return ToDouble(emitter, narrows ? ToInt32(emitter, value) : value, true);
  };
  left = widen(left);
  return emitter.Emit(opcode, Representation::kDouble, kNumberType, {left, widen(right)});
}

// StringAdd has no frame state for a handler, so inside a `try` range its length is checked first.
Instruction* TryAddStrings(Emitter& emitter, Instruction* left, Instruction* right) {
  const bool checks_length = emitter.IsInTryRange();
  if (checks_length && (emitter.Failed(DeoptReason::kOutOfBounds) || !emitter.MaySpeculate()))
    return nullptr;
  left = CheckType(emitter, left, kStringType);
  right = CheckType(emitter, right, kStringType);
  if (checks_length) {
    Instruction* length = emitter.Emit(
        Opcode::kAdd, Representation::kInt32, kNumberType,
        {Load(emitter, left, kStringLengthField), Load(emitter, right, kStringLengthField)});
    Check(emitter,
          Compare(emitter, Condition::kLessEqual, length,
                  emitter.graph().Int32Constant(lang::kMaxStringLength)),
          DeoptReason::kOutOfBounds);
  }
  return emitter.Emit(Opcode::kStringAdd, Representation::kTagged, kStringType, {left, right});
}

// Null unless both operands are expected to be numbers.
Instruction* TryOnNumbers(Emitter& emitter, Opcode opcode, Instruction* left, Instruction* right) {
  const lang::BinaryState& seen = emitter.feedback().binary;
  const OperandType left_type = Expect(emitter, *left, seen.left);
  const OperandType right_type = Expect(emitter, *right, seen.right);
  if (!IsNumeric(left_type) || !IsNumeric(right_type)) return nullptr;
  if (opcode >= Opcode::kBitAnd) return Bitwise(emitter, opcode, left, right);
  const bool integers = IsInteger(left_type) && IsInteger(right_type);
  return integers && IsInteger(seen.result) && emitter.MaySpeculate()
             ? OnInt32s(emitter, opcode, left, right)
             : OnDoubles(emitter, opcode, left, right, integers);
}

}  // namespace

Instruction* BuildUnary(Emitter& emitter, Instruction* value) {
  if (emitter.feedback().binary.result == OperandType::kNone && emitter.DeoptimizeSoftly()) {
    return nullptr;
  }
  lang::NumericForm form = *lang::GetNumericForm(emitter.bytecode().op);
  if (emitter.bytecode().op == Bytecode::kIncrement) form = {Bytecode::kAdd, 1};
  Instruction* result = TryOnNumbers(emitter, OpcodeFor(form.op), value,
                                     emitter.Constant(Tagged::Smi(form.constant)));
  return result != nullptr ? result : emitter.Generic(GetResultType(*value));
}

Instruction* BuildBinary(Emitter& emitter, Instruction* left, Instruction* right) {
  const lang::BinaryState& seen = emitter.feedback().binary;
  if (seen.result == OperandType::kNone && emitter.DeoptimizeSoftly()) return nullptr;
  const Bytecode op = emitter.bytecode().op;
  const Type numeric = GetResultType(*left) & GetResultType(*right);
  if (op == Bytecode::kExp) {
    const bool has_numbers = IsNumeric(Expect(emitter, *left, seen.left)) &&
                             IsNumeric(Expect(emitter, *right, seen.right));
    return has_numbers ? BuildPower(emitter, left, right) : emitter.Generic(numeric);
  }
  if (Instruction* result = TryOnNumbers(emitter, OpcodeFor(op), left, right)) return result;
  if (op != Bytecode::kAdd) return emitter.Generic(numeric);
  const OperandType left_type = Expect(emitter, *left, seen.left);
  const OperandType right_type = Expect(emitter, *right, seen.right);
  if (left_type == OperandType::kString && right_type == OperandType::kString) {
    if (Instruction* sum = TryAddStrings(emitter, left, right)) return sum;
  }
  const bool joins = left->type == kStringType || right->type == kStringType;
  return emitter.Generic(joins ? kStringType : kStringType | numeric);
}

Instruction* BuildToNumber(Emitter& emitter, Instruction* value) {
  if (value->type.Within(kNumberType)) return value;
  const OperandType seen = emitter.feedback().binary.left;
  if (seen == OperandType::kNone && emitter.DeoptimizeSoftly()) return nullptr;
  const OperandType expected = Expect(emitter, *value, seen);
  if (!IsNumeric(expected)) {
    return emitter.Generic(emitter.bytecode().op == Bytecode::kToNumber ? kNumberType
                                                                        : GetResultType(*value));
  }
  Instruction* number =
      IsInteger(expected) ? ToInt32(emitter, value) : ToDouble(emitter, value, true);
  PLANT_FAULT(emitter.faults(), kPostfixReturnsUnconverted) { number = value; };
  return number;
}

}  // namespace crankcase::jit::hir
