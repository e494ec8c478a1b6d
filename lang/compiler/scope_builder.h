// Walks a script in evaluation order. It opens the scopes, declares their variables, lists the
// references and finds the constructs that are not executed. scope_builder_functions.cc holds the
// part for functions and classes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "lang/base/arena.h"
#include "lang/base/position.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

struct UnsupportedConstruct {
  Position position;
  std::string_view message;
};

class ScopeBuilder {
 public:
  ScopeBuilder(ScopeTree& tree, Arena& arena, const GlobalLexicalNames& global_lexicals)
      : tree_(tree), arena_(arena), global_lexicals_(global_lexicals) {}

  // Fills and resolves the tree. Returns the first unsupported construct, if there is one.
  std::optional<UnsupportedConstruct> Build(Node* program);

 private:
  // What opening a function saves and closing it restores.
  struct State {
    Scope* scope = nullptr;
    Scope* var_scope = nullptr;
    bool strict = false;
    int32_t assignment_count = 0;
  };

  static void SetIndex(Node* node, size_t index) { node->mark = static_cast<int32_t>(index << 1U); }
  FunctionScope* function() const { return state_.scope->function; }
  Timestamp NextTimestamp() { return ++timestamp_; }
  void ReportUnsupported(const Node* node, std::string_view message);

  void Visit(Node* node);
  void VisitAll(std::span<Node* const> nodes);
  void VisitExpression(Node* node);
  void VisitStatement(Node* node);
  void VisitBinary(Node* node);
  void VisitBlock(Node* node);
  void VisitSwitch(Node* node);
  void VisitFor(Node* node);
  void VisitForEach(Node* node);
  void VisitCatch(Node* node);
  void VisitDeclaration(Node* node);
  // `kind` is what the identifiers declare; nothing for an assignment.
  void VisitTarget(Node* node, std::optional<VariableKind> kind);
  void VisitIdentifier(Node* node, Access access);

  // `node` is null for a scope that no node refers to.
  Scope* OpenScope(Node* node);
  void CloseScope() { state_.scope = state_.scope->parent; }
  Variable* CreateVariable(Scope* scope, std::string_view name, VariableKind kind);
  Variable* Declare(Scope* scope, std::string_view name, VariableKind kind);
  // Declares a variable of the current scope whose dead zone ends now.
  Variable* DeclareInitialized(std::string_view name, VariableKind kind);
  // Null for a global.
  Variable* DeclareVar(std::string_view name);
  Variable* Find(const Scope* scope, std::string_view name) const;
  // Returns the index of the reference.
  size_t AddReference(Variable* variable, Access access = Access::kRead);

  FunctionScope* OpenFunction(const Node* node, FunctionRole role);
  FunctionScope* VisitFunction(Node* node, FunctionRole role, Scope* home_scope = nullptr,
                               bool is_static = false);
  void VisitFunctionContents(Node* node, FunctionScope& function);
  void VisitParameters(Node* node, FunctionScope& function);
  void OpenGeneratorBody(FunctionScope& generator);
  void VisitBody(std::span<Node* const> statements);
  void VisitFunctionDeclaration(Node* node);
  void HoistBlockFunction(FunctionScope& declared);
  void DeclareImplicitVariables(FunctionScope& function);
  Variable* FindCaptured(Variable*& variable, std::string_view name);
  Variable* UseThis();
  Variable* UseNewTarget();
  void VisitSuperMember(Node* node);
  void VisitSuperCall(Node* node);
  void VisitObject(Node* node);
  void VisitClass(Node* node);
  std::vector<Variable*> DeclarePrivateNames(const Node* node);
  void VisitConstructor(Node* node, ClassScope& class_scope);
  FunctionScope* VisitInitializer(Node* node, const ClassScope& class_scope, bool is_static);

  ScopeTree& tree_;
  Arena& arena_;
  const GlobalLexicalNames& global_lexicals_;
  State state_;
  Timestamp timestamp_ = 0;
  absl::flat_hash_map<std::pair<const Scope*, std::string_view>, Variable*> declared_;
  absl::flat_hash_map<std::string_view, Variable*> private_names_;
  std::vector<FunctionScope*> block_functions_;  // Candidates for Annex B hoisting.
  std::vector<const Node*> eval_callees_;
  // The `super(...)` that is a statement at the top level of its constructor, while it is visited.
  const Node* unconditional_super_call_ = nullptr;
  std::optional<UnsupportedConstruct> unsupported_;
};

}  // namespace crankcase::lang
