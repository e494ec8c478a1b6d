// Functions, their parameters and bodies, and arrow functions.
#include <cstdint>
#include <optional>
#include <string_view>

#include "absl/container/flat_hash_set.h"
#include "lang/base/position.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/declarations.h"
#include "lang/syntax/grammar.h"
#include "lang/syntax/token.h"

namespace crankcase::lang {
namespace {

constexpr std::string_view kSuspensionInParameters = "parameters cannot contain 'yield' or 'await'";

bool IsDirective(const Node* statement) {
  return statement->kind == NodeKind::kExpression &&
         statement->expression()->kind == NodeKind::kString;
}

}  // namespace

Grammar::FunctionScope::FunctionScope(Grammar& grammar, const Node* function, FunctionRole role)
    : grammar_(grammar), outer_(grammar.state_) {
  state_.strict = outer_->strict;
  state_.is_generator = function->is_generator;
  state_.is_async = function->is_async;
  state_.is_static_block = function->kind == NodeKind::kStaticBlock;
  state_.allows_return = role != FunctionRole::kClassInitializer;
  state_.permissions = function->kind == NodeKind::kArrow
                           ? outer_->permissions
                           : Permissions{.new_target = true,
                                         .super_property = role != FunctionRole::kPlain,
                                         .super_call = role == FunctionRole::kDerivedConstructor,
                                         .arguments = role != FunctionRole::kClassInitializer};
  grammar.state_ = &state_;
}

void Grammar::ParseBody(Node* owner, Node* body) {
  std::optional<Token> octal_directive;
  while (Is(TokenKind::kString)) {
    const Token first = token();
    Node* statement = ParseListItem();
    const bool directive = IsDirective(statement);
    if (directive && first.text.substr(1, first.text.size() - 2) == "use strict") {
      owner->strict = state_->strict = true;
      if (octal_directive) CheckOctal(*octal_directive);
      continue;
    }
    body->children.push_back(statement);
    if (!directive) break;
    if (first.legacy_octal) octal_directive = first;
  }
  while (!Is(TokenKind::kEnd) && !Is(TokenKind::kRightBrace)) {
    body->children.push_back(ParseListItem());
  }
}

bool Grammar::IsAsyncFunction() const {
  if (!IsWord("async")) return false;
  const Token next = lexer_.Peek();
  return next.kind == TokenKind::kFunction && !next.after_newline;
}

Node* Grammar::ParseFunction(NodeKind kind) {
  const uint32_t begin = lexer_.GetTokenStart();
  const bool is_async = !Is(TokenKind::kFunction);
  Node* function = Take(kind);
  if (is_async) lexer_.Next();
  function->source_begin = begin;
  function->is_async = is_async;
  function->is_generator = AcceptStar();
  if (kind == NodeKind::kFunctionDeclaration) {
    const Node* name = ParseBindingName();
    const bool may_repeat = !state_->strict && !is_async && !function->is_generator;
    const BindingKind block_kind =
        may_repeat ? BindingKind::kSloppyBlockFunction : BindingKind::kLexical;
    DeclareName(name, state_->declarations.IsTopLevel() ? BindingKind::kVar : block_kind);
    function->name = name->name;
  } else if (!Is(TokenKind::kLeftParen)) {
    // `yield` and `await` are reserved in an expression's name as they are in its body.
    const FunctionScope scope(*this, function, FunctionRole::kPlain);
    function->name = ParseBindingName()->name;
  }
  ParseFunctionRest(function, FunctionRole::kPlain);
  return function;
}

void Grammar::ParseFunctionRest(Node* function, FunctionRole role) {
  const Nested nested(*this);
  const FunctionScope scope(*this, function, role);
  function->children = {ParseParameters(), Make(NodeKind::kBlock, token().position)};
  if (state_->counts.suspensions > 0) {
    lexer_.Fail(function->parameters()->position, kSuspensionInParameters);
  }
  ParseFunctionBody(function, /*allows_duplicates=*/role == FunctionRole::kPlain);
}

Node* Grammar::ParseParameters() {
  Node* parameters = Make(NodeKind::kParameters, token().position);
  Expect(TokenKind::kLeftParen, "'('");
  while (!Is(TokenKind::kRightParen)) {
    const bool is_rest = Is(TokenKind::kEllipsis);
    parameters->children.push_back(is_rest ? ParseBindingRest() : ParseBindingElement());
    if (is_rest || !Accept(TokenKind::kComma)) break;
  }
  Expect(TokenKind::kRightParen, "')'");
  return parameters;
}

void Grammar::ParseFunctionBody(Node* function, bool allows_duplicates) {
  ForEachBoundName(function->parameters(),
                   [this](const Node* name) { DeclareName(name, BindingKind::kVar); });
  Expect(TokenKind::kLeftBrace, "'{'");
  ParseBody(function, function->body());
  CheckParameters(function, allows_duplicates);
  Expect(TokenKind::kRightBrace, "'}'");
  function->source_end = lexer_.previous_end();
}

// Runs after the body, because a directive there makes the name and the parameters strict too.
void Grammar::CheckParameters(const Node* function, bool allows_duplicates) {
  const bool is_simple = HasSimpleParameters(function);
  if (function->strict && !is_simple) {
    lexer_.Fail(function->position,
                "a function with non-simple parameters cannot have \"use strict\"");
  }
  if (allows_duplicates && is_simple && !state_->strict) return;
  if (state_->strict) CheckStrictName(function);
  absl::flat_hash_set<std::string_view> seen;
  ForEachBoundName(function->parameters(), [&](const Node* name) {
    if (state_->strict) CheckStrictName(name);
    if (!seen.insert(name->name).second) {
      lexer_.Fail(name->position, "this function cannot repeat the parameter '{}'", name->name);
    }
  });
}

// This and the next two return a kParameters node only if `=>` follows. No operator can then take
// it as its left operand, and ParseAssignment rejects any that took it as its right one.
Node* Grammar::ParseParenthesizedOrArrowHead() {
  const KeywordCounts counts = state_->counts;
  const Position position = token().position;
  lexer_.Next();
  Node* first = nullptr;
  if (!Is(TokenKind::kRightParen) && !Is(TokenKind::kEllipsis)) first = ParseAssignment();
  Node* list = nullptr;
  bool is_expression = first != nullptr;
  if (first == nullptr || Is(TokenKind::kComma)) {
    list = Make(NodeKind::kSequence, first == nullptr ? position : first->position);
    if (first != nullptr) list->children.push_back(first);
    while (list->children.empty() || Accept(TokenKind::kComma)) {
      is_expression &= !Is(TokenKind::kRightParen) && !Is(TokenKind::kEllipsis);
      if (Is(TokenKind::kRightParen)) break;
      list->children.push_back(ParseSpreadOrAssignment(TokenKind::kRightParen));
    }
  }
  Expect(TokenKind::kRightParen, "')'");
  if (Is(TokenKind::kArrow)) {
    if (list == nullptr) list = Make(NodeKind::kSequence, position, {first});
    list->position = position;
    ConvertToParameters(list, counts);
    return list;
  }
  if (!is_expression) FailExpecting("'=>'");
  Node* expression = list == nullptr ? first : list;
  expression->parenthesized = true;
  return expression;
}

Node* Grammar::ParseAsyncCallOrArrowHead(Node* callee) {
  const KeywordCounts counts = state_->counts;
  Node* call = Make(NodeKind::kCall, token().position, {callee});
  ParseArguments(call);
  if (!Is(TokenKind::kArrow)) return call;
  call->children.erase(call->children.begin());
  call->position = callee->position;
  call->is_async = true;
  ConvertToParameters(call, counts);
  return call;
}

// `async name`, where the caller has seen the name.
Node* Grammar::ParseAsyncArrowName() {
  const KeywordCounts counts = state_->counts;
  Node* list = Take(NodeKind::kSequence);
  list->children = {ParseName()};
  list->is_async = true;
  ConvertToParameters(list, counts);
  return list;
}

void Grammar::ConvertToParameters(Node* list, KeywordCounts counts_before) {
  if (state_->counts.suspensions != counts_before.suspensions ||
      (list->is_async && state_->counts.await_identifiers != counts_before.await_identifiers)) {
    lexer_.Fail(list->position, kSuspensionInParameters);
  }
  list->kind = NodeKind::kParameters;
  ConvertItems(list, PatternUse::kBinding);
}

// `head` is what precedes the `=>`, from the byte offset `begin` on.
Node* Grammar::ParseArrow(Node* head, uint32_t begin, In in) {
  if (head->kind == NodeKind::kIdentifier)
    head = Make(NodeKind::kParameters, head->position, {head});
  if (head->kind != NodeKind::kParameters) {
    lexer_.Fail(token().position, "'=>' must follow the parameters of an arrow function");
    return head;
  }
  if (token().after_newline) lexer_.Fail(token().position, "'=>' cannot start a line");
  lexer_.Next();
  Node* arrow =
      Make(NodeKind::kArrow, head->position, {head, Make(NodeKind::kBlock, token().position)});
  arrow->source_begin = begin;
  arrow->is_async = head->is_async;
  head->is_async = false;
  const Nested nested(*this);
  const FunctionScope scope(*this, arrow, FunctionRole::kPlain);
  if (Is(TokenKind::kLeftBrace)) {
    ParseFunctionBody(arrow, /*allows_duplicates=*/false);
    return arrow;
  }
  arrow->concise = true;
  arrow->body()->children = {
      Make(NodeKind::kReturn, arrow->body()->position, {ParseAssignment(in)})};
  arrow->source_end = lexer_.previous_end();
  CheckParameters(arrow, /*allows_duplicates=*/false);
  return arrow;
}

}  // namespace crankcase::lang
