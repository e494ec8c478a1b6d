// Keeps many values alive across a statement, so that some must be spilled.
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

bool AddPressure(Mutation& mutation) {
  const Site* site = mutation.Pick(IsTestedStatement);
  return site != nullptr &&
         mutation.ReplaceStatement(mutation.MoveTo(*site).Expand("under_pressure", {site->node}));
}

}  // namespace crankcase::fuzz
