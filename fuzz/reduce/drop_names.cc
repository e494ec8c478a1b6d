#include <algorithm>
#include <ranges>
#include <vector>

#include "fuzz/reduce/reducers.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/name_resolution.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using enum lang::NodeKind;

// Removes the variable's declarations. Its uses go with their statements, or turn into 0.
void Drop(Reduction& reduction, const lang::NameResolution& resolution,
          const lang::ResolvedVariable& variable, bool with_statements) {
  const auto mentions = [&](const Node* root) {
    bool found = false;
    lang::Walk(root, [&](const Node* node) {
      found |= node->name == variable.name && resolution.Find(node) == &variable;
      return !found;
    });
    return found;
  };
  const auto declares = [&](const Node* item) {
    return resolution.Find(item->kind == kDeclarator ? item->target() : item) == &variable;
  };
  const auto is_dropped = [&](const Node* item) {
    if (lang::IsVariableDeclaration(item->kind))
      return std::ranges::all_of(item->declarators(), declares);
    if (item->kind != kExpression) return !lang::IsExpression(item->kind) && declares(item);
    const Node* value = item->expression();
    return (value->kind == kAssign && mentions(value->target())) ||
           ((with_statements || value->kind == kNative) && mentions(item));
  };
  lang::Walk(reduction.program(), [&](Node* node) {
    const bool is_list =
        node->HasSlot(lang::Slot::kStatements) ||
        (lang::IsVariableDeclaration(node->kind) && node->declarators().size() > 1);
    if (is_list && std::ranges::any_of(node->children, is_dropped)) {
      std::erase_if(reduction.Edit(node)->children, is_dropped);
    }
    return true;
  });
  for (Node* use : variable.occurrences) {
    if (!resolution.IsDeclaration(use)) reduction.Replace(use, reduction.ast().Number(0));
  }
}

bool IsDeclaredByStatement(const lang::ResolvedVariable& variable) {
  return variable.declaration != nullptr && lang::IsStatement(variable.declared_by);
}

}  // namespace

void DropNames(Reduction& reduction) {
  // Dropping one variable does not change what the remaining names refer to.
  const lang::NameResolution resolution(reduction.program());
  // First the globals, each of which may take many other names with it.
  for (const bool is_global : {true, false}) {
    for (const lang::ResolvedVariable& variable : std::views::reverse(resolution.variables())) {
      if (variable.is_global != is_global || !IsDeclaredByStatement(variable)) continue;
      for (const bool with_statements : {true, false}) {
        if (reduction.stopped()) return;
        Drop(reduction, resolution, variable, with_statements);
        if (reduction.Commit()) break;
      }
    }
  }
}

}  // namespace crankcase::fuzz
