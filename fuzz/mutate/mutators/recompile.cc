// Optimizes a function again after one of the driver's calls, and repeats that
// call: code compiled from widened feedback takes other paths. In a program
// that optimizes nothing, the function called becomes the target.
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

using lang::Node;

bool Recompile(Mutation& mutation) {
  const Site* site = mutation.Pick(IsDriverCall);
  if (site == nullptr) return false;
  Builder& builder = mutation.MoveTo(*site);
  Node* target = builder.Expand("old_target");
  if (target == nullptr) {
    target = site->node->expression()->callee();
    if (mutation.types().BindingOf(target)->function == nullptr) return false;
  }
  return mutation.InsertAfter(builder.Expand("recompile", {target, site->node}));
}

}  // namespace crankcase::fuzz
