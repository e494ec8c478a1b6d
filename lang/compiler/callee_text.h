// Short source text of a callee, for messages such as "o.f is not a function".
#pragma once

#include <string>

#include "lang/syntax/ast.h"

namespace crankcase::lang {

// Empty if `callee` is not a short chain of names, indices and calls.
std::string FormatCallee(const Node* callee);

}  // namespace crankcase::lang
