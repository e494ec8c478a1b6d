// Changes a global, a prototype, a field or an array between two calls of the
// driver, after compiled code may have come to depend on it.
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

bool LateChange(Mutation& mutation) {
  const Site* site = mutation.Pick(IsDriverCall);
  return site != nullptr &&
         mutation.InsertAfter(mutation.MoveTo(*site).Expand("late_change", {site->node}));
}

}  // namespace crankcase::fuzz
