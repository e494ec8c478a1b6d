#include "lang/syntax/ambiguity.h"

#include <algorithm>
#include <cmath>

#include "lang/text/unicode.h"

namespace crankcase::lang {

using enum NodeKind;

namespace {

// Whether the kind extends its first child without parentheses.
bool IsLink(NodeKind kind) {
  return kind == kMember || kind == kPrivateMember || kind == kIndex || kind == kTaggedTemplate;
}

}  // namespace

bool IsNegative(const Node* node) {
  return node->kind == kNumber && std::signbit(node->number) && !std::isnan(node->number);
}

Precedence GetPrecedence(const Node* node) {
  switch (node->kind) {
    case kSequence:
      return Precedence::kSequence;
    case kAssign:
    case kArrow:
    case kYield:
    case kYieldAll:
      return Precedence::kAssignment;
    case kConditional:
      return Precedence::kConditional;
    case kBinary:
    case kUnary:
    case kPrefix:
      return Info(node->op).precedence;
    case kPrivateIn:
      return Precedence::kRelational;
    case kAwait:
      return Precedence::kUnary;
    // A link after an optional chain would become part of it.
    case kOptionalChain:
    case kPostfix:
      return Precedence::kPostfix;
    // Not a primary, because `1.x` does not parse.
    case kNumber:
      return IsNegative(node) ? Precedence::kUnary : Precedence::kPostfix;
    default:
      return Precedence::kPrimary;
  }
}

Precedence GetLeftOperandPrecedence(const Node* binary) {
  if (binary->op == Operator::kExp) return Precedence::kPostfix;
  if (binary->op == Operator::kCoalesce && binary->left()->op != Operator::kCoalesce)
    return Precedence::kBitOr;
  return GetPrecedence(binary);
}

Precedence GetRightOperandPrecedence(const Node* binary) {
  if (binary->op == Operator::kExp) return Precedence::kExponentiation;
  return binary->op == Operator::kCoalesce ? Precedence::kBitOr : Tighter(GetPrecedence(binary));
}

const Node* FindLeftmost(const Node* node) {
  while (IsLink(node->kind) || node->kind == kCall || node->kind == kOptionalChain ||
         (node->kind >= kPostfix && node->kind <= kSequence)) {
    node = node->children.front();
  }
  return node;
}

bool StartsWithBrace(const Node* expression) {
  const NodeKind kind = FindLeftmost(expression)->kind;
  return kind == kObject || kind == kObjectPattern;
}

bool IsMisreadAsStatement(const Node* expression) {
  const Node* first = FindLeftmost(expression);
  return StartsWithBrace(first) || first->kind == kFunction || first->kind == kClass ||
         (first->kind == kIdentifier && first->name == "let") ||
         (expression->kind == kString && expression->string == u"use strict");
}

bool IsMisreadInForHead(const Node* expression) {
  const Node* first = FindLeftmost(expression);
  return first->kind == kIdentifier &&
         (first->name == "let" || (first == expression && first->name == "async"));
}

bool HasCallInChain(const Node* callee) {
  while (IsLink(callee->kind)) callee = callee->children.front();
  return callee->kind == kCall || callee->kind == kSuperCall || callee->kind == kImport ||
         callee->kind == kNative;
}

bool EndsInOpenIf(const Node* node) {
  while (node->kind == kIf || node->kind == kLabeled || node->kind == kWith ||
         (IsLoop(node->kind) && node->kind != kDoWhile)) {
    if (node->kind == kIf && node->alternate()->empty()) return true;
    node = node->children.back();
  }
  return false;
}

bool IsPlainKey(std::u16string_view key) {
  return !key.empty() && IsIdentifierStart(key[0]) &&
         std::ranges::all_of(key, [](char16_t c) { return c < 0x80 && IsIdentifierPart(c); });
}

}  // namespace crankcase::lang
