// Functions that are called by name: the ones under test, and helpers for the
// optimizer to inline. Each calls only functions finished before it.
#pragma once

#include <string_view>

#include "fuzz/generate/builder.h"
#include "fuzz/generate/scope.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

// Opens the frame of a function inside the current one.
Frame& EnterFunction(Builder& builder);
// Closes it, and says whether the function needs a "use strict" of its own.
bool LeaveFunction(Builder& builder);
// Closes it, and declares the function in the prelude.
Callable DeclareFunction(Builder& builder, std::string_view name, const Nodes& body);

// A function under test, of `statement_count` outermost statements.
Callable DefineTarget(Builder& builder, int statement_count);

// A call of a helper, new or old; null if none fits.
lang::Node* CallHelper(Builder& builder);

}  // namespace crankcase::fuzz
