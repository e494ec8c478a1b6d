// Boxes each untagged value where a tagged one is needed. Each use gets its own box, so that a path
// that needs none pays for none; value numbering merges those that one can serve.
#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {
namespace {

Instruction* Box(Graph& graph, Instruction* value, Instruction* position) {
  if (value->IsInt32Constant() && kSmiRange.Contains(value->int32_value())) {
    return graph.SmiConstant(value->int32_value());
  }
  Instruction* box = graph.NewBefore(position, Opcode::kToTagged, Representation::kTagged, {value});
  box->type = value->representation == Representation::kInt32 && value->type == kSmiType
                  ? kSmiType
                  : kNumberType;
  return box;
}

}  // namespace

void InsertConversions(Graph& graph, PassContext& context) {
  graph.ForEachInstruction([&](Instruction* user) {
    for (int i = 0; i < user->input_count(); ++i) {
      Instruction* value = user->input(i);
      if (value->representation == Representation::kTagged ||
          user->RequiredRepresentation(i) != Representation::kTagged) {
        continue;
      }
      context.Did(*value);
      Instruction* position = user->Is(Opcode::kPhi) ? user->block->predecessors[i]->last : user;
      user->SetInput(i, Box(graph, value, position));
    }
  });
}

}  // namespace crankcase::jit::hir
