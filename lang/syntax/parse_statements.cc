// Declarations, and the statements other than loops.
#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/base/position.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/declarations.h"
#include "lang/syntax/grammar.h"
#include "lang/syntax/token.h"

namespace crankcase::lang {

Node* Grammar::ParseListItem() {
  if (Is(TokenKind::kFunction) || IsAsyncFunction())
    return ParseFunction(NodeKind::kFunctionDeclaration);
  if (Is(TokenKind::kClass)) return ParseClass(NodeKind::kClassDeclaration);
  if (Is(TokenKind::kConst) || IsLetDeclaration()) {
    Node* declaration = ParseDeclaration(In::kAllowed);
    CheckInitializers(declaration);
    ExpectSemicolon();
    return declaration;
  }
  // Only here may a label stand on a function.
  return token().IsName() ? ParseExpressionStatement(/*allows_function=*/true) : ParseStatement();
}

// In sloppy code `let` is also a plain name.
bool Grammar::IsLetDeclaration() const {
  if (!IsWord("let")) return false;
  const Token next = lexer_.Peek();
  return next.IsName() || next.kind == TokenKind::kLeftBrace ||
         next.kind == TokenKind::kLeftBracket;
}

Node* Grammar::ParseStatement() {
  const Nested nested(*this);
  Node* statement = nullptr;
  switch (token().kind) {
    case TokenKind::kLeftBrace:
      return ParseBlock();
    case TokenKind::kSemicolon:
      return Take(NodeKind::kEmpty);
    case TokenKind::kIf:
      return ParseIf();
    case TokenKind::kWhile:
      return ParseWhile();
    case TokenKind::kDo:
      return ParseDoWhile();
    case TokenKind::kFor:
      return ParseFor();
    case TokenKind::kTry:
      return ParseTry();
    case TokenKind::kSwitch:
      return ParseSwitch();
    case TokenKind::kWith:
      return ParseWith();
    case TokenKind::kVar:
      statement = ParseDeclaration(In::kAllowed);
      CheckInitializers(statement);
      break;
    case TokenKind::kDebugger:
      statement = Take(NodeKind::kDebugger);
      break;
    case TokenKind::kBreak:
      statement = ParseJump(NodeKind::kBreak);
      break;
    case TokenKind::kContinue:
      statement = ParseJump(NodeKind::kContinue);
      break;
    case TokenKind::kReturn:
      statement = ParseReturnOrThrow(NodeKind::kReturn);
      break;
    case TokenKind::kThrow:
      statement = ParseReturnOrThrow(NodeKind::kThrow);
      break;
    default:
      return ParseExpressionStatement(/*allows_function=*/false);
  }
  ExpectSemicolon();
  return statement;
}

// Or a labeled statement.
Node* Grammar::ParseExpressionStatement(bool allows_function) {
  const Position position = token().position;
  if (Is(TokenKind::kFunction) || Is(TokenKind::kClass) || Is(TokenKind::kConst) ||
      IsAsyncFunction() || (IsWord("let") && lexer_.Peek().kind == TokenKind::kLeftBracket)) {
    lexer_.Fail(position, "a declaration cannot stand here without braces");
  }
  Node* expression = ParseExpression();
  if (expression->kind == NodeKind::kIdentifier && !expression->parenthesized &&
      Accept(TokenKind::kColon)) {
    return ParseLabeled(expression, allows_function);
  }
  ExpectSemicolon();
  return Make(NodeKind::kExpression, position, {expression});
}

Node* Grammar::ParseBlock() {
  state_->declarations.EnterBlock();
  Node* block = ParseBlockInCurrentScope();
  state_->declarations.ExitBlock();
  return block;
}

Node* Grammar::ParseBlockInCurrentScope() {
  Node* block = Make(NodeKind::kBlock, token().position);
  Expect(TokenKind::kLeftBrace, "'{'");
  while (!Is(TokenKind::kEnd) && !Is(TokenKind::kRightBrace)) {
    block->children.push_back(ParseListItem());
  }
  Expect(TokenKind::kRightBrace, "'}'");
  return block;
}

// Starts at `var`, `let` or `const`.
Node* Grammar::ParseDeclaration(In in) {
  const bool is_var = Is(TokenKind::kVar);
  const NodeKind lexical_kind = Is(TokenKind::kConst) ? NodeKind::kConst : NodeKind::kLet;
  Node* declaration = Take(is_var ? NodeKind::kVar : lexical_kind);
  do {
    Node* target = ParseBindingTarget();
    ForEachBoundName(target, [&](const Node* name) {
      if (!is_var && name->name == "let")
        lexer_.Fail(name->position, "'let' cannot name a lexical variable");
      DeclareName(name, is_var ? BindingKind::kVar : BindingKind::kLexical);
    });
    Node* value = AcceptEquals() ? ParseAssignment(in) : ast_.Empty();
    declaration->children.push_back(Make(NodeKind::kDeclarator, target->position, {target, value}));
  } while (Accept(TokenKind::kComma));
  return declaration;
}

void Grammar::CheckInitializers(const Node* declaration) {
  for (const Node* declarator : declaration->declarators()) {
    if (declarator->value()->empty() &&
        (declaration->kind == NodeKind::kConst || IsPattern(declarator->target()->kind))) {
      lexer_.Fail(declarator->position, "a constant or a pattern needs an initializer");
    }
  }
}

Node* Grammar::ParseParenthesized() {
  Expect(TokenKind::kLeftParen, "'('");
  Node* expression = ParseExpression();
  Expect(TokenKind::kRightParen, "')'");
  return expression;
}

Node* Grammar::ParseIf() {
  Node* first = Take(NodeKind::kIf);
  for (Node* link = first;; link = link->alternate()) {
    link->children = {ParseParenthesized(), ParseBranch(), ast_.Empty()};
    if (!Accept(TokenKind::kElse)) return first;
    if (!Is(TokenKind::kIf)) {
      link->alternate() = ParseBranch();
      return first;
    }
    link->alternate() = Take(NodeKind::kIf);
  }
}

// Sloppy code may declare a function as a branch, as if it stood in braces.
Node* Grammar::ParseBranch() {
  if (!Is(TokenKind::kFunction) || state_->strict) return ParseStatement();
  state_->declarations.EnterBlock();
  Node* function = ParseFunction(NodeKind::kFunctionDeclaration);
  state_->declarations.ExitBlock();
  if (function->is_generator)
    lexer_.Fail(function->position, "a generator cannot be a branch without braces");
  return Make(NodeKind::kBlock, function->position, {function});
}

Node* Grammar::ParseWith() {
  if (state_->strict) lexer_.Fail(token().position, "strict code cannot have 'with'");
  Node* statement = Take(NodeKind::kWith);
  statement->children = {ParseParenthesized(), ParseStatement()};
  return statement;
}

Node* Grammar::ParseJump(NodeKind kind) {
  const bool is_break = kind == NodeKind::kBreak;
  Node* jump = Take(kind);
  if (!token().IsName() || token().after_newline) {
    if (!(is_break ? state_->in_breakable : state_->in_loop)) {
      lexer_.Fail(jump->position, is_break ? "'break' is outside a loop or switch"
                                           : "'continue' is outside a loop");
    }
    return jump;
  }
  jump->name = ParseName()->name;
  const auto label = std::ranges::find(state_->labels, jump->name, &Label::name);
  if (label == state_->labels.end()) {
    lexer_.Fail(jump->position, "no enclosing statement has the label '{}'", jump->name);
  } else if (!is_break && !label->on_loop) {
    lexer_.Fail(jump->position, "the label '{}' is not on a loop", jump->name);
  }
  return jump;
}

Node* Grammar::ParseReturnOrThrow(NodeKind kind) {
  Node* statement = Take(kind);
  bool has_value = true;
  if (kind == NodeKind::kThrow) {
    if (token().after_newline) {
      lexer_.Fail(statement->position, "'throw' needs its value on the same line");
    }
  } else {
    if (!state_->allows_return) lexer_.Fail(statement->position, "'return' is outside a function");
    has_value = !token().after_newline && !Is(TokenKind::kSemicolon) && !Is(TokenKind::kRightBrace);
  }
  statement->children = {has_value ? ParseExpression() : ast_.Empty()};
  return statement;
}

Node* Grammar::ParseTry() {
  Node* statement = Take(NodeKind::kTry);
  statement->children = {ParseBlock(), ast_.Empty(), ast_.Empty()};
  if (!Is(TokenKind::kCatch) && !Is(TokenKind::kFinally)) FailExpecting("'catch' or 'finally'");
  if (Is(TokenKind::kCatch)) statement->handler() = ParseCatch();
  if (Accept(TokenKind::kFinally)) statement->finalizer() = ParseBlock();
  return statement;
}

// The parameter and the block's own declarations conflict as if they shared a scope.
Node* Grammar::ParseCatch() {
  Node* clause = Take(NodeKind::kCatch);
  state_->declarations.EnterBlock();
  Node* target = nullptr;
  if (Accept(TokenKind::kLeftParen)) {
    target = ParseBindingTarget();
    const BindingKind kind =
        IsPattern(target->kind) ? BindingKind::kLexical : BindingKind::kSimpleCatchParameter;
    ForEachBoundName(target, [&](const Node* name) { DeclareName(name, kind); });
    Expect(TokenKind::kRightParen, "')'");
  } else {
    target = ast_.Empty();
  }
  clause->children = {target, ParseBlockInCurrentScope()};
  state_->declarations.ExitBlock();
  return clause;
}

Node* Grammar::ParseSwitch() {
  Node* statement = Take(NodeKind::kSwitch);
  statement->children = {ParseParenthesized()};
  Expect(TokenKind::kLeftBrace, "'{'");
  const bool in_breakable = std::exchange(state_->in_breakable, true);
  state_->declarations.EnterBlock();
  bool has_default = false;
  while (Is(TokenKind::kCase) || Is(TokenKind::kDefault)) {
    if (Is(TokenKind::kDefault) && std::exchange(has_default, true)) {
      lexer_.Fail(token().position, "a switch has only one 'default'");
    }
    statement->children.push_back(ParseCase());
  }
  state_->declarations.ExitBlock();
  state_->in_breakable = in_breakable;
  Expect(TokenKind::kRightBrace, "'case', 'default' or '}'");
  return statement;
}

Node* Grammar::ParseCase() {
  const bool has_test = Is(TokenKind::kCase);
  Node* clause = Take(NodeKind::kCase);
  clause->children = {has_test ? ParseExpression() : ast_.Empty()};
  Expect(TokenKind::kColon, "':'");
  while (!Is(TokenKind::kEnd) && !Is(TokenKind::kRightBrace) && !Is(TokenKind::kCase) &&
         !Is(TokenKind::kDefault)) {
    clause->children.push_back(ParseListItem());
  }
  return clause;
}

// Returns a labeled function declaration without its labels.
Node* Grammar::ParseLabeled(Node* label, bool allows_function) {
  const Nested nested(*this);
  std::vector<Label>& labels = state_->labels;
  if (std::ranges::contains(labels, label->name, &Label::name)) {
    lexer_.Fail(label->position, "the label '{}' is already in use", label->name);
  }
  const bool on_label = token().IsName() && lexer_.Peek().kind == TokenKind::kColon;
  const bool on_loop = Is(TokenKind::kFor) || Is(TokenKind::kWhile) || Is(TokenKind::kDo);
  labels.push_back({.name = label->name, .on_label = on_label, .on_loop = on_loop});
  for (size_t i = labels.size() - 1; i > 0 && labels[i - 1].on_label; --i) {
    labels[i - 1].on_loop = on_loop;
  }
  Node* body = nullptr;
  if (on_label) {
    body = ParseExpressionStatement(allows_function);
  } else if (allows_function && Is(TokenKind::kFunction) && !state_->strict) {
    body = ParseFunction(NodeKind::kFunctionDeclaration);
    if (body->is_generator) lexer_.Fail(body->position, "a generator cannot have a label");
  } else {
    body = ParseStatement();
  }
  labels.pop_back();
  if (body->kind == NodeKind::kFunctionDeclaration) return body;
  label->kind = NodeKind::kLabeled;
  label->children = {body};
  return label;
}

}  // namespace crankcase::lang
