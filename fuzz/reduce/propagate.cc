#include <cstddef>
#include <string_view>

#include "fuzz/reduce/names.h"
#include "fuzz/reduce/reducers.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/operators.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using enum lang::NodeKind;

// `var x = e; f(x);` becomes `f(e);`.
void PropagateDeclarators(Reduction& reduction, Node* scope, Node* statement) {
  for (size_t i = statement->children.size(); i-- > 0;) {
    const Node* declarator = statement->children[i];
    if (declarator->target()->kind != kIdentifier) continue;
    const Node* value = declarator->value();
    auto& declarators = reduction.Edit(statement)->children;
    declarators.erase(declarators.begin() + i);
    if (declarators.empty()) statement->kind = kEmpty;
    Substitute(reduction, scope, declarator->target()->name,
               value->empty() ? reduction.ast().Identifier("undefined") : value);
    reduction.Commit();
  }
}

// `x = e; f(x);` becomes `f(e);`.
void PropagateAssignment(Reduction& reduction, Node* list, size_t index) {
  const Node* assignment = list->statements()[index]->expression();
  if (assignment->kind != kAssign || assignment->target()->kind != kIdentifier) return;
  const std::string_view name = assignment->target()->name;
  const Node* value = assignment->op == lang::Operator::kNone
                          ? assignment->value()
                          : reduction.ast().Make(kBinary, assignment->op,
                                                 {assignment->target(), assignment->value()});
  auto& statements = reduction.Edit(list)->children;
  statements.erase(statements.begin() + index);
  for (Node* later : list->statements().subspan(index)) Substitute(reduction, later, name, value);
  reduction.Commit();
}

// `var o = {}; o.p = e;` becomes `var o = {p: e};`.
void FoldIntoLiteral(Reduction& reduction, Node* list, size_t index) {
  const Node* store = list->statements()[index]->expression();
  const Node* before = list->statements()[index - 1];
  if (store->kind != kAssign || store->target()->kind != kMember ||
      !lang::IsVariableDeclaration(before->kind))
    return;
  const Node* declarator = before->declarators().back();
  Node* literal = declarator->value();
  if (literal->kind != kObject || store->target()->object()->name != declarator->target()->name)
    return;
  lang::Ast& ast = reduction.ast();
  reduction.Edit(literal)->children.push_back(
      ast.Make(kProperty, {ast.String(store->target()->name), store->value()}));
  auto& statements = reduction.Edit(list)->children;
  statements.erase(statements.begin() + index);
  reduction.Commit();
}

}  // namespace

void PropagateValues(Reduction& reduction) {
  reduction.ForEachNode([&](Node* list) {
    if (list->kind != kProgram && list->kind != kBlock) return;
    for (size_t i = list->statements().size(); i-- > 0 && !reduction.stopped();) {
      const size_t count = list->statements().size();
      Node* statement = list->statements()[i];
      if (lang::IsVariableDeclaration(statement->kind))
        PropagateDeclarators(reduction, list, statement);
      if (statement->kind != kExpression) continue;
      PropagateAssignment(reduction, list, i);
      if (i > 0 && list->statements().size() == count) FoldIntoLiteral(reduction, list, i);
    }
  });
}

}  // namespace crankcase::fuzz
