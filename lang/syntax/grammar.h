// The recursive-descent parser behind Parse. It never backtracks: what may turn out to be a pattern
// or an arrow's parameters is parsed as an expression and then converted in place.
// After an error its methods go on with an exhausted lexer and return placeholders.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "lang/base/position.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/declarations.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/operators.h"
#include "lang/syntax/token.h"

namespace crankcase::lang {

class Grammar {
 public:
  Grammar(Lexer& lexer, Ast& ast) : lexer_(lexer), ast_(ast) {}

  Node* ParseProgram();

 private:
  // Whether `in` is an operator, as it is outside the head of a `for`.
  enum class In : uint8_t { kAllowed, kForbidden };
  enum class PatternUse : uint8_t { kBinding, kAssignment };
  enum class FunctionRole : uint8_t { kPlain, kMethod, kDerivedConstructor, kClassInitializer };

  struct Label {
    std::string_view name;
    bool on_label = false;
    bool on_loop = false;  // Maybe through further labels.
  };

  // What an arrow function inherits.
  struct Permissions {
    bool new_target = false;
    bool super_property = false;
    bool super_call = false;
    bool arguments = true;
  };

  // Occurrences so far in one function, by which an arrow's parameters are checked afterwards.
  struct KeywordCounts {
    uint32_t suspensions = 0;  // `yield` and `await` expressions.
    uint32_t await_identifiers = 0;
  };

  // The state of one script, function, field initializer or static block.
  struct FunctionState {
    bool strict = false;
    bool is_generator = false;
    bool is_async = false;
    bool is_static_block = false;
    bool allows_return = false;
    bool in_loop = false;
    bool in_breakable = false;
    Permissions permissions;
    KeywordCounts counts;
    std::vector<Label> labels;
    Declarations declarations;
  };

  // One level of recursion, for as long as it lives.
  class Nested {
   public:
    explicit Nested(Grammar& grammar);
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;
    ~Nested() { --depth_; }

   private:
    int32_t& depth_;
  };

  // Makes a fresh FunctionState current, for as long as it lives.
  class FunctionScope {
   public:
    FunctionScope(Grammar& grammar, const Node* function, FunctionRole role);
    FunctionScope(const FunctionScope&) = delete;
    FunctionScope& operator=(const FunctionScope&) = delete;
    ~FunctionScope() { grammar_.state_ = outer_; }

   private:
    Grammar& grammar_;
    FunctionState* outer_;
    FunctionState state_;
  };

  // parser.cc: tokens and names.
  const Token& token() const { return lexer_.token(); }
  bool Is(TokenKind kind) const { return token().kind == kind; }
  // Whether the token is the contextual keyword `word`, without escapes.
  bool IsWord(std::string_view word) const { return token().text == word; }
  bool Accept(TokenKind kind) {
    if (!Is(kind)) return false;
    lexer_.Next();
    return true;
  }
  bool AcceptEquals() { return token().op == Operator::kNone && Accept(TokenKind::kAssign); }
  bool AcceptStar() { return token().op == Operator::kMul && Accept(TokenKind::kOperator); }
  void Expect(TokenKind kind, std::string_view description);
  void ExpectSemicolon();
  void FailExpecting(std::string_view description);
  void FailNesting(Position position);
  Node* Make(NodeKind kind, Position position, Ast::Children children = {});
  // Makes a node at the current token, and moves past that.
  Node* Take(NodeKind kind);
  // The same, with the token's name.
  Node* TakeNamed(NodeKind kind);
  Node* ParseName();
  Node* ParseBindingName();
  Node* ParseIdentifierReference();
  void CheckStrictName(const Node* named);
  void CheckOctal(const Token& literal);
  void CheckNesting(const Node* program);
  void DeclareName(const Node* named, BindingKind kind);

  // parse_functions.cc
  void ParseBody(Node* owner, Node* body);
  bool IsAsyncFunction() const;
  Node* ParseFunction(NodeKind kind);
  void ParseFunctionRest(Node* function, FunctionRole role);
  Node* ParseParameters();
  void ParseFunctionBody(Node* function, bool allows_duplicates);
  void CheckParameters(const Node* function, bool allows_duplicates);
  Node* ParseParenthesizedOrArrowHead();
  Node* ParseAsyncCallOrArrowHead(Node* callee);
  Node* ParseAsyncArrowName();
  void ConvertToParameters(Node* list, KeywordCounts counts_before);
  Node* ParseArrow(Node* head, uint32_t begin, In in);

  // parse_members.cc
  Node* ParseObject();
  Node* ParseObjectMember();
  Node* ParseShorthandName();
  Node* ParseClass(NodeKind kind);
  Node* ParseClassMember(bool is_derived);
  Node* ParseStaticBlock();
  void ParseFieldRest(Node* field);
  void CheckClassMember(const Node* member);
  Node* ParseMemberHead(bool in_class);
  void ParseMethodRest(Node* member, FunctionRole role);
  Node* ParsePropertyKey();

  // parse_patterns.cc
  Node* ParseBindingTarget();
  Node* ParseBindingElement();
  Node* ParseBindingDefault(Node* target);
  Node* ParseBindingRest();
  Node* ParseArrayBinding();
  Node* ParseObjectBinding();
  void ConvertToAssignmentTarget(Node* node);
  void CheckSimpleTarget(const Node* target, bool allows_call);
  void ConvertTarget(Node* node, PatternUse use);
  void ConvertItems(Node* list, PatternUse use);
  void ConvertElement(Node* node, PatternUse use);

  // parse_statements.cc
  Node* ParseListItem();
  bool IsLetDeclaration() const;
  Node* ParseStatement();
  Node* ParseExpressionStatement(bool allows_function);
  Node* ParseBlock();
  Node* ParseBlockInCurrentScope();
  Node* ParseDeclaration(In in);
  void CheckInitializers(const Node* declaration);
  Node* ParseParenthesized();
  Node* ParseIf();
  Node* ParseBranch();
  Node* ParseWith();
  Node* ParseJump(NodeKind kind);
  Node* ParseReturnOrThrow(NodeKind kind);
  Node* ParseTry();
  Node* ParseCatch();
  Node* ParseSwitch();
  Node* ParseCase();
  Node* ParseLabeled(Node* label, bool allows_function);

  // parse_loops.cc
  Node* ParseLoopBody();
  Node* ParseWhile();
  Node* ParseDoWhile();
  Node* ParseFor();
  void ParseForHead(Node* loop);
  void CheckForTarget(Node* loop);

  // parse_expressions.cc
  Node* ParseExpression(In in = In::kAllowed);
  Node* ParseAssignment(In in = In::kAllowed);
  Node* ParseYield(In in);
  Node* ParseBinary(Precedence loosest, In in);
  void CheckOperands(const Node* binary);
  Node* ParsePrivateIn(Precedence loosest, In in);
  Node* ParseUnary();
  void CheckDelete(const Node* unary);
  Node* ParsePostfix();
  Node* ParseChain(bool allows_calls);
  Node* ParseLink(Node* object, bool allows_calls);
  Node* ParseMemberName(Node* object, Position position);
  Node* ParseNew();
  void ParseArguments(Node* call);
  Node* ParseSpreadOrAssignment(TokenKind closer);

  // parse_primaries.cc
  Node* ParsePrimary();
  Node* ParseLiteral();
  Node* ParseTemplate(bool is_tagged);
  Node* ParseTemplateText(bool is_tagged);
  Node* ParseNative();
  Node* ParseArray();
  Node* ParseSuper(bool allows_call);
  Node* ParseImport();
  Node* FailPrimary();

  Lexer& lexer_;
  Ast& ast_;
  FunctionState script_state_;
  FunctionState* state_ = &script_state_;
  int32_t depth_ = 0;
  PrivateNames private_names_;

  // An error, unless `member` has become part of a pattern by the end of the script.
  struct CoverError {
    const Node* member;
    std::string_view message;
  };
  std::vector<CoverError> cover_errors_;
  // `...x,` at the end of a list, which cannot become a rest element.
  absl::flat_hash_set<const Node*> spreads_with_trailing_comma_;
};

}  // namespace crankcase::lang
