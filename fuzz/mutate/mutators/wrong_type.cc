// Gives an operation an operand of a type that it was not written for.
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

bool WrongType(Mutation& mutation) {
  mutation.swarm().Enable({Feature::kOddballs});
  const Site* site = mutation.Pick([](const Site& operand) {
    return operand.takes_any_value && operand.role != Role::kScaffolding &&
           operand.node->children.empty();
  });
  return site != nullptr &&
         mutation.Replace(*site, mutation.MoveTo(*site).Expand("mistyped", {site->node}));
}

}  // namespace crankcase::fuzz
