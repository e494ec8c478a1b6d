#include "fuzz/generate/variation.h"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <utility>

#include "fuzz/generate/variables.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;
using lang::Operator;

// The first and last operator of each family.
constexpr std::pair<Operator, Operator> kOperatorFamilies[] = {
    {Operator::kAdd, Operator::kMod},
    {Operator::kBitAnd, Operator::kShr},
    {Operator::kEqual, Operator::kStrictNotEqual},
    {Operator::kLess, Operator::kGreaterEqual},
    {Operator::kAnd, Operator::kOr},
    {Operator::kNegate, Operator::kNot},
    {Operator::kIncrement, Operator::kDecrement},
};

constexpr auto kUnaryMath =
    std::to_array<std::string_view>({"abs", "floor", "ceil", "round", "sqrt", "clz32"});
constexpr auto kBinaryMath = std::to_array<std::string_view>({"min", "max", "imul"});

bool VaryOperator(Builder& builder, Node* node) {
  for (const auto& [first, last] : kOperatorFamilies) {
    if (node->op < first || node->op > last) continue;
    auto other = static_cast<Operator>(
        builder.random().Between(static_cast<int>(first), static_cast<int>(last) - 1));
    if (other == node->op) other = last;
    if (builder.swarm().Avoids(lang::Info(other).spelling)) return false;
    node->op = other;
    return true;
  }
  return false;
}

bool VaryName(Builder& builder, Node* member, std::span<const std::string_view> family) {
  if (!std::ranges::contains(family, member->name)) return false;
  std::string_view other = builder.random().Pick(family);
  if (other == member->name) other = builder.random().Pick(family);
  if (builder.swarm().Avoids(other)) return false;
  member->name = other;
  return true;
}

// Replaces a variable by another of its type, which may be an alias of it.
Node* OtherVariable(Builder& builder, Node* node) {
  if (node->kind != NodeKind::kIdentifier) return node;
  const Variable* variable = builder.scope().Find(node->name);
  if (variable == nullptr || !InfoOf(variable->type).parameter) return node;
  Node* other = variable->assignable ? AssignableVariable(builder, variable->type)
                                     : AnyVariable(builder, variable->type);
  return other == nullptr ? node : other;
}

// `i + 1` and `i` both become `i` at another offset.
Node* OtherOffset(Builder& builder, Node* key) {
  const bool has_offset = key->kind == NodeKind::kBinary &&
                          (key->op == Operator::kAdd || key->op == Operator::kSub) &&
                          key->right()->kind == NodeKind::kNumber;
  Node* other = key->kind == NodeKind::kNumber
                    ? builder.Expand("position")
                    : builder.Expand("offset", {has_offset ? key->left() : key});
  return other == nullptr ? key : other;
}

void VaryAccess(Builder& builder, Node* access) {
  if (builder.random().Percent(35)) {
    access->object() = OtherVariable(builder, access->object());
  } else if (access->kind == NodeKind::kMember) {
    VaryName(builder, access, builder.scope().properties);
  } else {
    access->key() = OtherOffset(builder, access->key());
  }
}

}  // namespace

bool VaryOperation(Builder& builder, Node* node) {
  if (node->kind != NodeKind::kCall) return VaryOperator(builder, node);
  Node* callee = node->callee();
  return callee->kind == NodeKind::kMember &&
         (VaryName(builder, callee, kUnaryMath) || VaryName(builder, callee, kBinaryMath));
}

Node* Vary(Builder& builder, const Node* expression) {
  Node* node = builder.ast().Clone(expression);
  if (node->kind == NodeKind::kIdentifier) return OtherVariable(builder, node);
  if (node->kind == NodeKind::kMember || node->kind == NodeKind::kIndex) {
    VaryAccess(builder, node);
  } else if (node->kind == NodeKind::kBinary && node->op < Operator::kInstanceOf &&
             node->op != Operator::kExp && builder.random().Percent(20)) {
    std::swap(node->left(), node->right());
  } else {
    VaryOperation(builder, node);
  }
  return node;
}

}  // namespace crankcase::fuzz
