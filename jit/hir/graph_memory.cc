#include "jit/hir/graph_memory.h"

#include <sys/mman.h>

#include <algorithm>
#include <utility>

#include "jit/machine/mapping.h"

namespace crankcase::jit::hir {
namespace {

constexpr size_t kMinReservedBytes = size_t{32} << 20;
// Beyond these a graph gets huge pages, since a walk would miss the TLB at every few instructions.
constexpr size_t kSmallGraphBytes = size_t{512} << 10;

// The range of the last graph, whose pages the kernel need not map and clear again.
thread_local std::unique_ptr<Mapping> spare_range;

}  // namespace

GraphMemory::GraphMemory(WorkBudget& budget) : budget_(budget) {
  const size_t size = std::max(kMinReservedBytes, budget.limit() * WorkBudget::kBytesPerUnit);
  if (size == kMinReservedBytes) range_ = std::move(spare_range);
  if (range_ != nullptr) return;
  range_ = std::make_unique<Mapping>(Mapping::Anonymous(size));
  madvise(range_->data() + kSmallGraphBytes, size - kSmallGraphBytes, MADV_HUGEPAGE);
}

GraphMemory::~GraphMemory() {
  if (budget_.limit() * WorkBudget::kBytesPerUnit <= kMinReservedBytes)
    spare_range = std::move(range_);
}

void* GraphMemory::do_allocate(size_t bytes, size_t alignment) {
  const size_t start = (used_ + alignment - 1) & ~(alignment - 1);
  budget_.Charge(((start - used_ + bytes) / WorkBudget::kBytesPerUnit) + 1);
  used_ = start + bytes;
  return range_->data() + start;
}

}  // namespace crankcase::jit::hir
