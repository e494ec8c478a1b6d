// The rules in this folder are templates over a type `Int` of integers that never overflow. The
// compiler runs them on int64_t with the primitives below; the prover runs the same text on solver
// terms, for which it overloads the primitives. So a rule never branches on a value: it selects.
#pragma once

#include <bit>
#include <cstdint>

namespace crankcase::jit::hir::rules {

// What comparing two Ints gives.
template <typename Int>
using Truth = decltype(Int(0) < Int(0));

inline constexpr int64_t kTwoTo32 = int64_t{1} << 32;

constexpr int64_t Select(bool condition, int64_t yes, int64_t no) { return condition ? yes : no; }
// The low 32 bits, read as signed.
constexpr int64_t Wrap(int64_t value) { return static_cast<int32_t>(value); }
// Division rounds toward zero. The divisor is not zero.
constexpr int64_t Quotient(int64_t dividend, int64_t divisor) { return dividend / divisor; }
constexpr int64_t Remainder(int64_t dividend, int64_t divisor) { return dividend % divisor; }
constexpr int64_t Product(int64_t left, int64_t right) { return left * right; }
// For a value in [0, 2^32): the bits up to its highest one.
constexpr int64_t BitLength(int64_t value) { return std::bit_width(static_cast<uint64_t>(value)); }

template <typename Int>
constexpr Int Least(const Int& a, const Int& b) {
  return Select(a < b, a, b);
}

template <typename Int>
constexpr Int Greatest(const Int& a, const Int& b) {
  return Select(a < b, b, a);
}

template <typename Int>
constexpr Int Absolute(const Int& value) {
  return Select(value < 0, -value, value);
}

// An int32's bits, read as unsigned.
template <typename Int>
constexpr Int Unsigned(const Int& value) {
  return Select(value < 0, value + kTwoTo32, value);
}

template <typename Int>
constexpr Truth<Int> IsInt32(const Int& value) {
  return value >= INT32_MIN && value <= INT32_MAX;
}

}  // namespace crankcase::jit::hir::rules
