// The syntax tree: one node type, so that generators, mutators and reducers can walk, clone and
// splice it without knowing every kind. node_kinds.h lists each kind's children. A child is never
// null; an absent part is a kEmpty node. Parentheses are the printer's business.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory_resource>
#include <span>
#include <string_view>
#include <vector>

#include "lang/base/arena.h"
#include "lang/base/natives.h"
#include "lang/base/position.h"
#include "lang/syntax/node_kinds.h"  // IWYU pragma: export
#include "lang/syntax/operators.h"

namespace crankcase::lang {

// Aborts: a node of `kind` was asked for a slot that it does not have.
[[noreturn]] void FailMissingSlot(NodeKind kind, Slot slot);

struct Node {
  Node(NodeKind node_kind, Arena* arena) : kind(node_kind), children(arena) {}

  bool empty() const { return kind == NodeKind::kEmpty; }

  // The fixed slots. Each gives a `Node*&`, which can be assigned unless this node is const.
  auto& alternate(this auto& self) { return self.GetSlot(Slot::kAlternate); }
  auto& body(this auto& self) { return self.GetSlot(Slot::kBody); }
  auto& callee(this auto& self) { return self.GetSlot(Slot::kCallee); }
  auto& consequent(this auto& self) { return self.GetSlot(Slot::kConsequent); }
  auto& expression(this auto& self) { return self.GetSlot(Slot::kExpression); }
  auto& finalizer(this auto& self) { return self.GetSlot(Slot::kFinalizer); }
  auto& handler(this auto& self) { return self.GetSlot(Slot::kHandler); }
  auto& init(this auto& self) { return self.GetSlot(Slot::kInit); }
  auto& key(this auto& self) { return self.GetSlot(Slot::kKey); }
  auto& left(this auto& self) { return self.GetSlot(Slot::kLeft); }
  auto& object(this auto& self) { return self.GetSlot(Slot::kObject); }
  auto& operand(this auto& self) { return self.GetSlot(Slot::kOperand); }
  auto& options(this auto& self) { return self.GetSlot(Slot::kOptions); }
  auto& parameters(this auto& self) { return self.GetSlot(Slot::kParameters); }
  auto& quasi(this auto& self) { return self.GetSlot(Slot::kQuasi); }
  auto& right(this auto& self) { return self.GetSlot(Slot::kRight); }
  auto& specifier(this auto& self) { return self.GetSlot(Slot::kSpecifier); }
  auto& superclass(this auto& self) { return self.GetSlot(Slot::kSuperclass); }
  auto& target(this auto& self) { return self.GetSlot(Slot::kTarget); }
  auto& test(this auto& self) { return self.GetSlot(Slot::kTest); }
  auto& text(this auto& self) { return self.GetSlot(Slot::kText); }
  auto& update(this auto& self) { return self.GetSlot(Slot::kUpdate); }
  auto& value(this auto& self) { return self.GetSlot(Slot::kValue); }

  // The list, under the name that this kind gives it: a span of `Node*`.
  auto arguments(this auto& self) { return self.GetList(Slot::kArguments); }
  auto cases(this auto& self) { return self.GetList(Slot::kCases); }
  auto declarators(this auto& self) { return self.GetList(Slot::kDeclarators); }
  auto elements(this auto& self) { return self.GetList(Slot::kElements); }
  auto members(this auto& self) { return self.GetList(Slot::kMembers); }
  auto spans(this auto& self) { return self.GetList(Slot::kSpans); }
  auto statements(this auto& self) { return self.GetList(Slot::kStatements); }

  // For code that handles every kind alike.
  bool HasSlot(Slot slot) const {
    return GetKindInfo(kind).indices[static_cast<size_t>(slot)] >= 0;
  }
  size_t GetSlotIndex(Slot slot) const {
    const int8_t index = GetKindInfo(kind).indices[static_cast<size_t>(slot)];
    if (index < 0) FailMissingSlot(kind, slot);
    return static_cast<uint8_t>(index);
  }
  Node*& GetSlot(Slot slot) { return children[GetSlotIndex(slot)]; }
  Node* const& GetSlot(Slot slot) const { return children[GetSlotIndex(slot)]; }
  std::span<Node*> GetList(Slot slot) { return std::span(children).subspan(GetSlotIndex(slot)); }
  std::span<Node* const> GetList(Slot slot) const {
    return std::span(children).subspan(GetSlotIndex(slot));
  }
  // The index in `children` at which the list starts.
  size_t GetListStart() const { return GetKindInfo(kind).fixed_count; }
  // What `children[index]` may hold.
  Category GetCategory(size_t index) const {
    return GetKindInfo(kind).categories[std::min(index, GetListStart())];
  }

  NodeKind kind;
  Operator op = Operator::kNone;
  Native native = Native::kOptimizeOsr;
  // Its own body starts with "use strict". The directive is not among the children. Strictness
  // that is inherited, or that a class implies, is not recorded.
  bool strict : 1 = false;
  // It stood in parentheses. `(f) = function() {}` does not name the function.
  bool parenthesized : 1 = false;
  bool is_async : 1 = false;
  bool is_generator : 1 = false;
  bool is_static : 1 = false;
  // The link is written with `?.`.
  bool optional : 1 = false;
  // `{x}`. It matters only to the printer, and in that `{__proto__}` is an ordinary property.
  bool shorthand : 1 = false;
  // `x => value`, whose body holds one kReturn. It matters only to the printer.
  bool concise : 1 = false;
  // The cooked value is undefined. Only in a tagged template.
  bool invalid_escape : 1 = false;
  Position position;
  // For a parsed function or class: the bytes of the normalized source that toString gives.
  // A method's or an accessor's range is on its kFunction.
  uint32_t source_begin = 0;
  uint32_t source_end = 0;
  // Free for whoever walks the tree to annotate it; 0 in a new or cloned node.
  int32_t mark = 0;
  double number = 0;
  std::string_view name;  // UTF-8.
  std::u16string_view string;
  // The fixed slots and then the list, in source order. Code that depends on the kind uses the
  // accessors above.
  std::pmr::vector<Node*> children;
};

// Makes and owns nodes. All text that is passed in is copied. Children are given in source order.
class Ast {
 public:
  using Children = std::initializer_list<Node*>;

  Node* Make(NodeKind kind, Children children = {});
  Node* Make(NodeKind kind, std::span<Node* const> children);
  Node* Make(NodeKind kind, Operator op, Children children);
  Node* Named(NodeKind kind, std::string_view name, Children children = {});

  Node* Empty() { return Make(NodeKind::kEmpty); }
  Node* Number(double value);
  Node* String(std::u16string_view value);
  Node* String(std::string_view utf8);
  Node* Identifier(std::string_view name) { return Named(NodeKind::kIdentifier, name); }
  Node* NativeCall(Native native, Children arguments = {});
  // `var name = value`, or the same with kLet or kConst. `value` may be kEmpty.
  Node* MakeDeclaration(NodeKind kind, std::string_view name, Node* value);

  // A deep copy, which needs nothing of the Ast that `node` came from.
  Node* Clone(const Node* node);

  Arena& arena() { return arena_; }

 private:
  Arena arena_;
};

// Calls `visit(node)` on `root` and all below it, in source order, skipping
// the children of a node for which it returns false. Chains of `+` or `else if`
// make a tree arbitrarily deep: this walk, Clone and Print bear that, and a
// recursive walk should check Height first.
template <typename NodeType, typename Visit>
void Walk(NodeType* root, Visit visit) {
  constexpr size_t kUsualPending = 64;
  std::vector<NodeType*> pending;
  pending.reserve(kUsualPending);
  pending.push_back(root);
  while (!pending.empty()) {
    NodeType* node = pending.back();
    pending.pop_back();
    if (!visit(node)) continue;
    for (size_t i = node->children.size(); i-- > 0;) pending.push_back(node->children[i]);
  }
}

// Calls `visit(identifier)` on each kIdentifier that `node` declares or assigns, in source order.
// `node` is an identifier, a pattern or a part of one, kParameters, kDeclarator, a variable
// declaration or kEmpty.
template <typename NodeType, typename Visit>
void ForEachBoundName(NodeType* node, const Visit& visit) {
  if (node->kind == NodeKind::kIdentifier) {
    visit(node);
  } else if (IsPattern(node->kind) || IsVariableDeclaration(node->kind) ||
             node->kind == NodeKind::kParameters) {
    for (NodeType* child : node->children) ForEachBoundName(child, visit);
  } else if (!IsExpression(node->kind) && node->HasSlot(Slot::kTarget)) {
    ForEachBoundName<NodeType>(node->target(), visit);
  }
}

// Whether a member of an object literal is `__proto__: value`.
inline bool SetsPrototype(const Node* member) {
  return member->kind == NodeKind::kProperty && !member->shorthand &&
         member->key()->string == u"__proto__";
}

// Whether a member of a class is its constructor.
inline bool IsConstructor(const Node* member) {
  return member->kind == NodeKind::kMethod && !member->is_static &&
         member->key()->string == u"constructor";
}

// The kFunction of the class's constructor, or null if it has the default one.
Node* FindConstructor(const Node* class_node);

// Whether every parameter of `function` is a plain identifier.
bool HasSimpleParameters(const Node* function);

// Whether the left operand of a kBinary node continues its chain: a run of one
// logical operator, or of any others. Nesting limits do not count these links.
bool ContinuesChain(const Node* binary);

size_t CountNodes(const Node* root);
size_t Height(const Node* root);
// Same structure, names and values. Positions, marks and notation (parentheses, shorthand,
// concise bodies) do not count.
bool SameTree(const Node* left, const Node* right);

}  // namespace crankcase::lang
