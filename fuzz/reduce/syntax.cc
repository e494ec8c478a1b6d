#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "fuzz/reduce/reducers.h"
#include "lang/syntax/ambiguity.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/operators.h"
#include "lang/text/unicode.h"

namespace crankcase::fuzz {
namespace {

using lang::Ast;
using lang::Node;
using lang::NodeKind;
using enum lang::NodeKind;

// A node with the same children and name.
Node* CopyWithKind(Ast& ast, const Node* node, NodeKind kind) {
  Node* copy = ast.Make(kind);
  *copy = *node;
  copy->kind = kind;
  return copy;
}

Node* MakeAccess(Ast& ast, Node* object, Node* key) {
  if (lang::IsPlainKey(key->string)) return ast.Named(kMember, lang::ToUtf8(key->string), {object});
  return ast.Make(kIndex, {object, key->kind == kComputedKey ? key->expression() : key});
}

// `[a, b] = v` becomes `a = v[0]` or `b = v[1]`. `node` is a declarator or an assignment.
void AddPatternAlternatives(Ast& ast, Node* node, std::vector<Node*>& found) {
  const std::span<Node* const> parts = node->target()->children;
  for (size_t i = 0; i < parts.size() && !node->value()->empty(); ++i) {
    Node* target = parts[i];
    Node* value = node->value();
    if (target->empty()) continue;
    if (target->kind == kRest) {
      target = target->target();
    } else if (target->kind == kPatternProperty) {
      value = MakeAccess(ast, value, target->key());
      target = target->target();
    } else {
      value = MakeAccess(ast, value, ast.Number(static_cast<double>(i)));
    }
    if (target->kind == kDefault) {
      found.push_back(ast.Make(node->kind, {target->target(), target->value()}));
      target = target->target();
    }
    found.push_back(ast.Make(node->kind, {target, value}));
  }
}

// A class of no more than a constructor becomes that function.
void AddClassAlternatives(Ast& ast, const Node* node, std::vector<Node*>& found) {
  const Node* constructor = lang::FindConstructor(node);
  if (constructor == nullptr || node->members().size() > 1) return;
  found.push_back(
      CopyWithKind(ast, constructor, node->kind == kClass ? kFunction : kFunctionDeclaration));
  found.back()->name = node->name;
}

// `a?.b.c` becomes `a.b.c`.
Node* MakeChainPlain(Ast& ast, const Node* chain) {
  Node* plain = ast.Clone(chain->expression());
  for (Node* link = plain; lang::IsPropertyReference(link->kind) || link->kind == kCall;
       link = link->children.front()) {
    link->optional = false;
  }
  return plain;
}

std::vector<Node*> CollectAlternatives(Ast& ast, Node* node) {
  std::vector<Node*> found;
  if (node->is_async || node->is_generator) {
    Node* plain = found.emplace_back(CopyWithKind(ast, node, node->kind));
    plain->is_async = plain->is_generator = false;
  }
  switch (node->kind) {
    case kLet:
    case kConst:
      return {CopyWithKind(ast, node, kVar)};
    case kArrow:
      found.push_back(CopyWithKind(ast, node, kFunction));
      break;
    case kMethod:
      return {CopyWithKind(ast, node, kProperty)};
    case kComputedKey:
      if (node->expression()->kind == kString || node->expression()->kind == kNumber)
        return {node->expression()};
      return {ast.String("p")};
    case kOptionalChain:
      return {MakeChainPlain(ast, node)};
    case kSpread:
      return {node->value()};
    case kDefault:
    case kRest:
      return {node->target()};
    case kSuperMember:
      return {MakeAccess(ast, ast.Make(kThis), node->key())};
    case kClass:
    case kClassDeclaration:
      AddClassAlternatives(ast, node, found);
      break;
    case kDeclarator:
    case kAssign:
      if (lang::IsPattern(node->target()->kind)) AddPatternAlternatives(ast, node, found);
      break;
    default:
      break;
  }
  return found;
}

// `f(...[a, b])` becomes `f(a, b)`.
void SpliceSpreadLiterals(Reduction& reduction, Node* list) {
  for (size_t i = list->children.size(); i-- > 0;) {
    const Node* item = list->children[i];
    if (item->kind != kSpread || item->value()->kind != (list->kind == kObject ? kObject : kArray))
      continue;
    auto& items = reduction.Edit(list)->children;
    items.insert_range(items.erase(items.begin() + i), item->value()->children);
    reduction.Commit();
  }
}

// `#x` becomes `x` throughout the class.
void MakeMemberPublic(Reduction& reduction, Node* class_node, std::string_view name) {
  Ast& ast = reduction.ast();
  const std::string_view public_name = name.substr(1);
  lang::Walk(class_node, [&](Node* node) {
    if (node->name != name) return true;
    if (node->kind == kPrivateName) {
      reduction.Replace(node, ast.String(public_name));
    } else if (node->kind == kPrivateIn) {
      reduction.Replace(
          node, ast.Make(kBinary, lang::Operator::kIn, {ast.String(public_name), node->object()}));
    } else if (node->kind == kPrivateMember) {
      reduction.Edit(node)->kind = kMember;
      node->name = public_name;
    }
    return true;
  });
  reduction.Commit();
}

}  // namespace

void SimplifySyntax(Reduction& reduction) {
  reduction.ForEachNode([&](Node* node) {
    for (Node* child : node->children) {
      // A member can be replaced only by another kind of member, and a class has no properties.
      if (node->HasSlot(lang::Slot::kMembers) && (node->kind != kObject || child->kind != kMethod))
        continue;
      for (const Node* alternative : CollectAlternatives(reduction.ast(), child)) {
        if (reduction.TryReplace(child, alternative)) break;
      }
    }
    SpliceSpreadLiterals(reduction, node);
    if (!lang::IsClass(node->kind)) return;
    for (const Node* member : node->members()) {
      if (member->kind != kStaticBlock && member->key()->kind == kPrivateName) {
        MakeMemberPublic(reduction, node, member->key()->name);
      }
    }
  });
}

}  // namespace crankcase::fuzz
