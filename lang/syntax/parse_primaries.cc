// The expressions that can start a chain of calls and property accesses.
#include "lang/base/natives.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/grammar.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/operators.h"
#include "lang/syntax/token.h"

namespace crankcase::lang {
namespace {

NodeKind GetLiteralKind(TokenKind kind) {
  switch (kind) {
    case TokenKind::kNumber:
      return NodeKind::kNumber;
    case TokenKind::kBigInt:
      return NodeKind::kBigInt;
    case TokenKind::kRegExp:
      return NodeKind::kRegExp;
    default:
      return NodeKind::kString;
  }
}

// Whether the two tokens after the current one are a name on the same line and `=>`.
bool IsBeforeArrowName(Lexer lexer) {
  lexer.Next();
  if (!lexer.token().IsName() || lexer.token().after_newline) return false;
  lexer.Next();
  return lexer.token().kind == TokenKind::kArrow;
}

}  // namespace

Node* Grammar::ParsePrimary() {
  switch (token().kind) {
    case TokenKind::kIdentifier:
    case TokenKind::kStrictReserved:
      if (IsWord("async")) {
        if (IsAsyncFunction()) return ParseFunction(NodeKind::kFunction);
        if (IsBeforeArrowName(lexer_)) return ParseAsyncArrowName();
      }
      return ParseIdentifierReference();
    case TokenKind::kNumber:
    case TokenKind::kString:
    case TokenKind::kBigInt:
      return ParseLiteral();
    case TokenKind::kTemplate:
      return ParseTemplate(/*is_tagged=*/false);
    case TokenKind::kTrue:
      return Take(NodeKind::kTrue);
    case TokenKind::kFalse:
      return Take(NodeKind::kFalse);
    case TokenKind::kNull:
      return Take(NodeKind::kNull);
    case TokenKind::kThis:
      return Take(NodeKind::kThis);
    case TokenKind::kNew:
      return ParseNew();
    case TokenKind::kFunction:
      return ParseFunction(NodeKind::kFunction);
    case TokenKind::kClass:
      return ParseClass(NodeKind::kClass);
    case TokenKind::kLeftBracket:
      return ParseArray();
    case TokenKind::kLeftBrace:
      return ParseObject();
    case TokenKind::kLeftParen:
      return ParseParenthesizedOrArrowHead();
    default:
      if (token().op == Operator::kDiv) {
        lexer_.RescanAsRegExp();
        return ParseLiteral();
      }
      return token().AsOperator() == Operator::kMod ? ParseNative() : FailPrimary();
  }
}

Node* Grammar::FailPrimary() {
  if (Is(TokenKind::kExport)) {
    lexer_.Fail(token().position, "modules ('export') are not supported: the input is a script");
  }
  FailExpecting("an expression");
  return Make(NodeKind::kNull, token().position);
}

Node* Grammar::ParseLiteral() {
  CheckOctal(token());
  Node* literal = Make(GetLiteralKind(token().kind), token().position);
  literal->number = token().number;
  literal->string = token().string;
  literal->name = token().name;
  lexer_.Next();
  return literal;
}

Node* Grammar::ParseTemplate(bool is_tagged) {
  const Nested nested(*this);
  Node* node = Make(NodeKind::kTemplate, token().position);
  bool is_last = token().ends_template;
  node->children = {ParseTemplateText(is_tagged)};
  while (!is_last) {
    Node* expression = ParseExpression();
    if (!Is(TokenKind::kRightBrace)) {
      FailExpecting("'}'");
      break;
    }
    lexer_.RescanAsTemplate();
    is_last = token().ends_template;
    node->children.push_back(Make(NodeKind::kTemplateSpan, expression->position,
                                  {expression, ParseTemplateText(is_tagged)}));
  }
  return node;
}

Node* Grammar::ParseTemplateText(bool is_tagged) {
  if (token().invalid_escape && !is_tagged) {
    lexer_.Fail(token().position, "only a tagged template can have a malformed or octal escape");
  }
  Node* text = Make(NodeKind::kTemplateText, token().position);
  text->string = token().string;
  text->name = token().name;
  text->invalid_escape = token().invalid_escape;
  lexer_.Next();
  return text;
}

Node* Grammar::ParseNative() {
  Node* call = Take(NodeKind::kNative);
  if (!token().IsName()) FailExpecting("the name of a native after '%'");
  call->name = token().name;
  call->native = FindNative(call->name);
  lexer_.Next();
  ParseArguments(call);
  return call;
}

Node* Grammar::ParseArray() {
  Node* array = Take(NodeKind::kArray);
  while (!Is(TokenKind::kRightBracket)) {
    array->children.push_back(
        Is(TokenKind::kComma) ? ast_.Empty() : ParseSpreadOrAssignment(TokenKind::kRightBracket));
    if (!Accept(TokenKind::kComma)) break;
  }
  Expect(TokenKind::kRightBracket, "',' or ']'");
  return array;
}

Node* Grammar::ParseSuper(bool allows_call) {
  Node* node = Take(NodeKind::kSuperMember);
  if (allows_call && Is(TokenKind::kLeftParen)) {
    if (!state_->permissions.super_call) {
      lexer_.Fail(node->position, "'super()' is outside the constructor of a derived class");
    }
    node->kind = NodeKind::kSuperCall;
    ParseArguments(node);
    return node;
  }
  if (!state_->permissions.super_property)
    lexer_.Fail(node->position, "'super' is outside a method");
  if (Accept(TokenKind::kLeftBracket)) {
    node->children = {ParseExpression()};
    Expect(TokenKind::kRightBracket, "']'");
  } else {
    Expect(TokenKind::kDot, "'.' or '['");
    if (!token().IsWord()) FailExpecting("a property name");
    node->children = {ParsePropertyKey()};
  }
  return node;
}

Node* Grammar::ParseImport() {
  Node* node = Take(NodeKind::kImport);
  if (!Accept(TokenKind::kLeftParen)) {
    lexer_.Fail(node->position, "modules ('import') are not supported: the input is a script");
  }
  node->children = {ParseAssignment(), ast_.Empty()};
  if (Accept(TokenKind::kComma) && !Is(TokenKind::kRightParen)) {
    node->options() = ParseAssignment();
    Accept(TokenKind::kComma);
  }
  Expect(TokenKind::kRightParen, "')'");
  return node;
}

}  // namespace crankcase::lang
