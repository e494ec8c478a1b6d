// Interval arithmetic: the transfer functions of range analysis, the checks that they show to be
// needless, and what a comparison tells of its operands.
#pragma once

#include "jit/faults/faults.h"
#include "jit/hir/rules/arithmetic.h"
#include "jit/hir/types.h"

namespace crankcase::jit::hir::rules {

// Inclusive. It is empty, with low > high, only in code that never runs.
template <typename Int>
struct Interval {
  Int low;
  Int high;

  static constexpr Interval AnyInt32() { return {Int(INT32_MIN), Int(INT32_MAX)}; }

  constexpr Truth<Int> Contains(const Int& value) const { return low <= value && value <= high; }
  constexpr Truth<Int> FitsInt32() const { return low >= INT32_MIN && high <= INT32_MAX; }
  constexpr Int Magnitude() const { return Greatest(Absolute(low), Absolute(high)); }
};

template <typename Int>
constexpr Interval<Int> Either(const Truth<Int>& condition, const Interval<Int>& yes,
                               const Interval<Int>& no) {
  return {Select(condition, yes.low, no.low), Select(condition, yes.high, no.high)};
}

template <typename Int>
constexpr Interval<Int> Join(const Interval<Int>& a, const Interval<Int>& b) {
  return {Least(a.low, b.low), Greatest(a.high, b.high)};
}

template <typename Int>
constexpr Interval<Int> Meet(const Interval<Int>& a, const Interval<Int>& b) {
  return {Greatest(a.low, b.low), Least(a.high, b.high)};
}

template <typename Int>
constexpr Interval<Int> ProductRange(const Interval<Int>& a, const Interval<Int>& b) {
  const auto row = [&](const Int& factor) {
    const Int first = Product(factor, b.low);
    const Int second = Product(factor, b.high);
    return Interval<Int>{Least(first, second), Greatest(first, second)};
  };
  return Join(row(a.low), row(a.high));
}

template <typename Int>
constexpr Interval<Int> QuotientRange(const Interval<Int>& a, const Interval<Int>& b) {
  const Interval<Int> toward_zero = {Least(a.low, Int(0)), Greatest(a.high, Int(0))};
  return Either<Int>(b.low >= 0, toward_zero, {-a.Magnitude(), a.Magnitude()});
}

// A remainder has the dividend's sign, and is smaller than the divisor.
template <typename Int>
constexpr Interval<Int> RemainderRange(const Interval<Int>& a, const Interval<Int>& b) {
  const Int most = Greatest(b.Magnitude() - 1, Int(0));
  return {Greatest(Least(a.low, Int(0)), -most), Least(Greatest(a.high, Int(0)), most)};
}

template <typename Int>
constexpr Interval<Int> BitwiseRange(Opcode opcode, const Interval<Int>& a,
                                     const Interval<Int>& b) {
  // Above the bits of `mask`, each operand only repeats its sign.
  const Interval<Int> both = Join(a, b);
  const Int mask = (Int(1) << BitLength(Greatest(both.high, Int(-1) - both.low))) - 1;
  const Int lowest = Int(-1) - mask;
  if (opcode != Opcode::kBitAnd) return {Select(both.low >= 0, Int(0), lowest), mask};
  return {Select(a.low >= 0 || b.low >= 0, Int(0), lowest),
          Least(Select(a.low >= 0, a.high, mask), Select(b.low >= 0, b.high, mask))};
}

template <typename Int>
constexpr Interval<Int> ShiftRange(Opcode opcode, const Interval<Int>& a, const Interval<Int>& b) {
  const Interval<Int> count = Either<Int>(b.low == b.high || (b.low >= 0 && b.high <= 31),
                                          {b.low & 31, b.high & 31}, {Int(0), Int(31)});
  if (opcode == Opcode::kShl) {
    const Interval<Int> shifted = {Least(a.low, Int(0)) << count.high, Greatest(a.high, Int(0))
                                                                           << count.high};
    return Either<Int>(shifted.FitsInt32(), shifted, Interval<Int>::AnyInt32());
  }
  if (opcode == Opcode::kSar) {
    return Join<Int>({a.low >> count.low, a.high >> count.low},
                     {a.low >> count.high, a.high >> count.high});
  }
  const Interval<Int> bits = Either<Int>(
      a.low >= 0 || a.high < 0, {Unsigned(a.low), Unsigned(a.high)}, {Int(0), Int(UINT32_MAX)});
  return {bits.low >> count.high, bits.high >> count.low};
}

// Holds Exact(opcode, x, y) for every x in `a` and y in `b`.
template <typename Int>
constexpr Interval<Int> ExactRange(Opcode opcode, const Interval<Int>& a, const Interval<Int>& b) {
  switch (opcode) {
    case Opcode::kAdd:
      return {a.low + b.low, a.high + b.high};
    case Opcode::kSub:
      return {a.low - b.high, a.high - b.low};
    case Opcode::kMul:
      return ProductRange(a, b);
    case Opcode::kDiv:
      return QuotientRange(a, b);
    case Opcode::kMod:
      return RemainderRange(a, b);
    case Opcode::kMin:
    case Opcode::kMax:
    case Opcode::kClamp:
      return {Exact(opcode, a.low, b.low), Exact(opcode, a.high, b.high)};
    case Opcode::kMath:
      return {Greatest(Greatest(a.low, -a.high), Int(0)), a.Magnitude()};
    case Opcode::kBitAnd:
    case Opcode::kBitOr:
    case Opcode::kBitXor:
      return BitwiseRange(opcode, a, b);
    case Opcode::kShl:
    case Opcode::kSar:
    case Opcode::kShr:
      return ShiftRange(opcode, a, b);
    case Opcode::kClz32:
      return {Int(0), Int(32)};
    default:
      return Interval<Int>::AnyInt32();
  }
}

template <typename Int>
struct Transferred {
  Interval<Int> result;  // Of the 32 bits, read as signed.
  Hazards<Int> may_fail;
};

// `checked` says whether the instruction has kCheckOverflow.
template <typename Int>
Transferred<Int> Transfer(Opcode opcode, bool checked, const Interval<Int>& a,
                          const Interval<Int>& b, const Faults& faults) {
  const Interval<Int> any = Interval<Int>::AnyInt32();
  const Interval<Int> exact = ExactRange(opcode, a, b);
  Hazards<Int> may_fail = {.overflow = !exact.FitsInt32()};
  PLANT_FAULT(faults, kRangeMissesOverflow) { may_fail.overflow = exact.high > INT32_MAX; };
  const Int zero(0);
  if (opcode == Opcode::kMul) {
    may_fail.minus_zero = (a.Contains(zero) && b.low < 0) || (a.low < 0 && b.Contains(zero));
  } else if (opcode == Opcode::kDiv) {
    may_fail.minus_zero = a.Contains(zero) && b.low < 0;
    may_fail.divisor = b.Contains(zero);
    may_fail.inexact = true;
  } else if (opcode == Opcode::kMod) {
    may_fail.minus_zero = a.low < 0;
    may_fail.divisor = b.Contains(zero);
  }
  if (checked) return {Meet(exact, any), may_fail};
  // A shift by zero leaves the bits as they are.
  const Interval<Int> wrapped =
      Either<Int>(b.low == 0 && b.high == 0 && opcode == Opcode::kShr, a, any);
  return {Either<Int>(exact.FitsInt32(), exact, wrapped), may_fail};
}

// What is left of `a` where `a condition b` holds.
template <typename Int>
constexpr Interval<Int> Narrow(Condition condition, const Interval<Int>& a,
                               const Interval<Int>& b) {
  switch (condition) {
    case Condition::kEqual:
      return Meet(a, b);
    case Condition::kNotEqual:
      return {Select(b.low == b.high && a.low == b.low, a.low + 1, a.low),
              Select(b.low == b.high && a.high == b.low, a.high - 1, a.high)};
    case Condition::kLess:
      return {a.low, Least(a.high, b.high - 1)};
    case Condition::kLessEqual:
      return {a.low, Least(a.high, b.high)};
    case Condition::kGreater:
      return {Greatest(a.low, b.low + 1), a.high};
    default:
      return {Greatest(a.low, b.low), a.high};
  }
}

// What is left of an index that is within the bounds of `length`.
template <typename Int>
constexpr Interval<Int> NarrowToBounds(const Interval<Int>& index, const Interval<Int>& length) {
  return Meet<Int>(index, {Int(0), length.high - 1});
}

// The values of a variable that starts in `start` and moves by `step` without wrapping.
template <typename Int>
constexpr Interval<Int> InductionRange(const Interval<Int>& start, const Interval<Int>& step) {
  return {Select(step.low >= 0, start.low, Int(INT32_MIN)),
          Select(step.high <= 0, start.high, Int(INT32_MAX))};
}

// Whether a value with these bits is a Smi when tagged.
template <typename Int>
constexpr Truth<Int> AlwaysSmi(const Interval<Int>& bits, bool is_unsigned) {
  return bits.low >= (is_unsigned ? 0 : kSmiRange.low) && bits.high <= kSmiRange.high;
}

}  // namespace crankcase::jit::hir::rules
