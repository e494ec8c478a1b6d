// Operators, calls and property accesses, from the loosest to the tightest.
#include <cstdint>

#include "lang/base/position.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/grammar.h"
#include "lang/syntax/operators.h"
#include "lang/syntax/token.h"

namespace crankcase::lang {
namespace {

bool IsBinaryOperator(Operator op) { return op >= Operator::kAdd && op <= Operator::kCoalesce; }
bool IsUpdate(Operator op) { return op >= Operator::kIncrement; }

// What the operator means before an operand, or kNone.
Operator AsPrefix(Operator op) {
  if (op == Operator::kAdd) return Operator::kPlus;
  if (op == Operator::kSub) return Operator::kNegate;
  return IsBinaryOperator(op) ? Operator::kNone : op;
}

bool IsUnparenthesizedAndOr(const Node* node) {
  return node->kind == NodeKind::kBinary && !node->parenthesized &&
         (node->op == Operator::kAnd || node->op == Operator::kOr);
}

bool EndsYield(const Token& token) {
  switch (token.kind) {
    case TokenKind::kEnd:
    case TokenKind::kRightParen:
    case TokenKind::kRightBracket:
    case TokenKind::kRightBrace:
    case TokenKind::kComma:
    case TokenKind::kColon:
    case TokenKind::kSemicolon:
      return true;
    default:
      return token.after_newline || token.op == Operator::kIn;
  }
}

}  // namespace

Node* Grammar::ParseExpression(In in) {
  Node* first = ParseAssignment(in);
  if (!Is(TokenKind::kComma)) return first;
  Node* sequence = Make(NodeKind::kSequence, first->position, {first});
  while (Accept(TokenKind::kComma)) sequence->children.push_back(ParseAssignment(in));
  return sequence;
}

Node* Grammar::ParseAssignment(In in) {
  const Nested nested(*this);
  if (state_->is_generator && IsWord("yield")) return ParseYield(in);
  const uint32_t begin = lexer_.GetTokenStart();
  Node* left = ParseBinary(Precedence::kCoalesce, in);
  if (Is(TokenKind::kArrow)) return ParseArrow(left, begin, in);
  if (Is(TokenKind::kQuestion)) {
    Node* conditional = Take(NodeKind::kConditional);
    Node* consequent = ParseAssignment();
    Expect(TokenKind::kColon, "':'");
    conditional->children = {left, consequent, ParseAssignment(in)};
    return conditional;
  }
  if (!Is(TokenKind::kAssign)) return left;
  const Operator op = token().op;
  if (op == Operator::kNone) {
    ConvertToAssignmentTarget(left);
  } else {
    CheckSimpleTarget(left, /*allows_call=*/!IsLogical(op));
  }
  Node* assignment = Take(NodeKind::kAssign);
  assignment->op = op;
  assignment->children = {left, ParseAssignment(in)};
  return assignment;
}

Node* Grammar::ParseYield(In in) {
  ++state_->counts.suspensions;
  Node* node = Take(NodeKind::kYield);
  const bool has_value = !EndsYield(token());
  if (has_value && AcceptStar()) node->kind = NodeKind::kYieldAll;
  node->children = {has_value ? ParseAssignment(in) : ast_.Empty()};
  return node;
}

Node* Grammar::ParseBinary(Precedence loosest, In in) {
  Node* left = Is(TokenKind::kPrivateName) ? ParsePrivateIn(loosest, in) : ParseUnary();
  while (true) {
    const Operator op = token().AsOperator();
    const Precedence precedence = Info(op).precedence;
    if (!IsBinaryOperator(op) || precedence < loosest ||
        (op == Operator::kIn && in == In::kForbidden)) {
      return left;
    }
    const Nested nested(*this);
    Node* binary = Take(NodeKind::kBinary);
    binary->op = op;
    binary->children = {left,
                        ParseBinary(op == Operator::kExp ? precedence : Tighter(precedence), in)};
    CheckOperands(binary);
    left = binary;
  }
}

void Grammar::CheckOperands(const Node* binary) {
  if (binary->op == Operator::kExp) {
    const Node* left = binary->left();
    if (!left->parenthesized &&
        (left->kind == NodeKind::kUnary || left->kind == NodeKind::kAwait)) {
      lexer_.Fail(left->position, "a unary operator on the left of '**' needs parentheses");
    }
  } else if (binary->op == Operator::kCoalesce &&
             (IsUnparenthesizedAndOr(binary->left()) || IsUnparenthesizedAndOr(binary->right()))) {
    lexer_.Fail(binary->position, "'?\?' cannot be mixed with '&&' or '||' without parentheses");
  }
}

Node* Grammar::ParsePrivateIn(Precedence loosest, In in) {
  if (loosest > Precedence::kRelational || in == In::kForbidden) return FailPrimary();
  const Nested nested(*this);
  Node* node = TakeNamed(NodeKind::kPrivateIn);
  private_names_.Use(node);
  if (token().op != Operator::kIn) FailExpecting("'in'");
  lexer_.Next();
  node->children = {ParseBinary(Precedence::kShift, in)};
  return node;
}

Node* Grammar::ParseUnary() {
  const Operator op = AsPrefix(token().AsOperator());
  const bool is_await = state_->is_async && IsWord("await");
  if (op == Operator::kNone && !is_await) return ParsePostfix();
  const Nested nested(*this);
  Node* unary = Take(NodeKind::kUnary);
  unary->op = op;
  unary->children = {ParseUnary()};
  if (is_await) {
    unary->kind = NodeKind::kAwait;
    ++state_->counts.suspensions;
  } else if (IsUpdate(op)) {
    unary->kind = NodeKind::kPrefix;
    CheckSimpleTarget(unary->target(), /*allows_call=*/true);
  } else if (op == Operator::kDelete) {
    CheckDelete(unary);
  }
  return unary;
}

void Grammar::CheckDelete(const Node* unary) {
  const Node* operand = unary->operand();
  if (operand->kind == NodeKind::kOptionalChain) operand = operand->expression();
  if (operand->kind == NodeKind::kPrivateMember) {
    lexer_.Fail(unary->position, "a private member cannot be deleted");
  } else if (state_->strict && operand->kind == NodeKind::kIdentifier) {
    lexer_.Fail(unary->position, "strict code cannot delete a variable");
  }
}

Node* Grammar::ParsePostfix() {
  Node* operand = ParseChain(/*allows_calls=*/true);
  const Operator op = token().AsOperator();
  if (!IsUpdate(op) || token().after_newline) return operand;
  CheckSimpleTarget(operand, /*allows_call=*/true);
  Node* postfix = Take(NodeKind::kPostfix);
  postfix->op = op;
  postfix->children = {operand};
  return postfix;
}

Node* Grammar::ParseChain(bool allows_calls) {
  Node* chain = nullptr;
  if (Is(TokenKind::kSuper)) {
    chain = ParseSuper(allows_calls);
  } else if (Is(TokenKind::kImport) && allows_calls) {
    chain = ParseImport();
  } else {
    const bool starts_with_async = IsWord("async");
    chain = ParsePrimary();
    if (starts_with_async && allows_calls && chain->kind == NodeKind::kIdentifier &&
        Is(TokenKind::kLeftParen) && !token().after_newline) {
      chain = ParseAsyncCallOrArrowHead(chain);
    }
  }
  bool is_optional = false;
  while (Node* link = ParseLink(chain, allows_calls)) {
    is_optional |= link->optional;
    if (is_optional && (link->kind == NodeKind::kTaggedTemplate || !allows_calls)) {
      lexer_.Fail(link->position, "an optional chain cannot be a template's tag or follow 'new'");
    }
    chain = link;
  }
  return is_optional ? Make(NodeKind::kOptionalChain, chain->position, {chain}) : chain;
}

// Null if no property access, call or template follows `object`.
Node* Grammar::ParseLink(Node* object, bool allows_calls) {
  const Position position = token().position;
  const bool optional = Accept(TokenKind::kQuestionDot);
  Node* link = nullptr;
  if (Accept(TokenKind::kLeftBracket)) {
    link = Make(NodeKind::kIndex, position, {object, ParseExpression()});
    Expect(TokenKind::kRightBracket, "']'");
  } else if (allows_calls && Is(TokenKind::kLeftParen)) {
    link = Make(NodeKind::kCall, position, {object});
    ParseArguments(link);
  } else if (Is(TokenKind::kTemplate)) {
    link = Make(NodeKind::kTaggedTemplate, position, {object, ParseTemplate(/*is_tagged=*/true)});
  } else if (optional || Accept(TokenKind::kDot)) {
    link = ParseMemberName(object, position);
  } else {
    return nullptr;
  }
  link->optional = optional;
  return link;
}

Node* Grammar::ParseMemberName(Node* object, Position position) {
  const bool is_private = Is(TokenKind::kPrivateName);
  if (!is_private && !token().IsWord()) FailExpecting("a property name");
  Node* member = TakeNamed(is_private ? NodeKind::kPrivateMember : NodeKind::kMember);
  member->position = position;
  member->children = {object};
  if (is_private) private_names_.Use(member);
  return member;
}

Node* Grammar::ParseNew() {
  const Nested nested(*this);
  Node* node = Take(NodeKind::kNew);
  if (Accept(TokenKind::kDot)) {
    if (!IsWord("target")) FailExpecting("'target'");
    if (!state_->permissions.new_target)
      lexer_.Fail(node->position, "'new.target' is outside a function");
    lexer_.Next();
    node->kind = NodeKind::kNewTarget;
    return node;
  }
  node->children = {ParseChain(/*allows_calls=*/false)};
  if (Is(TokenKind::kLeftParen)) ParseArguments(node);
  return node;
}

void Grammar::ParseArguments(Node* call) {
  Expect(TokenKind::kLeftParen, "'('");
  while (!Is(TokenKind::kRightParen)) {
    call->children.push_back(ParseSpreadOrAssignment(TokenKind::kRightParen));
    if (!Accept(TokenKind::kComma)) break;
  }
  Expect(TokenKind::kRightParen, "')'");
}

// An item of a list that `closer` ends.
Node* Grammar::ParseSpreadOrAssignment(TokenKind closer) {
  if (!Is(TokenKind::kEllipsis)) return ParseAssignment();
  Node* spread = Take(NodeKind::kSpread);
  spread->children = {ParseAssignment()};
  if (Is(TokenKind::kComma) && lexer_.Peek().kind == closer)
    spreads_with_trailing_comma_.insert(spread);
  return spread;
}

}  // namespace crankcase::lang
