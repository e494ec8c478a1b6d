// Rewrites some of the program's ES5 constructs into later syntax, which compiles to other code.
#include "fuzz/generate/modernize.h"
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

bool ModernizeSyntax(Mutation& mutation) {
  return Modernize(mutation.ast(), mutation.outline().sites().front().node, mutation.random(),
                   mutation.swarm(), mutation.random().Between(20, 80)) > 0;
}

}  // namespace crankcase::fuzz
