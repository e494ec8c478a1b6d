// Replaces an operand by a variable in scope or by a generated expression.
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

using lang::NodeKind;

bool ReplaceOperand(Mutation& mutation) {
  const Site* site = mutation.Pick([](const Site& operand) {
    // What a function returns is how its results get compared.
    return IsOperand(operand) && operand.parent->node->kind != NodeKind::kReturn;
  });
  if (site == nullptr) return false;
  const bool simple = mutation.random().Percent(40);
  return mutation.Replace(*site, mutation.MoveTo(*site).Expand(simple ? "old_value" : "kept"));
}

}  // namespace crankcase::fuzz
