// Adds a generated statement that works on the variables in scope.
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

bool InsertStatement(Mutation& mutation) {
  const Site* site = mutation.Pick(IsTestedStatement);
  // A seed need not have any function.
  if (site == nullptr) site = mutation.Pick(&Site::IsListed);
  return site != nullptr && mutation.InsertBefore(mutation.MoveTo(*site).Expand("statement"));
}

}  // namespace crankcase::fuzz
