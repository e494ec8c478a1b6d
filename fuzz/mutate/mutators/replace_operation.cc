// Swaps an operator, a Math function, a property name or an element's offset
// for a near relative.
#include "fuzz/generate/variation.h"
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

using lang::Node;

bool ReplaceOperation(Mutation& mutation) {
  const Site* site = mutation.Pick([](const Site& operation) {
    return IsOperand(operation) && !operation.node->children.empty();
  });
  if (site == nullptr) return false;
  Node* other = Vary(mutation.MoveTo(*site), site->node);
  return !lang::SameTree(other, site->node) && mutation.Replace(*site, other);
}

}  // namespace crankcase::fuzz
