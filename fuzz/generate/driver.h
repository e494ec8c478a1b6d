// The code that puts a function under test through its life: warm up on inputs
// of a chosen kind, optimize, try the edges of that kind, break an assumption,
// and optimize again. One compile serves many inputs, which come from tables.
#pragma once

#include "fuzz/generate/builder.h"
#include "fuzz/generate/scope.h"

namespace crankcase::fuzz {

// Returns the statements, and adds what they need to the prelude.
Nodes Drive(Builder& builder, const Callable& target, int round_count);

}  // namespace crankcase::fuzz
