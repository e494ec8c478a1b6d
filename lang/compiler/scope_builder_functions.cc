#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/compiler/class_members.h"
#include "lang/compiler/scope_builder.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

namespace {

bool NeedsInitializer(const Node* class_node, bool is_static) {
  return std::ranges::any_of(class_node->members(), [&](const Node* member) {
    return BelongsToInitializer(member, is_static);
  });
}

}  // namespace

// The caller restores `state_` to close it.
FunctionScope* ScopeBuilder::OpenFunction(const Node* node, FunctionRole role) {
  auto* opened = arena_.New<FunctionScope>(&arena_);
  opened->role = role;
  opened->node = node;
  opened->id = static_cast<int32_t>(tree_.functions.size());
  opened->strict = state_.strict = state_.strict || node->strict;
  opened->this_provider = opened;
  if (role != FunctionRole::kScript) {
    opened->parent = function();
    opened->depth = opened->outermost_used_depth = opened->parent->depth + 1;
  }
  if (role == FunctionRole::kArrow || role == FunctionRole::kGeneratorBody) {
    opened->this_provider = opened->parent->this_provider;
  }
  opened->scope = opened->body_scope = state_.var_scope = OpenScope(nullptr);
  opened->scope->function = opened;
  opened->created_at = timestamp_;
  tree_.functions.push_back(opened);
  return opened;
}

FunctionScope* ScopeBuilder::VisitFunction(Node* node, FunctionRole role, Scope* home_scope,
                                           bool is_static) {
  if (node->is_async) ReportUnsupported(node, "async functions are not supported");
  const State outer = state_;
  FunctionScope* opened = OpenFunction(node, role);
  opened->home_scope = home_scope;
  opened->is_static = is_static;
  VisitFunctionContents(node, *opened);
  state_ = outer;
  return opened;
}

void ScopeBuilder::VisitFunctionContents(Node* node, FunctionScope& function) {
  SetIndex(node, function.id);
  VisitParameters(node, function);
  if (node->is_generator) {
    OpenGeneratorBody(function);
  } else if (!function.has_simple_parameters) {
    function.body_scope = state_.var_scope = OpenScope(nullptr);
  }
  VisitBody(node->body()->statements());
  DeclareImplicitVariables(function);
}

void ScopeBuilder::VisitParameters(Node* node, FunctionScope& function) {
  function.has_simple_parameters = HasSimpleParameters(node);
  for (Node* parameter : node->parameters()->elements()) {
    Variable* variable = nullptr;
    if (function.has_simple_parameters) {
      variable = Declare(function.scope, parameter->name, VariableKind::kParameter);
      if (variable->parameter_index >= 0) function.registers[variable->parameter_index] = nullptr;
    } else {
      VisitTarget(parameter, VariableKind::kParameter);
      if (parameter->kind == NodeKind::kRest) break;
      const Node* target = parameter->kind == NodeKind::kDefault ? parameter->target() : parameter;
      if (target->kind == NodeKind::kIdentifier) variable = tree_.GetReference(target).variable;
    }
    if (variable != nullptr) {
      variable->parameter_index = static_cast<int32_t>(function.registers.size());
    }
    function.registers.push_back(variable);
  }
}

// The body is an inner function. Its outer context holds the state of the suspended generator.
void ScopeBuilder::OpenGeneratorBody(FunctionScope& generator) {
  generator.uses_callee = true;
  Variable* resume_point = CreateVariable(OpenScope(nullptr), ".resume", VariableKind::kInternal);
  FunctionScope* body = OpenFunction(generator.node, FunctionRole::kGeneratorBody);
  body->registers.resize(2);  // The resume mode and the sent value.
  generator.generator_body = body;
  AddReference(resume_point);
}

// `statements` are at the top level of the current var scope.
void ScopeBuilder::VisitBody(std::span<Node* const> statements) {
  const size_t outer_count = block_functions_.size();
  for (Node* statement : statements) {
    if (function()->role == FunctionRole::kDerivedConstructor &&
        statement->kind == NodeKind::kExpression) {
      unconditional_super_call_ = statement->expression();
    }
    Visit(statement);
  }
  for (FunctionScope* declared : block_functions_ | std::views::drop(outer_count)) {
    HoistBlockFunction(*declared);
  }
  block_functions_.resize(outer_count);
}

void ScopeBuilder::VisitFunctionDeclaration(Node* node) {
  Scope* scope = state_.scope;
  FunctionScope* declared = VisitFunction(node, FunctionRole::kNormal);
  declared->created_at = scope->entered_at;
  scope->declarations.push_back(declared);
  if (scope != state_.var_scope) {
    declared->binding = Declare(scope, node->name, VariableKind::kBlockFunction);
    if (!state_.strict && !node->is_generator) block_functions_.push_back(declared);
  } else if (scope->parent != nullptr) {
    declared->binding = DeclareVar(node->name);
    // A generator body captures the parameter that it redeclares.
    if (declared->binding->scope != scope) AddReference(declared->binding, Access::kInitialize);
  }
}

// ECMAScript's Annex B: a function in a sloppy block is also a `var`, unless that would conflict
// with a parameter or a lexical declaration.
void ScopeBuilder::HoistBlockFunction(FunctionScope& declared) {
  const std::string_view name = declared.node->name;
  for (const Scope* scope = declared.binding->scope; scope != state_.var_scope;) {
    scope = scope->parent;
    const Variable* existing = Find(scope, name);
    if (existing != nullptr && existing->kind != VariableKind::kVar &&
        existing->kind != VariableKind::kCatchParameter) {
      return;
    }
  }
  if (function()->role == FunctionRole::kScript) {
    declared.is_hoisted = !global_lexicals_.contains(name);
    if (declared.is_hoisted) tree_.hoisted_global_vars.push_back(name);
    return;
  }
  const FunctionScope* owner =
      function()->role == FunctionRole::kGeneratorBody ? function()->parent : function();
  const Variable* parameter = Find(owner->scope, name);
  if (parameter != nullptr && parameter->kind == VariableKind::kParameter) return;
  if (name == "arguments" && owner == owner->this_provider) return;
  declared.is_hoisted = true;
  declared.hoisted_variable = DeclareVar(name);
}

// Runs at the end of the body, when all explicit declarations, which take priority, are known.
void ScopeBuilder::DeclareImplicitVariables(FunctionScope& function) {
  const auto declare_if_free = [&](std::string_view name, VariableKind kind) -> Variable* {
    if (Find(function.scope, name) != nullptr) return nullptr;
    Variable* variable = Declare(function.scope, name, kind);
    variable->is_required = false;
    return variable;
  };
  if (function.mentions_arguments && function.arguments == nullptr) {
    function.arguments = declare_if_free("arguments", VariableKind::kVar);
  }
  if (!function.has_simple_parameters) {
    for (const Variable* variable : state_.var_scope->variables) {
      Variable* parameter = Find(function.scope, variable->name);
      if (parameter == nullptr || variable->kind != VariableKind::kVar) continue;
      AddReference(parameter);
      if (function.generator_body != nullptr) {
        // The body starts later, when a closure may have assigned the parameter.
        Variable* snapshot = CreateVariable(function.scope, ".parameter", VariableKind::kInternal);
        function.scope->parameter_copies.push_back({.parameter = parameter, .variable = snapshot});
        AddReference(snapshot);
        parameter = snapshot;
      }
      state_.var_scope->parameter_copies.push_back({.parameter = parameter, .variable = variable});
    }
  }
  if (function.node->kind == NodeKind::kFunction && !function.node->name.empty()) {
    function.self = declare_if_free(function.node->name, VariableKind::kFunctionName);
  }
}

// Returns `variable`, a field of the function that provides `this`, after declaring it if the
// current function is an inner one. Returns null if the value is in the current frame.
Variable* ScopeBuilder::FindCaptured(Variable*& variable, std::string_view name) {
  const FunctionScope* provider = function()->this_provider;
  if (provider == function()) return nullptr;
  if (variable == nullptr)
    variable = CreateVariable(provider->scope, name, VariableKind::kInternal);
  return variable;
}

Variable* ScopeBuilder::UseThis() {
  FunctionScope* provider = function()->this_provider;
  provider->uses_this = true;
  if (provider->role == FunctionRole::kDerivedConstructor) return provider->this_variable;
  return FindCaptured(provider->this_variable, "this");
}

Variable* ScopeBuilder::UseNewTarget() {
  FunctionScope* provider = function()->this_provider;
  if (provider->role == FunctionRole::kNormal && !provider->node->is_generator) {
    provider->uses_new_target = true;
  }
  // It is always undefined in a function that is not a constructor.
  return provider->uses_new_target ? FindCaptured(provider->new_target_variable, "new.target")
                                   : nullptr;
}

void ScopeBuilder::VisitSuperMember(Node* node) {
  const FunctionScope* provider = function()->this_provider;
  Scope* scope = provider->home_scope;
  Variable*& home = provider->is_static ? scope->static_home_object : scope->home_object;
  if (home == nullptr) {
    home = CreateVariable(scope, provider->is_static ? ".static_home" : ".home",
                          VariableKind::kInternal);
  }
  SetIndex(node, AddReference(UseThis()));
  AddReference(home);
  Visit(node->key());
}

void ScopeBuilder::VisitSuperCall(Node* node) {
  const bool is_unconditional = node == unconditional_super_call_;
  VisitAll(node->arguments());
  FunctionScope* constructor = function()->this_provider;
  Variable* this_variable = constructor->this_variable;
  if (is_unconditional && this_variable->initialized_from == kNever) {
    this_variable->initialized_from = NextTimestamp();
  } else {
    // The marker detects a second call.
    this_variable->needs_marker = true;
  }
  constructor->uses_callee = true;
  SetIndex(node, AddReference(this_variable, Access::kInitialize));
  AddReference(UseNewTarget());
  AddReference(FindCaptured(constructor->callee_variable, ".callee"));
  AddReference(constructor->class_scope->instance_initializer_variable);
}

void ScopeBuilder::VisitObject(Node* node) {
  const auto is_method = [](const Node* member) { return IsMethodOrAccessor(member->kind); };
  Scope* scope = std::ranges::any_of(node->members(), is_method) ? OpenScope(node) : nullptr;
  for (Node* member : node->members()) {
    if (is_method(member)) {
      Visit(member->key());
      VisitFunction(member->value(), FunctionRole::kMethod, scope);
    } else {
      VisitAll(member->children);
    }
  }
  if (scope != nullptr) CloseScope();
}

void ScopeBuilder::VisitClass(Node* node) {
  const bool was_strict = std::exchange(state_.strict, true);
  SetIndex(node, tree_.classes.size());
  ClassScope& class_scope = *tree_.classes.emplace_back(arena_.New<ClassScope>());
  class_scope.node = node;
  class_scope.scope = OpenScope(nullptr);
  Visit(node->superclass());
  const std::vector<Variable*> private_names = DeclarePrivateNames(node);
  for (Node* member : node->members()) {
    if (member->kind != NodeKind::kStaticBlock) Visit(member->key());
  }

  // No method can run before the class's name is bound.
  if (!node->name.empty()) {
    class_scope.inner_binding = DeclareInitialized(node->name, VariableKind::kConst);
    class_scope.inner_binding->is_required = false;
  }
  if (NeedsInitializer(node, false)) {
    class_scope.instance_initializer_variable =
        CreateVariable(class_scope.scope, ".initializer", VariableKind::kInternal);
  }
  VisitConstructor(node, class_scope);
  for (Node* member : node->members()) {
    if (!IsMethodOrAccessor(member->kind) || IsConstructor(member)) continue;
    VisitFunction(member->value(), FunctionRole::kMethod, class_scope.scope, member->is_static);
  }
  class_scope.instance_initializer = VisitInitializer(node, class_scope, false);
  class_scope.static_initializer = VisitInitializer(node, class_scope, true);

  for (const Variable* variable : private_names)
    private_names_[variable->name] = variable->shadowed;
  CloseScope();
  state_.strict = was_strict;
}

std::vector<Variable*> ScopeBuilder::DeclarePrivateNames(const Node* node) {
  std::vector<Variable*> variables;
  for (const Node* member : node->members()) {
    if (member->kind == NodeKind::kStaticBlock) continue;
    const Node* key = member->key();
    if (key->kind != NodeKind::kPrivateName) continue;
    Variable*& visible = private_names_[key->name];
    // A getter and a setter share their name.
    if (visible != nullptr && visible->scope == state_.scope) continue;
    Variable* variable = CreateVariable(state_.scope, key->name, VariableKind::kInternal);
    variable->shadowed = std::exchange(visible, variable);
    variables.push_back(variable);
  }
  return variables;
}

void ScopeBuilder::VisitConstructor(Node* node, ClassScope& class_scope) {
  const State outer = state_;
  const bool is_derived = !node->superclass()->empty();
  Node* source = FindConstructor(node);
  FunctionScope* constructor =
      OpenFunction(source == nullptr ? node : source,
                   is_derived ? FunctionRole::kDerivedConstructor : FunctionRole::kBaseConstructor);
  class_scope.constructor = constructor;
  constructor->class_scope = &class_scope;
  constructor->home_scope = class_scope.scope;
  constructor->uses_new_target = true;
  AddReference(class_scope.instance_initializer_variable);
  if (source == nullptr) {
    constructor->uses_callee = is_derived;
  } else if (is_derived) {
    constructor->this_variable =
        CreateVariable(constructor->scope, "this", VariableKind::kInternal);
    constructor->this_variable->initialized_from = kNever;
    VisitFunctionContents(source, *constructor);
    AddReference(constructor->this_variable);  // The implicit return.
  } else {
    VisitFunctionContents(source, *constructor);
  }
  state_ = outer;
}

FunctionScope* ScopeBuilder::VisitInitializer(Node* node, const ClassScope& class_scope,
                                              bool is_static) {
  if (!NeedsInitializer(node, is_static)) return nullptr;
  const State outer = state_;
  FunctionScope* initializer = OpenFunction(
      node, is_static ? FunctionRole::kStaticInitializer : FunctionRole::kInstanceInitializer);
  initializer->class_scope = &class_scope;
  initializer->home_scope = class_scope.scope;
  initializer->is_static = is_static;
  for (Node* member : node->members()) {
    if (!BelongsToInitializer(member, is_static)) continue;
    if (member->kind == NodeKind::kStaticBlock) {
      state_.var_scope = OpenScope(member);
      VisitBody(member->body()->statements());
      CloseScope();
      continue;
    }
    Node* key = member->key();
    if (key->kind == NodeKind::kPrivateName) SetIndex(key, AddReference(private_names_[key->name]));
    const bool is_field = member->kind == NodeKind::kField;
    if (!is_field || key->kind == NodeKind::kComputedKey) {
      SetIndex(member, AddReference(CreateVariable(class_scope.scope, is_field ? ".key" : ".method",
                                                   VariableKind::kInternal)));
    }
    if (is_field) Visit(member->value());
  }
  state_ = outer;
  return initializer;
}

}  // namespace crankcase::lang
