// Wraps an operand in a form that optimizers match: `x | 0`, `x >>> 0`, `1 / x`,
// a remainder by a constant, an identity.
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

bool ApplyIdiom(Mutation& mutation) {
  const Site* site = mutation.Pick(IsOperand);
  return site != nullptr &&
         mutation.Replace(*site, mutation.MoveTo(*site).Expand("idiom", {site->node}));
}

}  // namespace crankcase::fuzz
