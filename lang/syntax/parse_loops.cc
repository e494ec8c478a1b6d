// The iteration statements.
#include <utility>

#include "lang/syntax/ast.h"
#include "lang/syntax/grammar.h"
#include "lang/syntax/operators.h"
#include "lang/syntax/token.h"

namespace crankcase::lang {

Node* Grammar::ParseLoopBody() {
  const bool in_loop = std::exchange(state_->in_loop, true);
  const bool in_breakable = std::exchange(state_->in_breakable, true);
  Node* body = ParseStatement();
  state_->in_loop = in_loop;
  state_->in_breakable = in_breakable;
  return body;
}

Node* Grammar::ParseWhile() {
  Node* loop = Take(NodeKind::kWhile);
  loop->children = {ParseParenthesized(), ParseLoopBody()};
  return loop;
}

Node* Grammar::ParseDoWhile() {
  Node* loop = Take(NodeKind::kDoWhile);
  Node* body = ParseLoopBody();
  Expect(TokenKind::kWhile, "'while'");
  loop->children = {body, ParseParenthesized()};
  Accept(TokenKind::kSemicolon);
  return loop;
}

Node* Grammar::ParseFor() {
  Node* loop = Take(NodeKind::kFor);
  loop->is_async = state_->is_async && IsWord("await");
  if (loop->is_async) lexer_.Next();
  Expect(TokenKind::kLeftParen, "'('");
  state_->declarations.EnterBlock();
  ParseForHead(loop);
  Expect(TokenKind::kRightParen, "')'");
  loop->children.push_back(ParseLoopBody());
  state_->declarations.ExitBlock();
  return loop;
}

// Sets the kind of `loop`, and all its children but the body.
void Grammar::ParseForHead(Node* loop) {
  const auto parse_until = [this](TokenKind end, In in) {
    return Is(end) ? ast_.Empty() : ParseExpression(in);
  };
  const bool starts_with_let = IsWord("let");
  const bool starts_with_async = IsWord("async");
  const bool declares = Is(TokenKind::kVar) || Is(TokenKind::kConst) || IsLetDeclaration();
  Node* first = declares ? ParseDeclaration(In::kForbidden)
                         : parse_until(TokenKind::kSemicolon, In::kForbidden);
  loop->children.reserve(4);
  loop->children.push_back(first);
  if (IsWord("of")) {
    if (!declares && (starts_with_let || (starts_with_async && !loop->is_async &&
                                          first->kind == NodeKind::kIdentifier))) {
      lexer_.Fail(first->position,
                  "the target of a for-of loop cannot start with 'let' or be 'async'");
    }
    loop->kind = NodeKind::kForOf;
  } else if (loop->is_async) {
    FailExpecting("'of'");
  } else if (token().op == Operator::kIn) {
    loop->kind = NodeKind::kForIn;
  }
  if (loop->kind != NodeKind::kFor) {
    CheckForTarget(loop);
    lexer_.Next();
    loop->children.push_back(loop->kind == NodeKind::kForOf ? ParseAssignment()
                                                            : ParseExpression());
    return;
  }
  if (declares) CheckInitializers(first);
  Expect(TokenKind::kSemicolon, "';'");
  loop->children.push_back(parse_until(TokenKind::kSemicolon, In::kAllowed));
  Expect(TokenKind::kSemicolon, "';'");
  loop->children.push_back(parse_until(TokenKind::kRightParen, In::kAllowed));
}

void Grammar::CheckForTarget(Node* loop) {
  Node* target = loop->target();
  if (!IsVariableDeclaration(target->kind)) {
    ConvertToAssignmentTarget(target);
    return;
  }
  if (target->declarators().size() > 1) {
    lexer_.Fail(target->position, "a for-in or for-of loop has only one declarator");
  }
  const Node* declarator = target->declarators().front();
  const bool allows_initializer = loop->kind == NodeKind::kForIn &&
                                  target->kind == NodeKind::kVar && !state_->strict &&
                                  declarator->target()->kind == NodeKind::kIdentifier;
  if (!declarator->value()->empty() && !allows_initializer) {
    lexer_.Fail(target->position, "the variable of this loop cannot have an initializer");
  }
}

}  // namespace crankcase::lang
