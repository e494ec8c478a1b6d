// Keeps strings from doubling. `x = x + x` in a loop is harmless on numbers,
// and exhausts the heap once a string reaches it.
#pragma once

#include "fuzz/generate/builder.h"
#include "fuzz/generate/scope.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

// How many stored strings the value of `expression` may hold end to end. While
// nothing above 1 is stored, strings grow by a constant at each step.
int GrowthOf(const lang::Node* expression, Scope& scope);

// `expression`, made a number if the program has strings and its growth is
// above `most`. Null stays null.
lang::Node* LimitGrowth(Builder& builder, lang::Node* expression, int most);

}  // namespace crankcase::fuzz
