// Reachability, dominators and loops. Block order is already a topological order of the forward
// edges, so each takes one sweep and no fixpoint.
#include <ranges>
#include <vector>

#include "jit/hir/graph.h"

namespace crankcase::jit::hir {
namespace {

Block* CommonDominator(Block* a, Block* b) {
  while (a != b) {
    if (a->id > b->id) {
      a = a->dominator;
    } else {
      b = b->dominator;
    }
  }
  return a;
}

// Claims the blocks that reach the back edge. Inner loops have claimed theirs, and are stepped
// over.
void ClaimBlocks(Loop* loop) {
  loop->header->loop = loop;
  std::vector<Block*> pending = {loop->last};
  while (!pending.empty()) {
    Block* block = pending.back();
    pending.pop_back();
    if (block->loop == nullptr) {
      block->loop = loop;
      pending.append_range(block->predecessors);
      continue;
    }
    Loop* outermost = block->loop;
    while (outermost->parent != nullptr) outermost = outermost->parent;
    if (outermost == loop) continue;
    outermost->parent = loop;
    pending.push_back(outermost->preheader());
  }
}

}  // namespace

Block* Loop::preheader() const { return header->predecessors.front(); }

bool Loop::Contains(const Block* block) const {
  for (const Loop* loop = block->loop; loop != nullptr && loop->id >= id; loop = loop->parent) {
    if (loop == this) return true;
  }
  return false;
}

void Graph::AnalyzeControlFlow() {
  RemoveUnreachableBlocks();
  FindDominators();
  FindLoops();
}

void Graph::FoldBranch(Instruction* branch, bool taken) {
  Block* block = branch->block;
  block->RemoveSuccessor(block->successors[taken ? 1 : 0]);
  branch->RemoveInput(0);
  branch->opcode = Opcode::kGoto;
}

void Graph::RemoveUnreachableBlocks() {
  size_t kept = 0;
  for (Block* block : blocks_) {
    // Unreachable predecessors have let go already, except for one on a back edge.
    if (kept == 0 || (!block->predecessors.empty() && block->predecessors[0]->id < block->id)) {
      blocks_[kept++] = block;
      continue;
    }
    while (!block->successors.empty()) block->RemoveSuccessor(block->successors.back());
    for (Instruction* instruction : block->instructions()) instruction->Remove();
  }
  blocks_.resize(kept);
  for (size_t i = 0; i < kept; ++i) blocks_[i]->id = static_cast<int32_t>(i);
}

void Graph::FindDominators() {
  for (Block* block : blocks_) {
    block->dominated.clear();
    block->dominator = nullptr;
    // From the last, so that a join of a long chain of tests climbs the chain once.
    for (Block* predecessor : block->predecessors | std::views::reverse) {
      if (predecessor->id >= block->id) continue;
      block->dominator = block->dominator == nullptr
                             ? predecessor
                             : CommonDominator(block->dominator, predecessor);
    }
    if (block->dominator != nullptr) block->dominator->dominated.push_back(block);
    block->tree_end = 1;
  }
  for (const Block* block : blocks_ | std::views::reverse) {
    if (block->dominator != nullptr) block->dominator->tree_end += block->tree_end;
  }
  // tree_end holds the size of the subtree until the block's turn.
  entry()->tree_start = 0;
  for (Block* block : blocks_) {
    block->tree_end += block->tree_start;
    int32_t start = block->tree_start + 1;
    for (Block* child : block->dominated) {
      child->tree_start = start;
      start += child->tree_end;
    }
  }
}

void Graph::FindLoops() {
  loops_.clear();
  for (Block* block : blocks_) {
    block->loop = nullptr;
    if (block->predecessors.empty() || block->predecessors.back()->id < block->id) continue;
    loops_.push_back(std::pmr::polymorphic_allocator(&arena_).new_object<Loop>(
        Loop{.header = block,
             .last = block->predecessors.back(),
             .id = static_cast<int32_t>(loops_.size())}));
  }
  for (Loop* loop : loops_ | std::views::reverse) ClaimBlocks(loop);
}

}  // namespace crankcase::jit::hir
