// Near misses. Two expressions that differ in one detail are what an optimizer
// must tell apart, and what it may wrongly merge.
#pragma once

#include "fuzz/generate/builder.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

// Replaces the operator of `node`, or the Math function that it calls, by one
// of the same family. Says whether it had one.
bool VaryOperation(Builder& builder, lang::Node* node);

// A copy of `expression` with another operation, property, offset or variable
// at its root. It keeps its type, and stays assignable if it was.
lang::Node* Vary(Builder& builder, const lang::Node* expression);

}  // namespace crankcase::fuzz
