#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "fuzz/reduce/names.h"
#include "fuzz/reduce/reducers.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {
namespace {

using lang::Ast;
using lang::Node;
using enum lang::NodeKind;

// A copy of the function's body with the call's arguments for its parameters.
Node* Instantiate(Ast& ast, const Node* function, const Node* call) {
  Node* body = ast.Clone(function->body());
  const auto parameters = function->parameters()->elements();
  const auto arguments = call->arguments();
  std::vector<std::pair<Node*, const Node*>> uses;
  for (size_t i = 0; i < parameters.size(); ++i) {
    const Node* name = parameters[i];
    const Node* value = i < arguments.size() ? arguments[i] : ast.Identifier("undefined");
    if (name->kind == kDefault) {
      if (i >= arguments.size()) value = name->value();
      name = name->target();
    } else if (name->kind == kRest) {
      value = ast.Make(kArray, arguments.subspan(std::min(i, arguments.size())));
      name = name->target();
    }
    if (value->kind == kSpread) value = ast.Make(kIndex, {value->value(), ast.Number(0)});
    for (Node* use : FindUses(body, name->name)) uses.emplace_back(use, value);
  }
  for (const auto& [use, value] : uses) *use = *ast.Clone(value);
  return body;
}

// The innermost statement that holds `call`.
Node* StatementOf(Node* root, const Node* call) {
  std::vector<std::pair<Node*, Node*>> pending = {{root, nullptr}};
  while (pending.back().first != call) {
    const auto [node, statement] = pending.back();
    pending.pop_back();
    // A declaration in the head of a loop is no place for a block.
    const bool in_head = lang::IsVariableDeclaration(node->kind) && statement != nullptr &&
                         lang::IsLoop(statement->kind);
    for (Node* child : node->children) {
      pending.emplace_back(child, lang::IsStatement(node->kind) && !in_head ? node : statement);
    }
  }
  return pending.back().second;
}

// The call becomes the returned value, and the rest of the body goes before its statement.
void InlineCall(Reduction& reduction, const Node* function, Node* call) {
  Ast& ast = reduction.ast();
  Node* body = Instantiate(ast, function, call);
  const Node* result = ast.Identifier("undefined");
  if (call->kind == kNew) {
    // A constructor becomes a literal of the fields that it stores.
    Node* literal = ast.Make(kObject);
    for (const Node* statement : body->children) {
      const Node* store = statement->kind == kExpression ? statement->expression() : statement;
      if (store->kind != kAssign || store->target()->kind != kMember) continue;
      literal->children.push_back(
          ast.Make(kProperty, {ast.String(store->target()->name), store->value()}));
    }
    reduction.Replace(call, literal);
    return;
  }
  if (!body->children.empty() && body->children.back()->kind == kReturn) {
    if (!body->children.back()->value()->empty()) result = body->children.back()->value();
    body->children.pop_back();
  }
  Node* statement = body->children.empty() ? nullptr : StatementOf(reduction.program(), call);
  reduction.Replace(call, result);
  if (statement == nullptr) return;
  Node* moved = ast.Make(kEmpty);
  *moved = *statement;
  body->children.push_back(moved);
  reduction.Replace(statement, body);
}

// `declaration` is a function declaration, or a variable declaration of one function.
void InlineDeclaration(Reduction& reduction, Node* declaration, const Node* original,
                       std::string_view name) {
  if (!FindUses(declaration, name).empty()) return;
  const Node* function = reduction.ast().Clone(original);
  reduction.Replace(declaration, reduction.ast().Empty());
  const std::vector<Node*> calls = FindCalls(reduction.program(), name);
  // Inner calls first, so that each is still in the tree when its turn comes.
  for (size_t i = calls.size(); i-- > 0;) InlineCall(reduction, function, calls[i]);
  lang::Walk(reduction.program(), [&](Node* node) {
    if (node->kind == kExpression && node->expression()->kind == kNative &&
        !FindUses(node, name).empty()) {
      reduction.Replace(node, reduction.ast().Empty());
    }
    return true;
  });
  reduction.Commit();
}

}  // namespace

void InlineCalls(Reduction& reduction) {
  reduction.ForEachNode([&](Node* node) {
    if (node->kind == kFunctionDeclaration) InlineDeclaration(reduction, node, node, node->name);
    if (!lang::IsVariableDeclaration(node->kind) || node->declarators().size() != 1) return;
    Node* declarator = node->declarators().front();
    if (const Node* function = GetBoundFunction(declarator)) {
      InlineDeclaration(reduction, node, function, declarator->target()->name);
    }
  });
  // Inlining moves statements about, so each success starts a new search.
  for (size_t failures = 0; !reduction.stopped();) {
    std::vector<Node*> calls;
    reduction.ForEachNode([&](Node* node) {
      if (node->kind == kCall && lang::IsFunction(node->callee()->kind)) calls.push_back(node);
    });
    if (failures >= calls.size()) return;
    InlineCall(reduction, calls[failures]->callee(), calls[failures]);
    if (!reduction.Commit()) ++failures;
  }
}

}  // namespace crankcase::fuzz
