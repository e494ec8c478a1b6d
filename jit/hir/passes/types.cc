// Narrows the types of phis to those of their operands, and drops the type checks that this
// decides. The builder types everything else, but cannot know a loop's phis before it has seen the
// loop.
#include <vector>

#include "jit/hir/passes/pass.h"
#include "jit/hir/passes/phis.h"

namespace crankcase::jit::hir {
namespace {

void TypePhis(const Graph& graph, PassContext& context) {
  // Starts from nothing, so that a phi that feeds itself gains nothing by it.
  std::vector<Type> types(graph.instruction_count());
  IteratePhis(graph, [&](const Instruction* phi) {
    const Type before = types[phi->id];
    for (const Use& use : phi->inputs()) {
      types[phi->id] |= use.value->Is(Opcode::kPhi) ? types[use.value->id] : use.value->type;
    }
    return types[phi->id] != before;
  });
  for (Instruction* phi : CollectPhis(graph)) {
    if (!phi->type.Within(types[phi->id]) && context.Try(*phi)) {
      phi->type = phi->type & types[phi->id];
    }
  }
}

bool PinsTypeOnly(const Instruction& instruction) {
  return instruction.Is(Opcode::kGuard) && static_cast<Pin>(instruction.payload.kind) == Pin::kType;
}

}  // namespace

void InferTypes(Graph& graph, PassContext& context) {
  TypePhis(graph, context);
  graph.ForEachInstruction([&](Instruction* instruction) {
    const bool is_check = instruction->Is(Opcode::kCheckType);
    if (!is_check && !PinsTypeOnly(*instruction)) return;
    Instruction* value = instruction->input(0);
    const Type needed = is_check ? instruction->tested_type() : instruction->type;
    if (value->type.Within(needed) && context.Try(*instruction)) instruction->ReplaceWith(value);
  });
}

}  // namespace crankcase::jit::hir
