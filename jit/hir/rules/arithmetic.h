// What int32 instructions compute, and when their checks fail. Constant folding runs this, and the
// other rules are proved against it.
#pragma once

#include "jit/hir/opcodes.h"
#include "jit/hir/rules/integers.h"

namespace crankcase::jit::hir::rules {

// One truth for each check of an int32 result: that it fails, or that it may.
template <typename Int>
struct Hazards {
  Truth<Int> overflow = false;
  Truth<Int> minus_zero = false;
  Truth<Int> divisor = false;
  Truth<Int> inexact = false;

  constexpr Truth<Int> Under(Flags flags) const {
    return (overflow && flags.Has(Flag::kCheckOverflow)) ||
           (minus_zero && flags.Has(Flag::kCheckMinusZero)) ||
           (divisor && flags.Has(Flag::kCheckDivisor)) || (inexact && flags.Has(Flag::kCheckExact));
  }
};

inline constexpr Flags kArithmeticChecks = kCheckFlags - Flags{Flag::kCheckHole};

// The opcodes that Compute takes. kMath is its absolute value, and like kClz32 and kClamp ignores
// the second operand.
inline constexpr Opcode kArithmetic[] = {
    Opcode::kAdd, Opcode::kSub,  Opcode::kMul,     Opcode::kDiv,    Opcode::kMod,   Opcode::kMin,
    Opcode::kMax, Opcode::kMath, Opcode::kMulHigh, Opcode::kBitAnd, Opcode::kBitOr, Opcode::kBitXor,
    Opcode::kShl, Opcode::kSar,  Opcode::kShr,     Opcode::kClz32,  Opcode::kClamp};

constexpr bool IsArithmetic(Opcode opcode) {
  for (const Opcode member : kArithmetic) {
    if (member == opcode) return true;
  }
  return false;
}

constexpr bool IsCommutative(Opcode opcode) {
  return opcode == Opcode::kAdd || opcode == Opcode::kMul || opcode == Opcode::kBitAnd ||
         opcode == Opcode::kBitOr || opcode == Opcode::kBitXor;
}

// The integer result before it wraps. Division by zero gives 0.
template <typename Int>
constexpr Int Exact(Opcode opcode, const Int& a, const Int& b) {
  const Int zero(0);
  switch (opcode) {
    case Opcode::kAdd:
      return a + b;
    case Opcode::kSub:
      return a - b;
    case Opcode::kMul:
      return Product(a, b);
    case Opcode::kDiv:
      return Select(b == 0, zero, Quotient(a, Select(b == 0, Int(1), b)));
    case Opcode::kMod:
      return Select(b == 0, zero, Remainder(a, Select(b == 0, Int(1), b)));
    case Opcode::kMin:
      return Least(a, b);
    case Opcode::kMax:
      return Greatest(a, b);
    case Opcode::kMath:
      return Absolute(a);
    case Opcode::kMulHigh:
      return Product(a, b) >> 32;
    case Opcode::kBitAnd:
      return a & b;
    case Opcode::kBitOr:
      return a | b;
    case Opcode::kBitXor:
      return a ^ b;
    case Opcode::kShl:
      return Wrap(a << (b & 31));
    case Opcode::kSar:
      return a >> (b & 31);
    case Opcode::kShr:
      return Unsigned(a) >> (b & 31);
    case Opcode::kClz32:
      return Int(32) - BitLength(Unsigned(a));
    default:
      return Least(Greatest(a, zero), Int(UINT8_MAX));
  }
}

template <typename Int>
struct Outcome {
  Int value;  // What the instruction gives unless a check of its own fails.
  Hazards<Int> fails;
};

template <typename Int>
constexpr Outcome<Int> Compute(Opcode opcode, const Int& a, const Int& b) {
  const Int exact = Exact(opcode, a, b);
  Hazards<Int> fails = {.overflow = !IsInt32(exact)};
  if (opcode == Opcode::kMul) {
    fails.minus_zero = (a == 0 && b < 0) || (a < 0 && b == 0);
  } else if (opcode == Opcode::kDiv) {
    fails.minus_zero = a == 0 && b < 0;
    fails.divisor = b == 0;
    fails.inexact = Exact(Opcode::kMod, a, b) != 0;
  } else if (opcode == Opcode::kMod) {
    fails.minus_zero = a < 0 && b != 0 && exact == 0;
    fails.divisor = b == 0;
  }
  return {Wrap(exact), fails};
}

// Also compares doubles.
template <typename Number>
constexpr auto Holds(Condition condition, const Number& a, const Number& b) {
  switch (condition) {
    case Condition::kEqual:
      return a == b;
    case Condition::kNotEqual:
      return a != b;
    case Condition::kLess:
      return a < b;
    case Condition::kGreater:
      return a > b;
    case Condition::kLessEqual:
      return a <= b;
    default:
      return a >= b;
  }
}

// Of integers only: NaN fails both a condition and its negation.
constexpr Condition Negate(Condition condition) {
  using enum Condition;
  constexpr Condition kNegations[] = {kNotEqual,  kEqual,   kGreaterEqual,
                                      kLessEqual, kGreater, kLess};
  return kNegations[static_cast<size_t>(condition)];
}

// The same test with its operands exchanged.
constexpr Condition Mirror(Condition condition) {
  using enum Condition;
  constexpr Condition kMirrors[] = {kEqual, kNotEqual, kGreater, kLess, kGreaterEqual, kLessEqual};
  return kMirrors[static_cast<size_t>(condition)];
}

}  // namespace crankcase::jit::hir::rules
