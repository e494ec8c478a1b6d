#include "lang/syntax/ast.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/log/log.h"
#include "lang/base/natives.h"
#include "lang/syntax/operators.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

bool SameFields(const Node& left, const Node& right) {
  return left.kind == right.kind && left.op == right.op && left.native == right.native &&
         left.strict == right.strict && left.is_async == right.is_async &&
         left.is_generator == right.is_generator && left.is_static == right.is_static &&
         left.optional == right.optional && left.invalid_escape == right.invalid_escape &&
         std::bit_cast<uint64_t>(left.number) == std::bit_cast<uint64_t>(right.number) &&
         left.name == right.name && left.string == right.string &&
         left.children.size() == right.children.size();
}

}  // namespace

void FailMissingSlot(NodeKind kind, Slot slot) {
  LOG(FATAL) << "NodeKind " << int{std::to_underlying(kind)} << " has no Slot "
             << int{std::to_underlying(slot)};
}

Node* Ast::Make(NodeKind kind, std::span<Node* const> children) {
  Node* node = arena_.New<Node>(kind, &arena_);
  if (!children.empty()) node->children.assign(children.begin(), children.end());
  return node;
}

Node* Ast::Make(NodeKind kind, Children children) {
  return Make(kind, std::span(children.begin(), children.size()));
}

Node* Ast::Make(NodeKind kind, Operator op, Children children) {
  Node* node = Make(kind, children);
  node->op = op;
  return node;
}

Node* Ast::Named(NodeKind kind, std::string_view name, Children children) {
  Node* node = Make(kind, children);
  node->name = arena_.Copy(name);
  return node;
}

Node* Ast::Number(double value) {
  Node* node = Make(NodeKind::kNumber);
  node->number = value;
  return node;
}

Node* Ast::String(std::u16string_view value) {
  Node* node = Make(NodeKind::kString);
  node->string = arena_.Copy(value);
  return node;
}

Node* Ast::String(std::string_view utf8) { return String(ToUtf16(utf8)); }

Node* Ast::NativeCall(Native native, Children arguments) {
  Node* node = Make(NodeKind::kNative, arguments);
  node->native = native;
  node->name = NativeName(native);
  return node;
}

Node* Ast::MakeDeclaration(NodeKind kind, std::string_view name, Node* value) {
  return Make(kind, {Make(NodeKind::kDeclarator, {Identifier(name), value})});
}

Node* Ast::Clone(const Node* node) {
  const auto copy = [this](const Node* original) {
    Node* clone = Make(original->kind);
    *clone = *original;  // The children keep the clone's own allocator.
    clone->mark = 0;
    clone->name = arena_.Copy(original->name);
    clone->string = arena_.Copy(original->string);
    return clone;
  };
  Node* root = copy(node);
  Walk(root, [&](Node* parent) {
    for (Node*& child : parent->children) child = copy(child);
    return true;
  });
  return root;
}

Node* FindConstructor(const Node* class_node) {
  for (Node* member : class_node->members()) {
    if (IsConstructor(member)) return member->value();
  }
  return nullptr;
}

bool HasSimpleParameters(const Node* function) {
  return std::ranges::all_of(function->parameters()->elements(), [](const Node* parameter) {
    return parameter->kind == NodeKind::kIdentifier;
  });
}

bool ContinuesChain(const Node* binary) {
  const Node* left = binary->left();
  return left->kind == NodeKind::kBinary &&
         (left->op == binary->op || (!IsLogical(left->op) && !IsLogical(binary->op)));
}

size_t CountNodes(const Node* root) {
  size_t count = 0;
  Walk(root, [&](const Node*) {
    ++count;
    return true;
  });
  return count;
}

size_t Height(const Node* root) {
  size_t height = 0;
  std::vector<std::pair<const Node*, size_t>> pending = {{root, 1}};
  while (!pending.empty()) {
    const auto [node, level] = pending.back();
    pending.pop_back();
    height = std::max(height, level);
    for (const Node* child : node->children) pending.emplace_back(child, level + 1);
  }
  return height;
}

bool SameTree(const Node* left, const Node* right) {
  std::vector<std::pair<const Node*, const Node*>> pending = {{left, right}};
  while (!pending.empty()) {
    const auto [a, b] = pending.back();
    pending.pop_back();
    if (!SameFields(*a, *b) || SetsPrototype(a) != SetsPrototype(b)) return false;
    for (size_t i = 0; i < a->children.size(); ++i) {
      pending.emplace_back(a->children[i], b->children[i]);
    }
  }
  return true;
}

}  // namespace crankcase::lang
