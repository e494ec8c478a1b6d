// Moves a constant or an argument to where a representation ends, or turns an
// element into a hole.
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

using lang::Node;
using lang::NodeKind;
using lang::Operator;

bool BoundaryConstant(Mutation& mutation) {
  const Site* site = mutation.Pick([](const Site& constant) {
    const Node* node = constant.node;
    if (node->op == Operator::kNegate) node = node->operand();
    return constant.takes_any_value && lang::IsLiteral(node->kind);
  });
  if (site == nullptr) return false;
  if (site->parent->node->kind == NodeKind::kArray && mutation.swarm().Has(Feature::kHoles) &&
      mutation.random().Percent(20)) {
    return mutation.Replace(*site, mutation.ast().Empty());
  }
  return mutation.Replace(*site, mutation.MoveTo(*site).Expand("boundary"));
}

}  // namespace crankcase::fuzz
