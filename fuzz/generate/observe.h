// Makes values flow into what is compared. A wrong value that nothing reads is
// a bug not found, and dead code to the optimizer besides.
#pragma once

#include <cstddef>

#include "fuzz/generate/builder.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

// Adds to a block's `statements` a use of each unobserved local from `first`
// on, before the jump that ends the block if there is one.
void ObserveLocals(Builder& builder, size_t first, Nodes& statements);

// A return statement whose value depends on the function's unobserved
// variables. If `exact`, it may be an array that keeps each of them apart.
lang::Node* ReturnResult(Builder& builder, bool exact);

}  // namespace crankcase::fuzz
