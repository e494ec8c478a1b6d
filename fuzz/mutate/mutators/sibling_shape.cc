// Makes an object literal a near miss of what it was: another order, one more
// or one less field, or a field that is inherited instead of its own.
#include <algorithm>

#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

using lang::Node;
using lang::NodeKind;

bool SiblingShape(Mutation& mutation) {
  const Site* site = mutation.Pick([&](const Site& literal) {
    return literal.node->kind == NodeKind::kObject && !literal.node->children.empty() &&
           literal.parent->node->kind != NodeKind::kCall &&
           mutation.types().TypeOf(literal.node) == Type::kObject;
  });
  if (site == nullptr) return false;
  Random& random = mutation.random();
  lang::Ast& ast = mutation.ast();
  Builder& builder = mutation.MoveTo(*site);
  auto& fields = site->node->children;
  const auto field = fields.begin() + random.Below(fields.size());
  const int choice = random.Between(0, 3);
  if (choice == 0 && field != fields.begin()) {
    std::iter_swap(fields.begin(), field);
  } else if (choice == 1 && IsValue(mutation.types().TypeOf((*field)->value()))) {
    fields.erase(field);
  } else if (choice == 2) {
    return mutation.Replace(*site, builder.Expand("heir", {site->node}));
  } else {
    Node* key = ast.String(builder.scope().FreshName("pad"));
    fields.insert(field, ast.Make(NodeKind::kProperty, {key, builder.Expand("padding")}));
  }
  return true;
}

}  // namespace crankcase::fuzz
