// Puts a statement inside a loop, a branch or a loop entered by OSR, where its
// checks can be hoisted and its values meet others in phis.
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

// A declaration in a branch leaves its variable undefined, which only a value
// may be. Any other declaration would go out of scope.
bool CanWrap(const Inference& types, const Node* statement) {
  if (statement->kind == NodeKind::kVar)
    return types.TypeOfVariable(statement->declarators().front()->target()) == Type::kValue;
  return !lang::IsVariableDeclaration(statement->kind) &&
         statement->kind != NodeKind::kFunctionDeclaration &&
         statement->kind != NodeKind::kClassDeclaration && statement->kind != NodeKind::kReturn;
}

}  // namespace

bool WrapStatement(Mutation& mutation) {
  const Site* site = mutation.Pick([&](const Site& statement) {
    return IsTestedStatement(statement) && CanWrap(mutation.types(), statement.node);
  });
  return site != nullptr &&
         mutation.ReplaceStatement(mutation.MoveTo(*site).Expand("wrapped", {site->node}));
}

}  // namespace crankcase::fuzz
