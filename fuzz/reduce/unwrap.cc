#include <cstddef>
#include <vector>

#include "fuzz/reduce/reducers.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {
namespace {

using lang::Ast;
using lang::Node;
using enum lang::NodeKind;

Node* AsStatement(Ast& ast, Node* node) {
  return lang::IsExpression(node->kind) ? ast.Make(kExpression, {node}) : node;
}

// The body run once, after what sets up the loop.
Node* FirstIteration(Ast& ast, Node* loop) {
  if (loop->kind == kWhile || loop->kind == kDoWhile) return loop->body();
  Node* setup = loop->kind == kFor ? loop->init() : loop->target();
  // A plain `var` or reference of a for-in loop needs no value.
  if (loop->kind == kForOf ||
      (loop->kind == kForIn && setup->kind != kVar && !lang::IsExpression(setup->kind))) {
    Node* first =
        loop->kind == kForIn ? ast.String("0") : ast.Make(kIndex, {loop->object(), ast.Number(0)});
    setup = lang::IsVariableDeclaration(setup->kind)
                ? ast.Make(setup->kind,
                           {ast.Make(kDeclarator, {setup->declarators().front()->target(), first})})
                : ast.Make(kAssign, {setup, first});
  }
  return ast.Make(kBlock, {AsStatement(ast, setup), loop->body()});
}

// As statements: the bodies, returned values, initializers and keys of a function or class.
std::vector<Node*> CollectHeldCode(Ast& ast, Node* root) {
  std::vector<Node*> found;
  lang::Walk(root, [&](Node* node) {
    if (node->kind == kField || node->kind == kDefault)
      found.push_back(AsStatement(ast, node->value()));
    if (node->kind == kComputedKey) found.push_back(AsStatement(ast, node->expression()));
    if (node->kind != kBlock) return true;
    found.push_back(node);
    if (!node->statements().empty() && node->statements().back()->kind == kReturn) {
      Node* block = found.emplace_back(ast.Make(kBlock, node->statements()));
      block->statements().back() = AsStatement(ast, node->statements().back()->value());
    }
    return false;
  });
  return found;
}

std::vector<Node*> CollectAlternatives(Ast& ast, Node* node) {
  std::vector<Node*> found;
  if (lang::IsLoop(node->kind)) found.push_back(FirstIteration(ast, node));
  if (node->kind == kForIn || node->kind == kForOf)
    found.append_range(CollectHeldCode(ast, node->target()));
  switch (node->kind) {
    case kIf:
      return {node->consequent(), node->alternate(), AsStatement(ast, node->test()),
              ast.Make(kIf, {node->test(), node->consequent(), ast.Empty()}),
              ast.Make(kIf, {node->test(), ast.Empty(), node->alternate()})};
    case kTry:
      found = {node->body(), ast.Make(kBlock, {node->body(), node->finalizer()}),
               ast.Make(kTry, {node->body(), node->handler(), ast.Empty()})};
      if (node->handler()->empty()) break;
      found.push_back(node->handler()->body());
      found.push_back(ast.Make(kTry, {node->body(), ast.Empty(), node->finalizer()}));
      break;
    case kSwitch:
      for (const Node* clause : node->cases()) {
        found.push_back(ast.Make(kBlock, clause->statements()));
        std::erase_if(found.back()->children, [](const Node* s) { return s->kind == kBreak; });
      }
      [[fallthrough]];
    case kReturn:
    case kThrow:
      found.push_back(AsStatement(ast, node->value()));
      break;
    case kWith:
    case kForOf:
      found.push_back(node->body());
      found.push_back(AsStatement(ast, node->object()));
      break;
    case kLabeled:
      return {node->body()};
    case kFunctionDeclaration:
    case kClassDeclaration:
      return CollectHeldCode(ast, node);
    case kExpression:
      if (lang::IsFunction(node->expression()->kind) || node->expression()->kind == kClass) {
        return CollectHeldCode(ast, node->expression());
      }
      break;
    case kVar:
    case kLet:
    case kConst:
      if (node->declarators().size() == 1)
        found.push_back(AsStatement(ast, node->declarators().front()->value()));
      break;
    default:
      break;
  }
  return found;
}

// Splices inner blocks into a list of statements.
void Flatten(Reduction& reduction, Node* list) {
  for (size_t i = list->children.size(); i-- > 0;) {
    const Node* inner = list->children[i];
    if (inner->kind != kBlock) continue;
    auto& items = reduction.Edit(list)->children;
    items.insert(items.erase(items.begin() + i), inner->children.begin(), inner->children.end());
    reduction.Commit();
  }
}

// `if (a) { b; }` becomes `if (a) b;`.
void DropBraces(Reduction& reduction, const Node* statement) {
  for (Node* body : statement->children) {
    if (body->kind == kBlock && body->children.size() == 1) {
      reduction.TryReplace(body, body->statements().front());
    }
  }
}

// `a = e; return x;` becomes `return e;`, which frees `x` and all that feeds it.
void ReturnEarlier(Reduction& reduction, Node* body) {
  if (body->children.empty() || body->children.back()->kind != kReturn) return;
  for (size_t i = 0; i + 1 < body->children.size(); ++i) {
    Node* statement = body->statements()[i];
    if (statement->kind != kExpression && !lang::IsVariableDeclaration(statement->kind)) continue;
    Node* value = statement->kind == kExpression ? statement->expression()
                                                 : statement->declarators().back()->value();
    auto& statements = reduction.Edit(body)->children;
    statements.resize(i);
    statements.push_back(reduction.ast().Make(kReturn, {value}));
    reduction.Commit();
  }
}

}  // namespace

void UnwrapStatements(Reduction& reduction) {
  reduction.ForEachNode([&](Node* node) {
    for (bool changed = true; changed;) {
      changed = false;
      for (const Node* alternative : CollectAlternatives(reduction.ast(), node)) {
        changed = reduction.TryReplace(node, alternative);
        if (changed) break;
      }
    }
    if (node->kind == kIf || lang::IsLoop(node->kind)) DropBraces(reduction, node);
    if (lang::IsFunction(node->kind)) ReturnEarlier(reduction, node->body());
  });
  reduction.ForEachNode([&](Node* node) {
    if (node->HasSlot(lang::Slot::kStatements)) {
      Flatten(reduction, node);
    }
  });
}

}  // namespace crankcase::fuzz
