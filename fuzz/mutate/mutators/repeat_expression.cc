// Computes an expression once more just before its statement, with a write in
// between to something that it reads: merging the two would be wrong.
#include <algorithm>

#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

// Whether `node` is safe to store any value to.
bool IsPlace(const Inference& types, Scope& scope, const Node* node) {
  if (node->kind == NodeKind::kIdentifier) {
    const Variable* variable = scope.Find(node->name);
    return variable != nullptr && variable->type == Type::kValue && variable->assignable;
  }
  if (node->kind == NodeKind::kMember) return std::ranges::contains(scope.properties, node->name);
  return node->kind == NodeKind::kIndex && types.TypeOf(node) == Type::kValue;
}

}  // namespace

bool RepeatExpression(Mutation& mutation) {
  const Site* site = mutation.Pick([](const Site& operand) {
    return IsOperand(operand) && !operand.node->children.empty() &&
           operand.loop_depth == operand.Statement().loop_depth;
  });
  if (site == nullptr) return false;
  Builder& builder = mutation.MoveTo(*site);
  Nodes places;
  lang::Walk(site->node, [&](Node* node) {
    if (IsPlace(mutation.types(), builder.scope(), node)) places.push_back(node);
    return !lang::IsFunction(node->kind) && !lang::IsClass(node->kind) &&
           node->kind != NodeKind::kIndex && node->kind != NodeKind::kMember;
  });
  return mutation.InsertBefore(
      places.empty()
          ? builder.Expand("echo", {site->node})
          : builder.Expand("echo_across_write", {site->node, mutation.random().Pick(places)}));
}

}  // namespace crankcase::fuzz
