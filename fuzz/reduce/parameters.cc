#include <cstddef>
#include <string_view>
#include <vector>

#include "fuzz/reduce/names.h"
#include "fuzz/reduce/reducers.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;

void EraseItem(Reduction& reduction, Node* list, size_t index) {
  auto& children = reduction.Edit(list)->children;
  children.erase(children.begin() + list->GetListStart() + index);
}

// The last call is the likeliest to show the bug, so its argument stays.
void DropParameter(Reduction& reduction, Node* function, std::string_view name, size_t index) {
  const Node* value = reduction.ast().Identifier("undefined");
  for (Node* call : FindCalls(reduction.program(), name)) {
    if (call->arguments().size() <= index) continue;
    value = call->arguments()[index];
    EraseItem(reduction, call, index);
  }
  const Node* parameter = function->parameters()->elements()[index];
  if (parameter->kind == lang::NodeKind::kDefault) parameter = parameter->target();
  EraseItem(reduction, function->parameters(), index);
  if (parameter->kind == lang::NodeKind::kIdentifier)
    Substitute(reduction, function, parameter->name, value);
  reduction.Commit();
}

}  // namespace

void DropParameters(Reduction& reduction) {
  reduction.ForEachNode([&](Node* node) {
    Node* function = GetBoundFunction(node);
    if (function == nullptr) return;
    for (size_t i = function->parameters()->elements().size(); i-- > 0;) {
      DropParameter(reduction, function,
                    node->kind == lang::NodeKind::kDeclarator ? node->target()->name : node->name,
                    i);
    }
  });
}

}  // namespace crankcase::fuzz
