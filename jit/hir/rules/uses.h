// How much of an int32 operand an instruction looks at.
#pragma once

#include "jit/hir/instruction.h"

namespace crankcase::jit::hir::rules {

// Whether the operation applies ToInt32 or ToUint32 to all its operands.
constexpr bool Truncates(Opcode opcode) {
  switch (opcode) {
    case Opcode::kBitAnd:
    case Opcode::kBitOr:
    case Opcode::kBitXor:
    case Opcode::kShl:
    case Opcode::kSar:
    case Opcode::kShr:
    case Opcode::kClz32:
    case Opcode::kFromCharCode:
    case Opcode::kTruncateToInt32:
      return true;
    default:
      return false;
  }
}

// Whether the low 32 bits of the exact result follow from those of the operands.
constexpr bool IsModular(Opcode opcode) {
  return opcode == Opcode::kAdd || opcode == Opcode::kSub || opcode == Opcode::kMul;
}

// Whether the user cannot tell operand `index` from any number with the same ToInt32.
inline bool IsTruncatingUse(const Instruction& user, int index) {
  if (user.Is(Opcode::kStoreElement) || user.Is(Opcode::kStoreUnaligned)) {
    return index == 2 && RepresentationOf(user.element_type()) == Representation::kInt32;
  }
  return Truncates(user.opcode);
}

// Whether the user gives the same result for an int32 operand whether it is signed or unsigned.
inline bool ReadsOnlyBits(const Instruction& user, int index) {
  return IsTruncatingUse(user, index) || user.Is(Opcode::kToBoolean) ||
         (IsModular(user.opcode) && user.Has(Flag::kTruncating));
}

// What an int32 operation does with a -0 that reaches it as 0.
enum class ZeroSign : uint8_t {
  kIgnored,   // The result is the same.
  kPassedOn,  // At most the sign of a zero result differs.
};

// For kArithmetic. A divisor of either zero fails the same check, or truncates to 0.
constexpr ZeroSign ZeroSignOf(Opcode opcode, int index) {
  const bool is_divisor = index == 1 && (opcode == Opcode::kDiv || opcode == Opcode::kMod);
  return Truncates(opcode) || is_divisor || opcode == Opcode::kMath || opcode == Opcode::kClamp
             ? ZeroSign::kIgnored
             : ZeroSign::kPassedOn;
}

// Whether a sum or difference is right, -0 included, if only operand `index` is known not to be -0.
constexpr bool SettlesZeroSign(Opcode opcode, int index) {
  return opcode == Opcode::kAdd || (opcode == Opcode::kSub && index == 0);
}

}  // namespace crankcase::jit::hir::rules
