// What passes share that learn from the checks and branches above an instruction.
#pragma once

#include <optional>
#include <vector>

#include "jit/hir/graph.h"
#include "jit/hir/rules/arithmetic.h"
#include "jit/hir/rules/ranges.h"

namespace crankcase::jit::hir {

using Interval = rules::Interval<int64_t>;

inline Interval IntervalOf(Range range) { return {range.low, range.high}; }

// Each subtree of the dominator tree is contiguous, and every forward edge goes forward.
inline std::vector<Block*> DominatorOrder(const Graph& graph) {
  std::vector<Block*> order(graph.blocks().size());
  for (Block* block : graph.blocks()) order[block->tree_start] = block;
  return order;
}

// The facts on one subject, each of which holds in a subtree. For a walk in DominatorOrder.
template <typename Fact>
class DominatingFacts {
 public:
  void Add(const Block* block, const Fact& fact) { facts_.emplace_back(block, fact); }

  // The latest fact that holds in `block`, or null.
  const Fact* Find(const Block* block) {
    while (!facts_.empty() && !facts_.back().first->Dominates(block)) facts_.pop_back();
    return facts_.empty() ? nullptr : &facts_.back().second;
  }

 private:
  std::vector<std::pair<const Block*, Fact>> facts_;
};

struct Relation {
  Condition condition;
  Instruction* left;
  Instruction* right;
  bool is_unsigned;

  Relation Mirrored() const { return {rules::Mirror(condition), right, left, is_unsigned}; }
};

// The comparison of int32s that holds because control has come to `block`.
inline std::optional<Relation> RelationAtEntry(const Block& block) {
  if (block.predecessors.size() != 1) return std::nullopt;
  const Instruction& branch = *block.predecessors[0]->last;
  if (!branch.Is(Opcode::kBranch) || !branch.input(0)->Is(Opcode::kCompareInt32)) {
    return std::nullopt;
  }
  const Instruction& test = *branch.input(0);
  const bool taken = branch.block->successors[0] == &block;
  return Relation{taken ? test.condition() : rules::Negate(test.condition()),
                  test.input(0)->actual(), test.input(1)->actual(), test.Has(Flag::kUint32)};
}

}  // namespace crankcase::jit::hir
