// Copies one rule's pattern, filling its holes from left to right. It follows
// the pattern's declarations, blocks, loops and functions in the scope.
#pragma once

#include "fuzz/generate/builder.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

// Loops nest no deeper than this, counting those of callers.
inline constexpr int kMostLoopDepth = 3;

// Null if a hole cannot be filled.
lang::Node* Instantiate(Builder& builder, const lang::Node* pattern, Builder::Arguments arguments);

}  // namespace crankcase::fuzz
