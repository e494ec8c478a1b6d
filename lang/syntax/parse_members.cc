// Object literals and classes, whose members have much of their grammar in common.
#include <cstdint>
#include <string_view>
#include <utility>

#include "lang/syntax/ast.h"
#include "lang/syntax/declarations.h"
#include "lang/syntax/grammar.h"
#include "lang/syntax/operators.h"
#include "lang/syntax/token.h"

namespace crankcase::lang {
namespace {

bool StartsPropertyKey(const Token& token) {
  return token.IsWord() || token.kind == TokenKind::kLeftBracket ||
         (token.kind >= TokenKind::kNumber && token.kind <= TokenKind::kPrivateName);
}

bool StartsMethod(const Token& token) {
  return StartsPropertyKey(token) || token.AsOperator() == Operator::kMul;
}

}  // namespace

Node* Grammar::ParseObject() {
  const Nested nested(*this);
  Node* object = Take(NodeKind::kObject);
  bool has_prototype = false;
  while (!Is(TokenKind::kRightBrace)) {
    Node* member = ParseObjectMember();
    if (SetsPrototype(member) && std::exchange(has_prototype, true)) {
      cover_errors_.push_back({member, "an object literal sets '__proto__' only once"});
    }
    object->children.push_back(member);
    if (!Accept(TokenKind::kComma)) break;
  }
  Expect(TokenKind::kRightBrace, "',' or '}'");
  return object;
}

Node* Grammar::ParseObjectMember() {
  if (Is(TokenKind::kEllipsis)) return ParseSpreadOrAssignment(TokenKind::kRightBrace);
  if (Node* property = ParseShorthandName()) {
    if (Is(TokenKind::kAssign) && token().op == Operator::kNone) {
      cover_errors_.push_back({property, "a shorthand property has a default only in a pattern"});
      Node* assignment = Take(NodeKind::kAssign);
      assignment->children = {property->value(), ParseAssignment()};
      property->value() = assignment;
    }
    return property;
  }
  Node* member = ParseMemberHead(/*in_class=*/false);
  if (member->kind == NodeKind::kProperty) {
    Expect(TokenKind::kColon, "':'");
    member->children.push_back(ParseAssignment());
  } else {
    ParseMethodRest(member, FunctionRole::kMethod);
  }
  return member;
}

// The kProperty for `{name}` or for the start of `{name = value}`, or null if the member is
// neither.
Node* Grammar::ParseShorthandName() {
  if (!token().IsName() || lexer_.IsDirectlyBefore(':')) return nullptr;
  const TokenKind next = lexer_.Peek().kind;
  if (next != TokenKind::kComma && next != TokenKind::kRightBrace && next != TokenKind::kAssign) {
    return nullptr;
  }
  Node* value = ParseIdentifierReference();
  Node* key = ast_.String(value->name);
  key->position = value->position;
  Node* property = Make(NodeKind::kProperty, value->position, {key, value});
  property->shorthand = true;
  return property;
}

Node* Grammar::ParseClass(NodeKind kind) {
  const Nested nested(*this);
  const uint32_t begin = lexer_.GetTokenStart();
  Node* node = Take(kind);
  node->source_begin = begin;
  const bool was_strict = std::exchange(state_->strict, true);
  if (kind == NodeKind::kClassDeclaration || token().IsName()) {
    const Node* name = ParseBindingName();
    if (kind == NodeKind::kClassDeclaration) DeclareName(name, BindingKind::kLexical);
    node->name = name->name;
  }
  node->children = {Accept(TokenKind::kExtends) ? ParseChain(/*allows_calls=*/true) : ast_.Empty()};
  Expect(TokenKind::kLeftBrace, "'{'");
  private_names_.EnterClassBody();
  bool has_constructor = false;
  while (!Is(TokenKind::kEnd) && !Is(TokenKind::kRightBrace)) {
    if (Accept(TokenKind::kSemicolon)) continue;
    Node* member = ParseClassMember(/*is_derived=*/!node->superclass()->empty());
    if (IsConstructor(member) && std::exchange(has_constructor, true)) {
      lexer_.Fail(member->position, "a class has only one constructor");
    }
    node->children.push_back(member);
  }
  private_names_.ExitClassBody();
  state_->strict = was_strict;
  Expect(TokenKind::kRightBrace, "'}'");
  node->source_end = lexer_.previous_end();
  return node;
}

Node* Grammar::ParseClassMember(bool is_derived) {
  bool is_static = false;
  if (IsWord("static")) {
    const Token next = lexer_.Peek();
    if (next.kind == TokenKind::kLeftBrace) return ParseStaticBlock();
    is_static = StartsMethod(next);
    if (is_static) lexer_.Next();
  }
  Node* member = ParseMemberHead(/*in_class=*/true);
  member->is_static = is_static;
  CheckClassMember(member);
  if (member->kind == NodeKind::kField) {
    ParseFieldRest(member);
  } else {
    ParseMethodRest(member, is_derived && IsConstructor(member) ? FunctionRole::kDerivedConstructor
                                                                : FunctionRole::kMethod);
  }
  return member;
}

Node* Grammar::ParseStaticBlock() {
  const Nested nested(*this);
  Node* block = Take(NodeKind::kStaticBlock);
  const FunctionScope scope(*this, block, FunctionRole::kClassInitializer);
  block->children = {ParseBlockInCurrentScope()};
  return block;
}

void Grammar::ParseFieldRest(Node* field) {
  const FunctionScope scope(*this, field, FunctionRole::kClassInitializer);
  field->children.push_back(AcceptEquals() ? ParseAssignment() : ast_.Empty());
  ExpectSemicolon();
}

void Grammar::CheckClassMember(const Node* member) {
  const Node* key = member->key();
  if (key->kind == NodeKind::kPrivateName) {
    if (key->name == "#constructor") lexer_.Fail(key->position, "'#constructor' is reserved");
    if (!private_names_.Declare(member)) {
      lexer_.Fail(key->position, "'{}' is already declared in this class", key->name);
    }
  } else if (member->is_static && key->string == u"prototype") {
    lexer_.Fail(key->position, "a static member cannot be named 'prototype'");
  } else if (key->string == u"constructor" &&
             (member->kind == NodeKind::kField ||
              (!member->is_static &&
               (member->kind != NodeKind::kMethod || member->value()->is_async ||
                member->value()->is_generator)))) {
    lexer_.Fail(key->position, "only a plain method can be named 'constructor'");
  }
}

// Parses the modifiers and the key. A method or an accessor gets a kFunction without children as
// its value; a kProperty or a kField gets no value yet.
Node* Grammar::ParseMemberHead(bool in_class) {
  const uint32_t begin = lexer_.GetTokenStart();
  Node* member = Make(NodeKind::kMethod, token().position);
  bool is_async = false;
  if (IsWord("get") || IsWord("set")) {
    if (StartsPropertyKey(lexer_.Peek())) {
      member->kind = IsWord("get") ? NodeKind::kGetter : NodeKind::kSetter;
      lexer_.Next();
    }
  } else if (IsWord("async")) {
    const Token next = lexer_.Peek();
    is_async = !next.after_newline && StartsMethod(next);
    if (is_async) lexer_.Next();
  }
  const bool is_generator = AcceptStar();
  Node* key = in_class && Is(TokenKind::kPrivateName) ? TakeNamed(NodeKind::kPrivateName)
                                                      : ParsePropertyKey();
  member->children.reserve(2);
  member->children.push_back(key);
  if (member->kind == NodeKind::kMethod && !is_async && !is_generator &&
      !Is(TokenKind::kLeftParen)) {
    member->kind = in_class ? NodeKind::kField : NodeKind::kProperty;
    return member;
  }
  Node* function = Make(NodeKind::kFunction, member->position);
  function->source_begin = begin;
  function->is_async = is_async;
  function->is_generator = is_generator;
  member->children.push_back(function);
  return member;
}

void Grammar::ParseMethodRest(Node* member, FunctionRole role) {
  ParseFunctionRest(member->value(), role);
  const auto parameters = member->value()->parameters()->elements();
  if (member->kind == NodeKind::kGetter && !parameters.empty()) {
    lexer_.Fail(member->position, "a getter takes no parameters");
  }
  if (member->kind == NodeKind::kSetter &&
      (parameters.size() != 1 || parameters.front()->kind == NodeKind::kRest)) {
    lexer_.Fail(member->position, "a setter takes one parameter");
  }
}

Node* Grammar::ParsePropertyKey() {
  if (Is(TokenKind::kString) || Is(TokenKind::kNumber) || Is(TokenKind::kBigInt)) {
    return ParseLiteral();
  }
  if (Is(TokenKind::kLeftBracket)) {
    Node* key = Take(NodeKind::kComputedKey);
    key->children = {ParseAssignment()};
    Expect(TokenKind::kRightBracket, "']'");
    return key;
  }
  if (!token().IsWord()) FailExpecting("a property name");
  Node* key = ast_.String(token().name);
  key->position = token().position;
  lexer_.Next();
  return key;
}

}  // namespace crankcase::lang
