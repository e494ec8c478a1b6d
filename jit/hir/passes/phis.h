// Fixpoints over the phis of a graph.
#pragma once

#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {

std::vector<Instruction*> CollectPhis(const Graph& graph);

// Calls `update(phi)` on each phi, and again on those that use one for which it returned true.
template <typename Update>
void IteratePhis(const Graph& graph, Update update) {
  std::vector<Instruction*> pending = CollectPhis(graph);
  for (size_t i = 0; i < pending.size(); ++i) {
    Instruction* phi = pending[i];
    if (phi->block == nullptr) continue;
    const size_t before = pending.size();
    size_t step_count = phi->inputs().size();
    for (const Use* use : phi->uses()) {
      ++step_count;
      if (use->user->Is(Opcode::kPhi)) pending.push_back(use->user);
    }
    graph.budget().Charge(step_count / 4);
    if (!update(phi)) pending.resize(before);
  }
}

}  // namespace crankcase::jit::hir
