#include "lang/syntax/parser.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "lang/base/diagnostic.h"
#include "lang/base/limits.h"
#include "lang/base/position.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/declarations.h"
#include "lang/syntax/grammar.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/token.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

std::string Describe(const Token& token) {
  constexpr size_t kMaxQuotedLength = 40;
  if (token.kind == TokenKind::kEnd) return "the end of the file";
  if (token.kind == TokenKind::kString) return "a string";
  if (token.kind == TokenKind::kTemplate) return "a template";
  if (token.text.size() <= kMaxQuotedLength) return absl::StrCat("'", token.text, "'");
  return token.IsWord() || token.kind == TokenKind::kPrivateName ? "a name" : "a number";
}

// Whether the link to child `index` is one that every walk follows in a loop.
bool IsChainLink(const Node* node, size_t index) {
  if (node->kind == NodeKind::kBinary)
    return index == node->GetSlotIndex(Slot::kLeft) && ContinuesChain(node);
  return node->kind == NodeKind::kIf && index == node->GetSlotIndex(Slot::kAlternate);
}

}  // namespace

Grammar::Nested::Nested(Grammar& grammar) : depth_(grammar.depth_) {
  if (++depth_ > kMaxNesting) grammar.FailNesting(grammar.token().position);
}

void Grammar::Expect(TokenKind kind, std::string_view description) {
  if (!Accept(kind)) FailExpecting(description);
}

void Grammar::ExpectSemicolon() {
  if (!Accept(TokenKind::kSemicolon) && !token().after_newline && !Is(TokenKind::kRightBrace) &&
      !Is(TokenKind::kEnd)) {
    FailExpecting("';'");
  }
}

void Grammar::FailExpecting(std::string_view description) {
  lexer_.Fail(token().position, "expected {}",
              absl::StrCat(description, " but found ", Describe(token())));
}

void Grammar::FailNesting(Position position) {
  lexer_.Fail(position, "nesting is deeper than the limit of {} levels", absl::StrCat(kMaxNesting),
              SourceErrorKind::kLimit);
}

Node* Grammar::Make(NodeKind kind, Position position, Ast::Children children) {
  Node* node = ast_.Make(kind, children);
  node->position = position;
  return node;
}

Node* Grammar::Take(NodeKind kind) {
  Node* node = Make(kind, token().position);
  lexer_.Next();
  return node;
}

Node* Grammar::TakeNamed(NodeKind kind) {
  const std::string_view name = token().name;
  Node* node = Take(kind);
  node->name = name;
  return node;
}

Node* Grammar::ParseProgram() {
  Node* program = Make(NodeKind::kProgram, {.line = 1, .column = 1});
  ParseBody(program, program);
  if (!Is(TokenKind::kEnd)) FailExpecting("a statement");
  for (const auto& [member, message] : cover_errors_) {
    if (member->kind == NodeKind::kProperty) lexer_.Fail(member->position, message);
  }
  if (const Node* use = private_names_.FindUndeclaredUse()) {
    lexer_.Fail(use->position, "no enclosing class declares '{}'", use->name);
  }
  if (!lexer_.error()) CheckNesting(program);
  return program;
}

// Loops build `a.b.c` and `f()()`, so the depth of the recursion does not bound
// that of the tree.
void Grammar::CheckNesting(const Node* program) {
  std::vector<std::pair<const Node*, int32_t>> pending = {{program, 0}};
  while (!pending.empty()) {
    const auto [node, depth] = pending.back();
    pending.pop_back();
    if (depth >= kMaxNesting) {
      FailNesting(node->position);
      return;
    }
    for (size_t i = 0; i < node->children.size(); ++i) {
      if (node->children[i]->children.empty()) continue;
      pending.emplace_back(node->children[i], IsChainLink(node, i) ? depth : depth + 1);
    }
  }
}

Node* Grammar::ParseName() {
  if (!token().IsName()) FailExpecting("a name");
  const bool is_strict_reserved = Is(TokenKind::kStrictReserved);
  Node* node = TakeNamed(NodeKind::kIdentifier);
  if (is_strict_reserved) {
    if (state_->strict) CheckStrictName(node);
    if (state_->is_generator && node->name == "yield") {
      lexer_.Fail(node->position, "'yield' is a reserved word in a generator");
    }
  } else if (node->name == "await") {
    ++state_->counts.await_identifiers;
    if (state_->is_async || state_->is_static_block) {
      lexer_.Fail(node->position,
                  "'await' is a reserved word in an async function or static block");
    }
  }
  return node;
}

Node* Grammar::ParseIdentifierReference() {
  Node* node = ParseName();
  if (!state_->permissions.arguments && node->name == "arguments") {
    lexer_.Fail(node->position, "a field initializer or static block cannot use 'arguments'");
  }
  return node;
}

Node* Grammar::ParseBindingName() {
  Node* node = ParseName();
  if (state_->strict) CheckStrictName(node);
  return node;
}

void Grammar::DeclareName(const Node* named, BindingKind kind) {
  if (!state_->declarations.Declare(named->name, kind)) {
    lexer_.Fail(named->position, "'{}' is already declared in this scope", named->name);
  }
}

void Grammar::CheckStrictName(const Node* named) {
  if (named->name == "eval" || named->name == "arguments") {
    lexer_.Fail(named->position, "strict code cannot declare or assign '{}'", named->name);
  } else if (ClassifyWord(named->name) == TokenKind::kStrictReserved) {
    lexer_.Fail(named->position, "'{}' is a reserved word in strict code", named->name);
  }
}

void Grammar::CheckOctal(const Token& literal) {
  if (state_->strict && literal.legacy_octal) {
    lexer_.Fail(
        literal.position, "strict code cannot have {}",
        literal.kind == TokenKind::kString ? "octal escapes" : "numbers with a leading zero");
  }
}

std::string NormalizeSource(std::string_view source) {
  source = WithoutByteOrderMark(source);
  if (!source.contains('\r')) return std::string(source);
  return absl::StrReplaceAll(source, {{"\r\n", "\n"}, {"\r", "\n"}});
}

absl::StatusOr<Node*> Parse(std::string_view source, std::string_view file, Ast& ast) {
  if (source.size() > kMaxSourceBytes) {
    return SourceError(
        SourceErrorKind::kLimit, file, {.line = 1, .column = 1},
        absl::StrCat("the file is larger than the limit of ", kMaxSourceBytes >> 20, " MiB"));
  }
  Lexer lexer(ast.arena().Copy(NormalizeSource(source)), ast.arena());
  Node* program = Grammar(lexer, ast).ParseProgram();
  if (const std::optional<Lexer::Error>& error = lexer.error()) {
    return SourceError(error->kind, file, error->position, error->message);
  }
  return program;
}

}  // namespace crankcase::lang
