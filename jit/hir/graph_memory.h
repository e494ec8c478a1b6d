// The arena of one graph: a single range of addresses, so that a Near can span any two of its
// parts.
#pragma once

#include <cstddef>
#include <memory>
#include <memory_resource>

#include "jit/hir/work_budget.h"

namespace crankcase::jit {
class Mapping;
}

namespace crankcase::jit::hir {

// Frees nothing until it is destroyed. It charges each allocation to `budget`, whose limit sets the
// size of the range.
class GraphMemory final : public std::pmr::memory_resource {
 public:
  explicit GraphMemory(WorkBudget& budget);
  ~GraphMemory() override;

 private:
  void* do_allocate(size_t bytes, size_t alignment) override;
  void do_deallocate(void*, size_t, size_t) override {}
  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
    return this == &other;
  }

  WorkBudget& budget_;
  std::unique_ptr<Mapping> range_;
  size_t used_ = 0;
};

}  // namespace crankcase::jit::hir
