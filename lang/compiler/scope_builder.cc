#include "lang/compiler/scope_builder.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

namespace {

bool IsLexicalDeclaration(const Node* node) {
  return node->kind == NodeKind::kLet || node->kind == NodeKind::kConst;
}

// Whether a block or a case clause declares a name of its own.
bool HasScopedDeclaration(const Node* node) {
  return std::ranges::any_of(node->statements(), [](const Node* statement) {
    return IsLexicalDeclaration(statement) || statement->kind == NodeKind::kClassDeclaration ||
           statement->kind == NodeKind::kFunctionDeclaration;
  });
}

}  // namespace

std::optional<UnsupportedConstruct> ScopeBuilder::Build(Node* program) {
  constexpr size_t kUsualVariableCount = 64;
  constexpr size_t kUsualReferenceCount = 512;
  declared_.reserve(kUsualVariableCount);
  tree_.references.reserve(kUsualReferenceCount);
  OpenFunction(program, FunctionRole::kScript);
  VisitBody(program->statements());
  ResolveScopes(tree_);
  for (const Node* callee : eval_callees_) {
    if (tree_.GetReference(callee).variable == nullptr) {
      ReportUnsupported(callee, "eval is not supported");
    }
  }
  return unsupported_;
}

void ScopeBuilder::ReportUnsupported(const Node* node, std::string_view message) {
  const Position position = node->position;
  if (!unsupported_ || std::tie(position.line, position.column) <
                           std::tie(unsupported_->position.line, unsupported_->position.column)) {
    unsupported_ = {.position = position, .message = message};
  }
}

void ScopeBuilder::Visit(Node* node) {
  if (node->kind == NodeKind::kIdentifier) {
    VisitIdentifier(node, Access::kRead);
  } else if (IsStatement(node->kind)) {
    VisitStatement(node);
  } else if (!IsLiteral(node->kind)) {
    const int32_t assignment_count = state_.assignment_count;
    VisitExpression(node);
    if (state_.assignment_count != assignment_count) node->mark |= 1;
  }
}

void ScopeBuilder::VisitAll(std::span<Node* const> nodes) {
  for (Node* node : nodes) Visit(node);
}

// Also handles the parts of expressions, such as kSpread.
void ScopeBuilder::VisitExpression(Node* node) {
  switch (node->kind) {
    case NodeKind::kRegExp:
      ReportUnsupported(node, "regular expressions are not supported");
      return;
    case NodeKind::kImport:
      ReportUnsupported(node, "import() is not supported");
      return;
    case NodeKind::kAwait:
      ReportUnsupported(node, "await is not supported");
      return;
    case NodeKind::kThis:
      if (Variable* variable = UseThis()) SetIndex(node, AddReference(variable));
      return;
    case NodeKind::kNewTarget:
      SetIndex(node, AddReference(UseNewTarget()));
      return;
    case NodeKind::kFunction:
      VisitFunction(node, FunctionRole::kNormal);
      return;
    case NodeKind::kArrow:
      VisitFunction(node, FunctionRole::kArrow);
      return;
    case NodeKind::kClass:
      VisitClass(node);
      return;
    case NodeKind::kObject:
      VisitObject(node);
      return;
    case NodeKind::kSuperMember:
      VisitSuperMember(node);
      return;
    case NodeKind::kSuperCall:
      VisitSuperCall(node);
      return;
    case NodeKind::kBinary:
      VisitBinary(node);
      return;
    case NodeKind::kAssign:
      Visit(node->value());
      [[fallthrough]];
    case NodeKind::kPrefix:
    case NodeKind::kPostfix:
      VisitTarget(node->target(), std::nullopt);
      return;
    case NodeKind::kPrivateMember:
    case NodeKind::kPrivateIn:
      SetIndex(node, AddReference(private_names_[node->name]));
      break;
    case NodeKind::kTaggedTemplate:
      tree_.tagged_templates.push_back(node);
      SetIndex(node, AddReference(CreateVariable(tree_.functions.front()->scope, ".template",
                                                 VariableKind::kInternal)));
      break;
    case NodeKind::kCall:
      if (const Node* callee = node->callee();
          callee->kind == NodeKind::kIdentifier && callee->name == "eval" && !node->optional) {
        eval_callees_.push_back(callee);
      }
      break;
    default:
      break;
  }
  VisitAll(node->children);
}

void ScopeBuilder::VisitStatement(Node* node) {
  // A chain of `else if` may be longer than the nesting limit.
  for (; node->kind == NodeKind::kIf; node = node->alternate()) {
    Visit(node->test());
    Visit(node->consequent());
  }
  switch (node->kind) {
    case NodeKind::kVar:
    case NodeKind::kLet:
    case NodeKind::kConst:
      VisitDeclaration(node);
      break;
    case NodeKind::kFunctionDeclaration:
      VisitFunctionDeclaration(node);
      break;
    case NodeKind::kClassDeclaration:
      VisitClass(node);
      tree_.classes[ScopeTree::GetIndex(node)]->outer_binding =
          DeclareInitialized(node->name, VariableKind::kLet);
      break;
    case NodeKind::kBlock:
      VisitBlock(node);
      break;
    case NodeKind::kSwitch:
      VisitSwitch(node);
      break;
    case NodeKind::kFor:
      VisitFor(node);
      break;
    case NodeKind::kForIn:
    case NodeKind::kForOf:
      VisitForEach(node);
      break;
    case NodeKind::kTry:
      Visit(node->body());
      if (!node->handler()->empty()) VisitCatch(node->handler());
      Visit(node->finalizer());
      break;
    case NodeKind::kReturn:
      Visit(node->value());
      // The constructor's epilogue reads `this`.
      if (function()->role == FunctionRole::kDerivedConstructor) AddReference(UseThis());
      break;
    case NodeKind::kWith:
      ReportUnsupported(node, "`with` is not supported");
      break;
    default:
      VisitAll(node->children);
      break;
  }
}

// A chain of binary operators may be longer than the nesting limit.
void ScopeBuilder::VisitBinary(Node* node) {
  std::vector<Node*> right_operands;
  for (; ContinuesChain(node); node = node->left()) right_operands.push_back(node->right());
  VisitAll(node->children);
  for (Node* operand : std::views::reverse(right_operands)) Visit(operand);
}

void ScopeBuilder::VisitBlock(Node* node) {
  const bool has_scope = HasScopedDeclaration(node);
  if (has_scope) OpenScope(node);
  VisitAll(node->statements());
  if (has_scope) CloseScope();
}

void ScopeBuilder::VisitSwitch(Node* node) {
  Visit(node->value());
  if (!std::ranges::any_of(node->cases(), HasScopedDeclaration)) {
    for (const Node* clause : node->cases()) VisitAll(clause->children);
    return;
  }
  const Scope* scope = OpenScope(node);
  for (const Node* clause : node->cases()) {
    const size_t earlier_count = scope->variables.size();
    VisitAll(clause->children);
    // Control may enter a later clause without passing this one's declarations.
    for (Variable* variable : scope->variables | std::views::drop(earlier_count)) {
      if (variable->kind != VariableKind::kBlockFunction) variable->initialized_until = timestamp_;
    }
  }
  CloseScope();
}

void ScopeBuilder::VisitFor(Node* node) {
  if (!IsLexicalDeclaration(node->init())) {
    VisitAll(node->children);
    return;
  }
  Scope* scope = OpenScope(node);
  const size_t function_count = tree_.functions.size();
  Visit(node->init());
  scope->has_closure_in_init = tree_.functions.size() != function_count;
  VisitAll({{node->test(), node->update(), node->body()}});
  CloseScope();
}

void ScopeBuilder::VisitForEach(Node* node) {
  if (node->is_async) ReportUnsupported(node, "`for await` is not supported");
  Node* target = node->target();
  if (!IsLexicalDeclaration(target)) {
    Visit(node->object());
    if (target->kind == NodeKind::kVar) {
      VisitDeclaration(target);
    } else {
      VisitTarget(target, std::nullopt);
    }
    Visit(node->body());
    return;
  }
  // The object sees the declared names in a dead zone that never ends.
  Scope* object_scope = OpenScope(target);
  ForEachBoundName(target, [&](const Node* identifier) {
    Variable* variable = CreateVariable(object_scope, identifier->name, VariableKind::kLet);
    variable->is_required = false;
    variable->initialized_from = kNever;
  });
  Visit(node->object());
  CloseScope();

  OpenScope(node);
  VisitDeclaration(target);
  Visit(node->body());
  CloseScope();
}

void ScopeBuilder::VisitCatch(Node* node) {
  OpenScope(node);
  VisitTarget(node->target(),
              IsPattern(node->target()->kind) ? VariableKind::kLet : VariableKind::kCatchParameter);
  Visit(node->body());
  CloseScope();
}

void ScopeBuilder::VisitDeclaration(Node* node) {
  VariableKind kind = VariableKind::kVar;
  if (node->kind == NodeKind::kLet) kind = VariableKind::kLet;
  if (node->kind == NodeKind::kConst) kind = VariableKind::kConst;
  for (Node* declarator : node->declarators()) {
    Visit(declarator->value());
    VisitTarget(declarator->target(), kind);
  }
}

void ScopeBuilder::VisitTarget(Node* node, std::optional<VariableKind> kind) {
  switch (node->kind) {
    case NodeKind::kIdentifier:
      if (kind && kind != VariableKind::kVar) {
        SetIndex(node, AddReference(DeclareInitialized(node->name, *kind), Access::kInitialize));
        break;
      }
      // The initializer of a `var` is an assignment, which a catch parameter can intercept.
      if (kind) DeclareVar(node->name);
      VisitIdentifier(node, Access::kAssign);
      ++state_.assignment_count;
      break;
    case NodeKind::kArrayPattern:
    case NodeKind::kObjectPattern:
    case NodeKind::kRest:
      for (Node* child : node->children) VisitTarget(child, kind);
      break;
    case NodeKind::kPatternProperty:
    case NodeKind::kDefault:
      Visit(node->kind == NodeKind::kDefault ? node->value() : node->key());
      VisitTarget(node->target(), kind);
      break;
    default:
      Visit(node);
      break;
  }
}

void ScopeBuilder::VisitIdentifier(Node* node, Access access) {
  if (node->name == "arguments") function()->this_provider->mentions_arguments = true;
  SetIndex(node, AddReference(nullptr, access));
  tree_.references.back().name = node->name;
}

Scope* ScopeBuilder::OpenScope(Node* node) {
  auto* scope = arena_.New<Scope>(&arena_);
  scope->parent = state_.scope;
  scope->function = state_.scope == nullptr ? nullptr : function();
  scope->entered_at = NextTimestamp();
  if (node != nullptr) SetIndex(node, tree_.scopes.size());
  tree_.scopes.push_back(scope);
  return state_.scope = scope;
}

Variable* ScopeBuilder::CreateVariable(Scope* scope, std::string_view name, VariableKind kind) {
  return scope->variables.emplace_back(
      arena_.New<Variable>(Variable{.name = name, .scope = scope, .kind = kind}));
}

Variable* ScopeBuilder::Declare(Scope* scope, std::string_view name, VariableKind kind) {
  Variable*& variable = declared_[{scope, name}];
  if (variable == nullptr) variable = CreateVariable(scope, name, kind);
  return variable;
}

Variable* ScopeBuilder::DeclareInitialized(std::string_view name, VariableKind kind) {
  Variable* variable = Declare(state_.scope, name, kind);
  variable->initialized_from = NextTimestamp();
  return variable;
}

Variable* ScopeBuilder::DeclareVar(std::string_view name) {
  Scope* scope = state_.var_scope;
  if (scope->parent == nullptr) {
    tree_.global_vars.push_back(name);
    return nullptr;
  }
  FunctionScope* owner =
      function()->role == FunctionRole::kGeneratorBody ? function()->parent : function();
  const bool is_arguments = name == "arguments" && owner == owner->this_provider;
  if (is_arguments) owner->mentions_arguments = true;
  // Simple parameters and the arguments object are the same variables as the body's `var`s.
  if (owner->has_simple_parameters && (is_arguments || owner != function())) {
    if (Variable* existing = Find(owner->scope, name)) return existing;
    if (is_arguments) return owner->arguments = Declare(owner->scope, name, VariableKind::kVar);
  }
  return Declare(scope, name, VariableKind::kVar);
}

Variable* ScopeBuilder::Find(const Scope* scope, std::string_view name) const {
  if (scope->variables.empty()) return nullptr;
  const auto found = declared_.find({scope, name});
  return found == declared_.end() ? nullptr : found->second;
}

size_t ScopeBuilder::AddReference(Variable* variable, Access access) {
  tree_.references.push_back({.variable = variable,
                              .scope = state_.scope,
                              .timestamp = NextTimestamp(),
                              .access = access});
  return tree_.references.size() - 1;
}

}  // namespace crankcase::lang
