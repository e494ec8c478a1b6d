// Division by a constant as a multiplication by its scaled reciprocal. The sequences are written
// over `emit(opcode, left, right)`, which makes an instruction in the compiler and computes its
// value in the prover.
#pragma once

#include "jit/hir/rules/arithmetic.h"

namespace crankcase::jit::hir::rules {

// 2^(31 + bits) / divisor, rounded up, where 2^(bits - 1) < divisor < 2^bits. It lies between 2^31
// and 2^32, and its error times any int32 stays below 1 / divisor.
template <typename Int>
constexpr Int Reciprocal(const Int& divisor, int bits) {
  return Quotient(Int(int64_t{1} << (31 + bits)), divisor) + 1;
}

// `multiplier` is the reciprocal less 2^32, for which adding the dividend makes up.
template <typename Value, typename Emit>
Value DivideByReciprocal(const Value& dividend, const Value& multiplier, int bits, Emit& emit) {
  const Value high = emit(Opcode::kAdd, emit(Opcode::kMulHigh, dividend, multiplier), dividend);
  const Value floor = emit(Opcode::kSar, high, emit.Constant(bits - 1));
  return emit(Opcode::kSub, floor, emit(Opcode::kSar, dividend, emit.Constant(31)));
}

// A shift rounds down, so a negative dividend is first raised by 2^bits - 1.
template <typename Value, typename Emit>
Value DivideByPowerOfTwo(const Value& dividend, int bits, Emit& emit) {
  const Value sign = emit(Opcode::kSar, dividend, emit.Constant(31));
  const Value bias = emit(Opcode::kShr, sign, emit.Constant(32 - bits));
  return emit(Opcode::kSar, emit(Opcode::kAdd, dividend, bias), emit.Constant(bits));
}

// Negative exactly when a remainder is -0: the dividend is negative and the remainder is not.
template <typename Value, typename Emit>
Value MinusZeroRemainder(const Value& dividend, const Value& remainder, Emit& emit) {
  return emit(Opcode::kBitAnd, dividend, emit(Opcode::kBitXor, remainder, emit.Constant(-1)));
}

}  // namespace crankcase::jit::hir::rules
