#include "jit/hir/graph_memory.h"

#include <gtest/gtest.h>

#include "jit/hir/near.h"

namespace crankcase::jit::hir {
namespace {

struct Link {
  Near<Link> other;
  Near<Link> copy;
};

TEST(GraphMemory, NearSpansTheWholeRangeAndOverflowThrows) {
  WorkBudget budget;
  GraphMemory memory(budget);
  std::pmr::polymorphic_allocator<> allocator(&memory);
  Link* first = allocator.new_object<Link>();
  ASSERT_NE(memory.allocate((WorkBudget::kMaxLimit * WorkBudget::kBytesPerUnit) - 80, 1), nullptr);
  Link* last = allocator.new_object<Link>();
  EXPECT_EQ(first->other.get(), nullptr);

  first->other = last;
  last->other = first;
  first->copy = first->other;
  EXPECT_EQ(first->other.get(), last);
  EXPECT_EQ(last->other.get(), first);
  EXPECT_EQ(first->copy.get(), last);
  EXPECT_THROW(static_cast<void>(memory.allocate(64, 1)), WorkLimitExceeded);
}

}  // namespace
}  // namespace crankcase::jit::hir
