// Rewrites ES5 constructs into the later syntax that means nearly the same: `var` into `let` or
// `const`, functions into arrows and methods, loads into patterns and optional chains. So every
// rule of the grammar, and every seed, exercises that syntax too.
#pragma once

#include <cstddef>

#include "fuzz/generate/random.h"
#include "fuzz/generate/swarm.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

// Rewrites about `percent` of the constructs in `root`, a program or a block, for which the swarm
// has the feature. Returns how many it rewrote. Overwrites the nodes' marks.
size_t Modernize(lang::Ast& ast, lang::Node* root, Random& random, const Swarm& swarm, int percent);

}  // namespace crankcase::fuzz
