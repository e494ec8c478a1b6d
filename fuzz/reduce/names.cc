#include "fuzz/reduce/names.h"

#include <set>
#include <string_view>
#include <vector>

#include "lang/syntax/ast.h"
#include "lang/syntax/name_resolution.h"

namespace crankcase::fuzz {

using lang::Node;
using enum lang::NodeKind;

std::vector<Node*> FindUses(Node* root, std::string_view name) {
  const lang::NameResolution resolution(root);
  std::vector<Node*> uses;
  for (const lang::ResolvedVariable& variable : resolution.variables()) {
    if (variable.is_global && variable.name == name) uses = variable.occurrences;
  }
  std::erase_if(uses, [&](const Node* node) { return resolution.IsDeclaration(node); });
  return uses;
}

std::vector<Node*> FindCalls(Node* root, std::string_view name) {
  std::vector<Node*> calls;
  lang::Walk(root, [&](Node* node) {
    if ((node->kind == kCall || node->kind == kNew) && node->callee()->kind == kIdentifier &&
        node->callee()->name == name) {
      calls.push_back(node);
    }
    return true;
  });
  return calls;
}

Node* GetBoundFunction(Node* node) {
  if (node->kind == kFunctionDeclaration) return node;
  return node->kind == kDeclarator && lang::IsFunction(node->value()->kind) ? node->value()
                                                                            : nullptr;
}

std::set<std::string_view> FindFreeNames(Node* program) {
  const lang::NameResolution resolution(program);
  std::set<std::string_view> names;
  for (const lang::ResolvedVariable& variable : resolution.variables()) {
    if (variable.is_global && variable.declaration == nullptr) names.insert(variable.name);
  }
  return names;
}

void Substitute(Reduction& reduction, Node* root, std::string_view name, const Node* value) {
  // `value` may itself be or hold one of the uses.
  const Node* original = reduction.ast().Clone(value);
  for (Node* use : FindUses(root, name)) reduction.Replace(use, reduction.ast().Clone(original));
}

}  // namespace crankcase::fuzz
