// Tells the generator about an existing program, so that the code it adds uses
// that program's variables, helpers and property names.
#pragma once

#include "fuzz/generate/builder.h"
#include "fuzz/generate/scope.h"
#include "fuzz/generate/swarm.h"
#include "fuzz/mutate/outline.h"

namespace crankcase::fuzz {

// Fills in the names that are taken and the properties in use, and fits the
// swarm to the program: nothing may throw unless the program catches.
void DescribeProgram(const Outline& outline, Scope& scope, Swarm& swarm);

// Declares what is certain to be initialized just before `statement`.
void DescribePlace(const Outline& outline, const Site& statement, Builder& builder);

}  // namespace crankcase::fuzz
