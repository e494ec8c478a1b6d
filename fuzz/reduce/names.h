// Finds and replaces the uses of a name, with regard to scopes.
#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "fuzz/reduce/reduction.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

// The identifiers that refer to what `name` means at the top level of `root`, declarations aside.
std::vector<lang::Node*> FindUses(lang::Node* root, std::string_view name);
// The calls and `new` expressions below `root` whose callee has that name, in any scope.
std::vector<lang::Node*> FindCalls(lang::Node* root, std::string_view name);
// The function that a declaration or declarator binds to its name, or null.
lang::Node* GetBoundFunction(lang::Node* node);

// The names that the program uses outside the scope of any declaration.
std::set<std::string_view> FindFreeNames(lang::Node* program);

// Replaces each result of FindUses by a copy of `value`.
void Substitute(Reduction& reduction, lang::Node* root, std::string_view name,
                const lang::Node* value);

}  // namespace crankcase::fuzz
