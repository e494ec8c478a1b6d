#include "fuzz/generate/growth.h"

#include <algorithm>

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;
using lang::Operator;

int GrowthOfOperator(const Node* node, Scope& scope) {
  const bool is_assignment = node->kind == NodeKind::kAssign;
  const auto left = [&] { return GrowthOf(is_assignment ? node->target() : node->left(), scope); };
  const auto right = [&] { return GrowthOf(is_assignment ? node->value() : node->right(), scope); };
  if (node->op == Operator::kAdd) return left() + right();
  if (lang::IsLogical(node->op)) return std::max(left(), right());
  return node->op == Operator::kNone ? right() : 0;
}

bool CallsMath(const Node* call) {
  const Node* callee = call->callee();
  return callee->kind == NodeKind::kMember && callee->object()->name == "Math";
}

}  // namespace

int GrowthOf(const Node* expression, Scope& scope) {
  switch (expression->kind) {
    case NodeKind::kIdentifier: {
      const Variable* variable = scope.Find(expression->name);
      return variable == nullptr ? 0 : variable->growth;
    }
    case NodeKind::kMember:
      return expression->name == "length" ? 0 : 1;
    case NodeKind::kIndex:
    case NodeKind::kPrivateMember:
    case NodeKind::kSuperMember:
    case NodeKind::kYield:
    case NodeKind::kYieldAll:
    case NodeKind::kArray:
    case NodeKind::kNew:
      return 1;
    case NodeKind::kCall:
      return CallsMath(expression) ? 0 : 2;
    case NodeKind::kTaggedTemplate:
    case NodeKind::kTemplate:
      return 2;
    case NodeKind::kOptionalChain:
      return GrowthOf(expression->expression(), scope);
    case NodeKind::kBinary:
    case NodeKind::kAssign:
      return GrowthOfOperator(expression, scope);
    case NodeKind::kConditional:
      return std::max(GrowthOf(expression->consequent(), scope),
                      GrowthOf(expression->alternate(), scope));
    case NodeKind::kSequence:
      return GrowthOf(expression->elements().back(), scope);
    default:
      return 0;
  }
}

Node* LimitGrowth(Builder& builder, Node* expression, int most) {
  const bool has_strings = builder.swarm().HasAny({Feature::kStrings, Feature::kFunctionValues});
  if (expression == nullptr || !has_strings || GrowthOf(expression, builder.scope()) <= most) {
    return expression;
  }
  return builder.ast().Make(NodeKind::kUnary, Operator::kPlus, {expression});
}

}  // namespace crankcase::fuzz
