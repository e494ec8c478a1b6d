// Ends code motion: uses go back from checks and guards to the values themselves, so that one value
// needs one register, and preheaders let go of the states that they held for hoisted checks.
#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {
namespace {

// Whether the instruction reads its operand's type to decide on checks or cases.
bool ReliesOnType(const Instruction& user) {
  return user.Is(Opcode::kTruncateToInt32) || user.Is(Opcode::kToDouble) ||
         user.Is(Opcode::kToInt32) || user.Is(Opcode::kToBoolean);
}

}  // namespace

void RestoreActualValues(Graph& graph, PassContext& context) {
  graph.ForEachInstruction([&](Instruction* instruction) {
    if (instruction->Is(Opcode::kGoto)) instruction->SetState(nullptr);
    if (!instruction->Has(Trait::kRedefines)) return;
    context.Did(*instruction);
    for (const Use* use : instruction->uses()) {
      if (ReliesOnType(*use->user))
        use->user->payload.bits |= (kAnyType - instruction->type).bits();
    }
    instruction->ReplaceUsesWith(instruction->input(0));
    if (instruction->Is(Opcode::kGuard)) instruction->Remove();
  });
}

}  // namespace crankcase::jit::hir
