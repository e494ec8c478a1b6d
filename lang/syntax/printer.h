// From a syntax tree to tidy JavaScript, a statement to a line. The text
// parses back to the same tree, but for signs and braces that it had to add.
#pragma once

#include <string>

#include "lang/syntax/ast.h"

namespace crankcase::lang {

// Prints a program, a statement (both end in a newline) or an expression.
std::string Print(const Node* node);

}  // namespace crankcase::lang
