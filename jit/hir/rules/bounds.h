// When one bounds check follows from others, or from ranges.
#pragma once

#include "jit/hir/rules/ranges.h"

namespace crankcase::jit::hir::rules {

// Offsets stay so small that no run of indices can wrap around and come back into bounds.
inline constexpr int64_t kMaxIndexOffset = 1 << 20;

template <typename Int>
constexpr Truth<Int> InBounds(const Int& index, const Int& length) {
  return index >= 0 && index < length;
}

// Whether base + offset is in bounds once base + checked.low and base + checked.high are.
template <typename Int>
constexpr Truth<Int> Covers(const Interval<Int>& checked, const Int& offset) {
  return checked.Contains(offset) && checked.Magnitude() <= kMaxIndexOffset;
}

template <typename Int>
constexpr Truth<Int> AlwaysInBounds(const Interval<Int>& index, const Interval<Int>& length) {
  return index.low >= 0 && index.high < length.low;
}

}  // namespace crankcase::jit::hir::rules
