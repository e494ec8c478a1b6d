// The result of scope analysis: what each name refers to, whether its dead zone must be checked,
// and where each variable is stored. ScopeBuilder creates it and ResolveScopes completes it.
#pragma once

#include <cstdint>
#include <limits>
#include <memory_resource>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "lang/base/arena.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

struct ClassScope;
struct FunctionScope;
struct Scope;

// The names that the scripts of one run declare with a top-level let, const or class.
using GlobalLexicalNames = absl::flat_hash_set<std::string_view>;

// A counter that orders the declarations, references and closures of a script by evaluation order.
using Timestamp = int32_t;
inline constexpr Timestamp kNever = std::numeric_limits<Timestamp>::max();

enum class VariableKind : uint8_t {
  kVar,  // Also `arguments`, and a function at the top level of a function.
  kParameter,
  kCatchParameter,  // A plain identifier. The names in a pattern are kLet.
  kBlockFunction,
  kLet,
  kConst,
  kFunctionName,  // A function expression's own name.
  kInternal,      // Initialized once and never found by name: `this`, a home object, `#x`.
};

struct Variable {
  bool is_in_script_context() const;
  // Whether its one initialization is the only write.
  bool is_immutable() const;

  std::string_view name;
  Scope* scope = nullptr;
  Variable* shadowed = nullptr;  // Used during resolution.
  VariableKind kind = VariableKind::kVar;
  bool is_required = true;  // If false nothing refers to it, and it has no storage.
  bool is_assigned = false;
  bool needs_marker = false;  // Some reference checks its dead zone.
  bool in_context = false;
  // References and closures with a timestamp in this range find it initialized.
  Timestamp initialized_from = 0;
  Timestamp initialized_until = kNever;
  int32_t parameter_index = -1;  // Of the last parameter that is this identifier.
  int32_t index = 0;             // Its context slot or its register.
};

enum class Access : uint8_t { kRead, kAssign, kInitialize };

struct Reference {
  // `variable` is not null.
  bool violates_constness() const {
    return access == Access::kAssign && (variable->kind == VariableKind::kConst ||
                                         variable->kind == VariableKind::kFunctionName);
  }
  // Whether a store through it only writes a variable, and so cannot throw.
  bool is_unconditional_store() const {
    return variable != nullptr && !needs_check && !violates_constness();
  }

  std::string_view name;  // Empty if `variable` was known without a lookup.
  // Null for a global, and for a `this`, new.target or callee that is in the function's own frame.
  Variable* variable = nullptr;
  Scope* scope = nullptr;
  Timestamp timestamp = 0;
  Access access = Access::kRead;
  bool needs_check = false;  // It may find the variable in its dead zone.
};

// The consecutive references of a kSuperMember node, and of a kSuperCall node.
enum class SuperMemberPart : uint8_t { kThis, kHomeObject };
enum class SuperCallPart : uint8_t { kThis, kNewTarget, kCallee, kInstanceInitializer };

struct Scope {
  // A `var` of a function body that starts with the value of a parameter of the same name.
  struct ParameterCopy {
    const Variable* parameter;
    const Variable* variable;
  };

  explicit Scope(Arena* arena) : variables(arena), declarations(arena), parameter_copies(arena) {}

  Scope* parent = nullptr;
  FunctionScope* function = nullptr;
  std::pmr::vector<Variable*> variables;
  std::pmr::vector<const FunctionScope*> declarations;  // The functions that are created on entry.
  std::pmr::vector<ParameterCopy> parameter_copies;
  // For an object literal or a class, if `super` refers to them.
  Variable* home_object = nullptr;
  Variable* static_home_object = nullptr;
  Timestamp entered_at = 0;
  int32_t context_size = 0;          // 0 if it needs no context.
  int32_t context_depth = 0;         // Contexts from here outwards.
  bool has_closure_in_init = false;  // For a `for (let init; ; )`.
  bool is_active = false;            // Used during resolution.
};

enum class FunctionRole : uint8_t {
  kScript,
  kNormal,
  kArrow,
  kMethod,  // Accessors too.
  kBaseConstructor,
  kDerivedConstructor,
  kInstanceInitializer,  // Defines the private methods and fields of an instance.
  kStaticInitializer,    // The same for the class itself, with its static blocks.
  kGeneratorBody,
};

struct FunctionScope {
  explicit FunctionScope(Arena* arena) : registers(arena) {}

  bool is_class_constructor() const {
    return role == FunctionRole::kBaseConstructor || role == FunctionRole::kDerivedConstructor;
  }
  bool uses_outer_context() const { return outermost_used_depth < depth; }

  FunctionRole role = FunctionRole::kNormal;
  // The program, the function, or the class for an initializer and a default constructor.
  const Node* node = nullptr;
  Scope* scope = nullptr;       // Holds the parameters.
  Scope* body_scope = nullptr;  // Equals `scope` unless the parameters are not simple.
  FunctionScope* parent = nullptr;
  // The function that provides `this`, `arguments`, new.target and `super`: this one, unless it is
  // an arrow function or a generator body.
  FunctionScope* this_provider = nullptr;
  const FunctionScope* generator_body = nullptr;
  const ClassScope* class_scope = nullptr;  // For a constructor or an initializer.
  Scope* home_scope = nullptr;              // Of its object literal or class.
  int32_t id = 0;
  int32_t depth = 0;
  int32_t outermost_used_depth = 0;  // Of the functions whose contexts it or its closures use.
  Timestamp created_at = 0;          // It cannot run earlier.
  bool strict = false;
  bool is_static = false;
  bool has_simple_parameters = true;
  bool mentions_arguments = false;
  bool uses_this = false;
  bool uses_new_target = false;
  bool uses_callee = false;

  Variable* self = nullptr;       // If it uses its own name.
  Variable* arguments = nullptr;  // If it uses its arguments object.
  // These exist if an inner function uses them. A derived constructor always has `this_variable`.
  Variable* this_variable = nullptr;
  Variable* new_target_variable = nullptr;
  Variable* callee_variable = nullptr;
  // The variable in each register from 1 on; null for a parameter that is not one.
  std::pmr::vector<const Variable*> registers;

  // For a declaration: what it initializes; null for a global.
  Variable* binding = nullptr;
  // For a declaration in a sloppy block (Annex B): whether running it also assigns a `var`, and
  // which; null for a global.
  bool is_hoisted = false;
  Variable* hoisted_variable = nullptr;
};

struct ClassScope {
  const Node* node = nullptr;
  Scope* scope = nullptr;
  Variable* inner_binding = nullptr;  // Its name, as seen from within.
  Variable* outer_binding = nullptr;  // For a declaration.
  const FunctionScope* constructor = nullptr;
  const FunctionScope* instance_initializer = nullptr;
  const FunctionScope* static_initializer = nullptr;
  Variable* instance_initializer_variable = nullptr;
};

inline bool Variable::is_in_script_context() const { return scope->parent == nullptr; }

inline bool Variable::is_immutable() const {
  // Another script may assign a top-level `let`.
  return kind == VariableKind::kConst || kind == VariableKind::kInternal ||
         (kind == VariableKind::kLet && !is_assigned && !is_in_script_context());
}

// Bit 0 of a node's mark is MayAssign. The other bits index the table that suits its kind.
struct ScopeTree {
  static int32_t GetIndex(const Node* node) { return node->mark >> 1; }
  // Whether evaluating the expression may assign a variable of the running function.
  static bool MayAssign(const Node* node) { return (node->mark & 1) != 0; }

  // For an identifier, `this`, new.target or a private name. For a field with a computed key it is
  // the key's value, for a private method its closure, and for a tagged template its object.
  const Reference& GetReference(const Node* node) const { return references[GetIndex(node)]; }
  template <typename Part>
  const Reference& GetReference(const Node* node, Part part) const {
    return references[GetIndex(node) + static_cast<int32_t>(part)];
  }
  // For a block, switch, catch clause, loop, static block or object literal; null if it opens none.
  // The declaration in a for-in or for-of head has the scope in which the object is evaluated.
  const Scope* GetScope(const Node* node) const { return scopes[GetIndex(node)]; }
  const FunctionScope* GetFunction(const Node* node) const { return functions[GetIndex(node)]; }
  const ClassScope* GetClass(const Node* node) const { return classes[GetIndex(node)]; }

  std::vector<Reference> references = {Reference{}};
  std::vector<Scope*> scopes = {nullptr};  // Outer before inner.
  std::vector<FunctionScope*> functions;   // Outer before inner, by id.
  std::vector<ClassScope*> classes;
  std::vector<const Node*> tagged_templates;
  std::vector<std::string_view> global_vars;          // They may repeat.
  std::vector<std::string_view> hoisted_global_vars;  // Those that functions in blocks declare.
};

// Resolves the references by name, and assigns registers and context slots.
void ResolveScopes(ScopeTree& tree);

}  // namespace crankcase::lang
