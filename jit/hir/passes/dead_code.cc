// Removes what no effect, check or result needs, cycles of phis included. A frame state is needed
// only by an instruction that can still deoptimize.
#include <vector>

#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {
namespace {

bool NeedsState(const Instruction& instruction) {
  return instruction.Is(Opcode::kFrameState) || instruction.Is(Opcode::kGoto) ||
         instruction.IsLazy() || instruction.CanDeoptimize();
}

// A failed conversion or a hole would have run user code in the baseline tier, so those checks stay
// even when nothing reads their result.
bool IsRoot(const Instruction& instruction) {
  if (instruction.Is(Opcode::kTruncateToInt32) || instruction.Is(Opcode::kToDouble)) {
    return instruction.CanDeoptimize();
  }
  return !instruction.Has(Trait::kRemovable) || instruction.Has(Flag::kCheckHole);
}

}  // namespace

void EliminateDeadCode(Graph& graph, PassContext& context) {
  std::vector<uint8_t> live(graph.instruction_count());
  std::vector<Instruction*> pending;
  pending.reserve(graph.instruction_count());
  const auto mark = [&](Instruction* instruction) {
    if (live[instruction->id] != 0) return;
    live[instruction->id] = 1;
    pending.push_back(instruction);
  };
  // Each root is followed at once, while its operands are still in the cache.
  graph.ForEachInstruction([&](Instruction* root) {
    if (IsRoot(*root)) mark(root);
    while (!pending.empty()) {
      Instruction* instruction = pending.back();
      pending.pop_back();
      for (const Use& use : instruction->inputs()) mark(use.value);
      if (instruction->state() == nullptr) continue;
      if (NeedsState(*instruction)) {
        mark(instruction->state());
      } else {
        instruction->SetState(nullptr);
      }
    }
  });
  graph.ForEachInstruction([&](Instruction* instruction) {
    if (live[instruction->id] != 0) return;
    context.Did(*instruction);
    instruction->Remove();
  });
}

}  // namespace crankcase::jit::hir
