#include "jit/hir/passes/effect_summary.h"

#include <ranges>

namespace crankcase::jit::hir {

EffectSummary::EffectSummary(const Graph& graph, const Faults& faults)
    : blocks_(graph.blocks().size()), loops_(graph.loops().size()) {
  for (const Block* block : graph.blocks()) {
    for (const Instruction* instruction : block->instructions()) {
      blocks_[block->id] |= Changes(*instruction, faults);
    }
    if (block->loop != nullptr) loops_[block->loop->id] |= blocks_[block->id];
  }
  for (const Loop* loop : graph.loops() | std::views::reverse) {
    if (loop->parent != nullptr) loops_[loop->parent->id] |= loops_[loop->id];
  }
  PLANT_FAULT(faults, kOsrLoopEffectsLost) {
    if (graph.osr_offset < 0) return;
    loops_.assign(loops_.size(), {});
    for (const Block* block : graph.blocks()) {
      if (block->loop == nullptr) continue;
      loops_[block->loop->id] |= blocks_[block->id];
      if (block->loop->parent != nullptr) loops_[block->loop->parent->id] |= blocks_[block->id];
    }
  };
}

}  // namespace crankcase::jit::hir
