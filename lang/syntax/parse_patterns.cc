// Destructuring patterns: those that are known to be patterns from their first token, and the
// conversion of those that were parsed as expressions.
#include <string_view>

#include "lang/syntax/ast.h"
#include "lang/syntax/grammar.h"
#include "lang/syntax/operators.h"
#include "lang/syntax/token.h"

namespace crankcase::lang {
namespace {

constexpr std::string_view kInvalidTarget = "this expression cannot be assigned to";
constexpr std::string_view kInvalidBinding = "this expression cannot be a parameter";

bool IsUnparenthesizedLiteralOrPattern(const Node* node) {
  return !node->parenthesized && (node->kind == NodeKind::kArray ||
                                  node->kind == NodeKind::kObject || IsPattern(node->kind));
}

}  // namespace

Node* Grammar::ParseBindingTarget() {
  if (Is(TokenKind::kLeftBracket)) return ParseArrayBinding();
  return Is(TokenKind::kLeftBrace) ? ParseObjectBinding() : ParseBindingName();
}

Node* Grammar::ParseBindingElement() { return ParseBindingDefault(ParseBindingTarget()); }

Node* Grammar::ParseBindingDefault(Node* target) {
  if (!AcceptEquals()) return target;
  return Make(NodeKind::kDefault, target->position, {target, ParseAssignment()});
}

Node* Grammar::ParseBindingRest() {
  Node* rest = Take(NodeKind::kRest);
  rest->children = {ParseBindingTarget()};
  return rest;
}

Node* Grammar::ParseArrayBinding() {
  const Nested nested(*this);
  Node* pattern = Take(NodeKind::kArrayPattern);
  while (!Is(TokenKind::kRightBracket)) {
    if (Is(TokenKind::kEllipsis)) {
      pattern->children.push_back(ParseBindingRest());
      break;
    }
    pattern->children.push_back(Is(TokenKind::kComma) ? ast_.Empty() : ParseBindingElement());
    if (!Accept(TokenKind::kComma)) break;
  }
  Expect(TokenKind::kRightBracket, "']'");
  return pattern;
}

Node* Grammar::ParseObjectBinding() {
  const Nested nested(*this);
  Node* pattern = Take(NodeKind::kObjectPattern);
  while (!Is(TokenKind::kRightBrace)) {
    if (Is(TokenKind::kEllipsis)) {
      Node* rest = Take(NodeKind::kRest);
      rest->children = {ParseBindingName()};
      pattern->children.push_back(rest);
      break;
    }
    Node* property = ParseShorthandName();
    if (property != nullptr) {
      property->kind = NodeKind::kPatternProperty;
      if (state_->strict) CheckStrictName(property->target());
      property->target() = ParseBindingDefault(property->target());
    } else {
      Node* key = ParsePropertyKey();
      Expect(TokenKind::kColon, "':'");
      property = Make(NodeKind::kPatternProperty, key->position, {key, ParseBindingElement()});
    }
    pattern->children.push_back(property);
    if (!Accept(TokenKind::kComma)) break;
  }
  Expect(TokenKind::kRightBrace, "'}'");
  return pattern;
}

// For the left side of `=`, `in` or `of`.
void Grammar::ConvertToAssignmentTarget(Node* node) {
  if (IsUnparenthesizedLiteralOrPattern(node)) {
    ConvertTarget(node, PatternUse::kAssignment);
  } else {
    CheckSimpleTarget(node, /*allows_call=*/true);
  }
}

void Grammar::CheckSimpleTarget(const Node* target, bool allows_call) {
  if (target->kind == NodeKind::kIdentifier) {
    if (state_->strict) CheckStrictName(target);
  } else if (!IsPropertyReference(target->kind) &&
             (target->kind != NodeKind::kCall || !allows_call || state_->strict)) {
    // In sloppy code, assigning to a call fails only when it runs.
    lexer_.Fail(target->position, kInvalidTarget);
  }
}

// A node is visited at most twice: for an assignment, and then for an enclosing arrow function.
void Grammar::ConvertTarget(Node* node, PatternUse use) {
  if (IsUnparenthesizedLiteralOrPattern(node)) {
    if (IsPattern(node->kind) && use == PatternUse::kAssignment) return;
    if (node->kind == NodeKind::kArray) node->kind = NodeKind::kArrayPattern;
    if (node->kind == NodeKind::kObject) node->kind = NodeKind::kObjectPattern;
    ConvertItems(node, use);
  } else if (use == PatternUse::kAssignment) {
    CheckSimpleTarget(node, /*allows_call=*/false);
  } else if (node->kind != NodeKind::kIdentifier || node->parenthesized) {
    lexer_.Fail(node->position, kInvalidBinding);
  }
}

// `list` is already a pattern or kParameters.
void Grammar::ConvertItems(Node* list, PatternUse use) {
  const bool is_object = list->kind == NodeKind::kObjectPattern;
  for (Node* item : list->children) {
    if (item->kind == NodeKind::kSpread || item->kind == NodeKind::kRest) {
      item->kind = NodeKind::kRest;
      if (item != list->children.back() || spreads_with_trailing_comma_.contains(item)) {
        lexer_.Fail(item->position, "a rest element must be last, without a trailing comma");
      }
      if (is_object && IsUnparenthesizedLiteralOrPattern(item->target())) {
        lexer_.Fail(item->position, "the rest of an object cannot be destructured");
      }
      ConvertTarget(item->target(), use);
    } else if (item->kind == NodeKind::kProperty || item->kind == NodeKind::kPatternProperty) {
      item->kind = NodeKind::kPatternProperty;
      ConvertElement(item->target(), use);
    } else if (!item->empty()) {
      ConvertElement(item, use);
    }
  }
}

void Grammar::ConvertElement(Node* node, PatternUse use) {
  if (node->kind == NodeKind::kAssign && node->op == Operator::kNone && !node->parenthesized) {
    node->kind = NodeKind::kDefault;
  }
  ConvertTarget(node->kind == NodeKind::kDefault ? node->target() : node, use);
}

}  // namespace crankcase::lang
