// Bounds the time and memory of one compilation. Frame states, live sets and OSR's peeled loops
// grow with the product of two sizes, so each stage charges its work against a limit that is linear
// in the function's size. A compilation that exceeds the limit is abandoned.
#pragma once

#include <cstddef>
#include <cstdint>

namespace crankcase::jit::hir {

struct WorkLimitExceeded {};

// One unit is the cost of one operand: kBytesPerUnit of memory, or one step of a graph traversal.
class WorkBudget {
 public:
  static constexpr uint64_t kBytesPerUnit = 16;
  // A Near spans at most 2 GB.
  static constexpr uint64_t kMaxLimit = (uint64_t{1} << 30) / kBytesPerUnit;

  // The fixed part covers inlined callees.
  static constexpr uint64_t ComputeLimit(size_t bytecode_count) {
    const uint64_t limit = 400'000 + (256 * uint64_t{bytecode_count});
    return limit < kMaxLimit ? limit : kMaxLimit;
  }

  explicit WorkBudget(uint64_t limit = kMaxLimit) : limit_(limit) {}

  [[nodiscard]] uint64_t limit() const { return limit_; }
  [[nodiscard]] uint64_t used() const { return used_; }

  // Throws WorkLimitExceeded, and leaves used() at limit(), if `units` do not fit.
  void Charge(uint64_t units) {
    used_ += units;
    if (used_ <= limit_) return;
    used_ = limit_;
    throw WorkLimitExceeded{};
  }

  // For a sequential scan of `element_count` small elements.
  void ChargeScan(uint64_t element_count) { Charge(element_count / kBytesPerUnit); }

 private:
  uint64_t limit_;
  uint64_t used_ = 0;
};

}  // namespace crankcase::jit::hir
