// What each block and each loop of a graph may change.
#pragma once

#include <vector>

#include "jit/faults/faults.h"
#include "jit/hir/effects.h"
#include "jit/hir/graph.h"

namespace crankcase::jit::hir {

class EffectSummary {
 public:
  EffectSummary(const Graph& graph, const Faults& faults);

  Effects Of(const Block& block) const { return blocks_[block.id]; }
  // Of the blocks that reach its back edge, inner loops included.
  Effects Of(const Loop& loop) const { return loops_[loop.id]; }

 private:
  std::vector<Effects> blocks_;
  std::vector<Effects> loops_;
};

}  // namespace crankcase::jit::hir
