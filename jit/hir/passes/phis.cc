// Removes the phis that merge one value with itself. The builder makes one for every register that
// a loop assigns, and folded branches leave more.
#include "jit/hir/passes/phis.h"

namespace crankcase::jit::hir {
namespace {

Instruction* SoleOperand(const Instruction& phi) {
  Instruction* sole = nullptr;
  for (const Use& use : phi.inputs()) {
    if (use.value == &phi || use.value == sole) continue;
    if (sole != nullptr) return nullptr;
    sole = use.value;
  }
  return sole;
}

}  // namespace

std::vector<Instruction*> CollectPhis(const Graph& graph) {
  std::vector<Instruction*> phis;
  for (const Block* block : graph.blocks()) {
    for (Instruction* phi = block->first; phi->Is(Opcode::kPhi); phi = phi->next)
      phis.push_back(phi);
  }
  return phis;
}

void EliminateRedundantPhis(Graph& graph, PassContext& context) {
  IteratePhis(graph, [&](Instruction* phi) {
    Instruction* sole = SoleOperand(*phi);
    if (sole == nullptr) return false;
    context.Did(*phi);
    phi->ReplaceWith(sole);
    return true;
  });
}

}  // namespace crankcase::jit::hir
