#include "lang/compiler/scopes.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"

namespace crankcase::lang {

namespace {

// Later variables go to a context, which keeps frames and liveness sets small.
constexpr size_t kMaxRegisterVariables = 250;
// A generator body saves and restores its live registers at each yield.
constexpr size_t kMaxGeneratorRegisterVariables = 32;

// Visits the references in the order of the tree walk, so each scope is activated once and a
// lookup takes constant time at any nesting depth.
class Resolver {
 public:
  Resolver() {
    constexpr size_t kUsualNameCount = 64;
    visible_.reserve(kUsualNameCount);
  }

  void Resolve(Reference& reference) {
    Activate(reference.scope);
    if (!reference.name.empty()) {
      const auto found = visible_.find(reference.name);
      if (found != visible_.end()) reference.variable = found->second;
    }
    Variable* variable = reference.variable;
    if (variable == nullptr) return;
    variable->is_required = true;
    variable->is_assigned |= reference.access == Access::kAssign;

    FunctionScope* user = reference.scope->function;
    const FunctionScope* owner = variable->scope->function;
    Timestamp timestamp = reference.timestamp;
    if (user != owner) {
      timestamp = functions_by_depth_[owner->depth + 1]->created_at;
      variable->in_context = true;
      if (!variable->is_in_script_context()) {
        user->outermost_used_depth = std::min(user->outermost_used_depth, owner->depth);
      }
    }
    reference.needs_check =
        reference.access != Access::kInitialize &&
        (timestamp < variable->initialized_from || timestamp > variable->initialized_until);
    variable->needs_marker |= reference.needs_check;
  }

 private:
  void Activate(Scope* scope) {
    if (!active_.empty() && active_.back() == scope) return;
    for (; scope != nullptr && !scope->is_active; scope = scope->parent) pending_.push_back(scope);
    while (!active_.empty() && active_.back() != scope) PopScope();
    for (Scope* entered : std::views::reverse(pending_)) PushScope(entered);
    pending_.clear();
  }

  void PushScope(Scope* scope) {
    scope->is_active = true;
    active_.push_back(scope);
    functions_by_depth_.resize(scope->function->depth + 1);
    functions_by_depth_.back() = scope->function;
    for (Variable* variable : scope->variables) {
      if (variable->kind == VariableKind::kInternal) continue;
      variable->shadowed = std::exchange(visible_[variable->name], variable);
    }
  }

  void PopScope() {
    for (const Variable* variable : active_.back()->variables) {
      if (variable->kind != VariableKind::kInternal) visible_[variable->name] = variable->shadowed;
    }
    active_.back()->is_active = false;
    active_.pop_back();
  }

  absl::flat_hash_map<std::string_view, Variable*> visible_;
  std::vector<Scope*> active_;
  std::vector<Scope*> pending_;
  std::vector<const FunctionScope*> functions_by_depth_;
};

void AllocateScriptVariables(const Scope& scope) {
  int32_t slot_count = 0;
  for (Variable* variable : scope.variables) {
    variable->in_context = true;
    variable->index = slot_count++;
  }
}

// Runs on outer scopes first.
void AllocateVariables(Scope& scope) {
  FunctionScope& function = *scope.function;
  const bool maps_arguments =
      function.arguments != nullptr && !function.strict && function.has_simple_parameters;
  const size_t max_register_count = function.role == FunctionRole::kGeneratorBody
                                        ? kMaxGeneratorRegisterVariables
                                        : kMaxRegisterVariables;
  std::erase_if(scope.variables, [](const Variable* variable) { return !variable->is_required; });
  for (Variable* variable : scope.variables) {
    if (variable->parameter_index >= 0 && variable->needs_marker) {
      // The argument must wait in its own register while the variable holds the marker.
      function.registers[std::exchange(variable->parameter_index, -1)] = nullptr;
    }
    const bool has_register = variable->parameter_index >= 0;
    variable->in_context |=
        has_register ? maps_arguments : function.registers.size() >= max_register_count;
    if (variable->in_context) {
      variable->index = scope.context_size++;
    } else if (has_register) {
      variable->index = 1 + variable->parameter_index;
    } else {
      function.registers.push_back(variable);
      variable->index = static_cast<int32_t>(function.registers.size());
    }
  }
  scope.context_depth = scope.parent->context_depth + (scope.context_size > 0 ? 1 : 0);
}

void DropIfUnused(Variable*& variable) {
  if (variable != nullptr && !variable->is_required) variable = nullptr;
}

}  // namespace

void ResolveScopes(ScopeTree& tree) {
  Resolver resolver;
  for (Reference& reference : tree.references | std::views::drop(1)) resolver.Resolve(reference);
  for (FunctionScope* function : tree.functions | std::views::drop(1) | std::views::reverse) {
    int32_t& parent_depth = function->parent->outermost_used_depth;
    parent_depth = std::min(parent_depth, function->outermost_used_depth);
    DropIfUnused(function->self);
    DropIfUnused(function->arguments);
  }
  for (ClassScope* class_scope : tree.classes) DropIfUnused(class_scope->inner_binding);
  AllocateScriptVariables(*tree.scopes[1]);
  for (Scope* scope : tree.scopes | std::views::drop(2)) AllocateVariables(*scope);
}

}  // namespace crankcase::lang
