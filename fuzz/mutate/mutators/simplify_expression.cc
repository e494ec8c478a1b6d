// Replaces an expression by one of its operands, or by zero.
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

using lang::NodeKind;

bool SimplifyExpression(Mutation& mutation) {
  const Site* site = mutation.Pick([](const Site& expression) {
    return expression.takes_any_value && expression.role != Role::kScaffolding &&
           !expression.node->children.empty() && expression.node->kind != NodeKind::kObject &&
           !(expression.role == Role::kTopLevel && expression.node->kind == NodeKind::kCall);
  });
  if (site == nullptr) return false;
  Nodes operands;
  for (const Site& operand : mutation.outline().sites()) {
    if (operand.parent == site && operand.takes_any_value) operands.push_back(operand.node);
  }
  return mutation.Replace(
      *site, operands.empty() ? mutation.ast().Number(0) : mutation.random().Pick(operands));
}

}  // namespace crankcase::fuzz
