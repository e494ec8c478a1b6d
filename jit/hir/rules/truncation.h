// When integer arithmetic may wrap because only the low 32 bits of its result are used.
#pragma once

#include "jit/faults/faults.h"
#include "jit/hir/rules/arithmetic.h"

namespace crankcase::jit::hir::rules {

// Magnitudes are counted in bits: a value of `n` bits is at most 2^n. Doubles hold all integers of
// kExactBits, and round some beyond, which changes their low bits.
inline constexpr int kExactBits = 53;

// For kAdd, kSub and kMul.
constexpr int ResultBits(Opcode opcode, int left, int right) {
  return opcode == Opcode::kMul ? left + right : (left < right ? right : left) + 1;
}

inline bool MayWrap(Opcode opcode, int left, int right, const Faults& faults) {
  int max_bits = kExactBits;
  PLANT_FAULT(faults, kMulTruncationDropsOverflow) {
    if (opcode == Opcode::kMul) max_bits = 64;
  };
  return ResultBits(opcode, left, right) <= max_bits;
}

}  // namespace crankcase::jit::hir::rules
