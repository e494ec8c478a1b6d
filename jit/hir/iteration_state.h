// The values of an inlined array loop: the operands of ResumeIteration and of a Resume::kIteration
// frame state, and the contents of the stub frame that the deoptimizer builds from one.
#pragma once

#include <cstddef>

namespace crankcase::jit::hir {

struct IterationState {
  static constexpr size_t kMethod = 0;  // A Smi: the lang::Builtin.
  static constexpr size_t kArray = 1;
  static constexpr size_t kCallback = 2;
  static constexpr size_t kThis = 3;
  static constexpr size_t kLength = 4;  // As read before the loop.
  static constexpr size_t kIndex = 5;
  static constexpr size_t kAccumulator = 6;  // For `map` and `filter`, the result array.
  static constexpr size_t kElement = 7;      // For `filter`, while the callback runs.
  static constexpr size_t kSize = 8;
};

}  // namespace crankcase::jit::hir
