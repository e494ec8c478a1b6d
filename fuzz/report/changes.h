// What differs between two listings, such as the HIR before and after a pass.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "jit/runtime/diagnostics.h"

namespace crankcase::fuzz {

struct ListedLine {
  enum class Change : char { kSame = ' ', kRemoved = '-', kAdded = '+' };

  std::string_view text;
  int32_t source_line = 0;  // 0 if none.
  int32_t value = -1;       // The HIR instruction that it is or comes from.
  Change change = Change::kSame;
};

// Both results point into the artifacts.
std::vector<ListedLine> SplitListing(const jit::Artifact& artifact);
// The lines of both in one order. A line that moved is removed and added.
std::vector<ListedLine> DiffListings(const jit::Artifact& before, const jit::Artifact& after);

}  // namespace crankcase::fuzz
