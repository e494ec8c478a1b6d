// Moves the constant of an index such as i + 1 into the access's displacement, where no bounds
// check needs the sum any more. Addresses wrap as the sum does.
#include "jit/hir/passes/index.h"
#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {

void DehoistIndices(Graph& graph, PassContext& context) {
  graph.ForEachInstruction([&](Instruction* access) {
    if (!access->Is(Opcode::kLoadElement) && !access->Is(Opcode::kStoreElement)) return;
    const auto [base, offset] = Split(access->input(1), Faults());
    if (base == nullptr || offset == 0) return;
    if (access->input(1)->Is(Opcode::kBoundsCheck)) return context.Refused(*access);
    if (!context.Try(*access)) return;
    access->SetInput(1, base);
    access->payload.offset += static_cast<int32_t>(offset) * ElementSize(access->element_type());
  });
}

}  // namespace crankcase::jit::hir
