// Tells which variable each name in a tree refers to, for tools that edit or inspect any program
// that parses. It ignores `with` and `eval`, and takes a function in a sloppy block for a `var`.
#pragma once

#include <cstddef>
#include <deque>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

struct ResolvedVariable {
  std::string_view name;
  size_t index = 0;  // In NameResolution::variables().
  // The first node that declares it: a kIdentifier, or a function or class. Null for an undeclared
  // global and for a function's `arguments`.
  Node* declaration = nullptr;
  // kVar, kLet, kConst, kParameters, kCatch or the kind of a function or class; otherwise kEmpty.
  NodeKind declared_by = NodeKind::kEmpty;
  // It is declared at the top level of the root, or nowhere.
  bool is_global = false;
  // Every node that has its name, declarations first.
  std::vector<Node*> occurrences;
};

class NameResolution {
 public:
  // `root` may be any node. The result describes the tree as it is now.
  explicit NameResolution(Node* root);

  // Declared ones in source order, then the others.
  const std::deque<ResolvedVariable>& variables() const { return variables_; }
  // For a kIdentifier, or a function or class with a name. Null for any other node.
  const ResolvedVariable* Find(const Node* node) const;
  bool IsDeclaration(const Node* node) const;

 private:
  class Resolver;
  struct Occurrence {
    const ResolvedVariable* variable;
    bool is_declaration;
  };

  std::deque<ResolvedVariable> variables_;
  absl::flat_hash_map<const Node*, Occurrence> occurrences_;
};

}  // namespace crankcase::lang
