// The holes that code fills rather than grammar rules, because they need the
// scope or a computation: variables, names, numbers, repetitions and jumps.
#pragma once

#include <string_view>

#include "fuzz/generate/builder.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

// Null if the hole cannot be filled here.
lang::Node* FillHole(Builder& builder, std::string_view name, Builder::Arguments arguments);

}  // namespace crankcase::fuzz
