#include <cstddef>
#include <vector>

#include "fuzz/reduce/reducers.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::Slot;
using enum lang::NodeKind;

// Whether child `index` is a value, rather than a name, a key, or a variable that is assigned or
// called.
bool IsValue(const Node* parent, size_t index) {
  const Node* child = parent->children[index];
  if (!lang::IsExpression(child->kind) || parent->kind == kNative) return false;
  switch (parent->GetCategory(index)) {
    case lang::Category::kKey:
    case lang::Category::kFixed:
    case lang::Category::kBinding:
    case lang::Category::kForTarget:
      return false;
    case lang::Category::kAssignmentTarget:
    case lang::Category::kPatternPart:
      return child->kind != kIdentifier;
    default:
      return child->kind != kIdentifier || !parent->HasSlot(Slot::kCallee) ||
             child != parent->callee();
  }
}

// The expression that a member, a spread or a template's span holds; otherwise `part` itself.
Node* GetHeldValue(Node* part) {
  if (part->kind == kTemplateSpan) return part->expression();
  const bool holds_value =
      part->kind == kSpread || (part->kind >= kProperty && part->kind <= kField);
  return holds_value ? part->value() : part;
}

// `a.pop()` becomes `a[0]`, and `f.call(o, x)` becomes `f(x)`.
void AddCallAlternatives(lang::Ast& ast, const Node* call, std::vector<Node*>& found) {
  const Node* callee = call->callee();
  if (callee->kind != kMember) return;
  if (call->arguments().empty() && (callee->name == "pop" || callee->name == "shift")) {
    found.push_back(ast.Make(kIndex, {callee->object(), ast.Number(0)}));
  }
  if (!call->arguments().empty() && callee->name == "call") {
    found.push_back(ast.Make(kCall, call->arguments()));
    found.back()->callee() = callee->object();
  }
}

std::vector<Node*> CollectAlternatives(lang::Ast& ast, const Node* parent, size_t index) {
  const Node* node = parent->children[index];
  std::vector<Node*> found;
  // Without its test a loop would not end, and a case would be another kind of clause.
  if (parent->GetCategory(index) == lang::Category::kOptionalExpression &&
      !parent->HasSlot(Slot::kTest)) {
    found.push_back(ast.Empty());
  }
  if (lang::IsLiteral(node->kind)) return found;
  const bool is_used = parent->kind != kExpression;
  if (is_used) found.push_back(ast.Number(0));
  for (Node* child : node->children) {
    Node* part = GetHeldValue(child);
    if (lang::IsExpression(part->kind) && (is_used || !part->children.empty()))
      found.push_back(part);
  }
  // `[a, b][1]` becomes `b`, and `({p: a}).p` becomes `a`.
  if (node->kind == kIndex || node->kind == kMember) {
    const Node* literal = node->object();
    for (Node* item : literal->children) {
      if (literal->kind == kArray && !item->empty()) found.push_back(GetHeldValue(item));
      if (item->kind == kProperty) found.push_back(item->value());
    }
  }
  if (is_used) found.push_back(ast.Number(1));
  if (node->kind == kNew || node->kind == kCall || lang::IsFunction(node->kind) ||
      node->kind == kClass) {
    found.push_back(ast.Make(kObject));
  }
  if (node->kind == kTemplate) found.push_back(ast.String(node->text()->string));
  if (node->kind == kCall) AddCallAlternatives(ast, node, found);
  return found;
}

}  // namespace

void SimplifyExpressions(Reduction& reduction) {
  reduction.ForEachNode([&](Node* parent) {
    for (size_t i = 0; i < parent->children.size();) {
      bool changed = false;
      if (IsValue(parent, i)) {
        for (const Node* alternative : CollectAlternatives(reduction.ast(), parent, i)) {
          changed = reduction.TryReplace(parent->children[i], alternative);
          if (changed) break;
        }
      }
      if (!changed) ++i;
    }
  });
}

}  // namespace crankcase::fuzz
