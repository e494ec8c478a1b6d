#include "fuzz/mutate/surroundings.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "fuzz/generate/instantiate.h"
#include "fuzz/generate/variables.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

constexpr size_t kMostProperties = 4;

// Names whose value code relies on, so they are not for it to overwrite.
constexpr auto kStructuralNames = std::to_array<std::string_view>(
    {"length", "prototype", "__proto__", "constructor", "name", "buffer"});

// Whether the site reads or writes a property that holds a value.
bool IsDataProperty(const Outline& outline, const Site& site) {
  if (site.node->kind != NodeKind::kMember ||
      std::ranges::contains(kStructuralNames, site.node->name)) {
    return false;
  }
  const Node* object = site.node->object();
  const bool stored = site.IsIn(lang::Slot::kTarget) &&
                      site.parent->node->kind == NodeKind::kAssign &&
                      site.parent->node->value()->kind == NodeKind::kNumber;
  return (site.takes_any_value || stored) && site.InCodeUnderTest() &&
         outline.types().TypeOf(object) == Type::kObject;
}

// How many loops deep the code of `node` goes.
int LoopDepthOf(const Node* node) {
  int deepest = 0;
  for (const Node* child : node->children) {
    deepest = std::max(deepest, LoopDepthOf(child));
  }
  return deepest + (lang::IsLoop(node->kind) ? 1 : 0);
}

class PlaceDescriber {
 public:
  PlaceDescriber(const Outline& outline, Builder& builder)
      : outline_(outline), types_(outline.types()), ast_(builder.ast()), scope_(builder.scope()) {}

  // Outermost first, so that frames and variables come in order.
  void Enter(const Site& site) {
    if (site.parent == nullptr) return;
    Enter(*site.parent);
    const Node* parent = site.parent->node;
    scope_.frame().strict |=
        (parent->kind == NodeKind::kProgram && parent->strict) || lang::IsClass(parent->kind);
    if (lang::IsFunction(parent->kind) && site.role != Role::kTopLevel) {
      EnterFunction(parent, site.role);
    } else if (lang::IsLoop(parent->kind)) {
      ++scope_.frame().loop_depth;
      // A `continue` must not skip a counter's step in the loop's body.
      if (parent->kind == NodeKind::kFor && !parent->update()->empty()) {
        scope_.frame().loops.emplace_back();
      } else {
        scope_.frame().loops.clear();
      }
      if (parent->HasSlot(lang::Slot::kInit)) DeclareAll(parent->init());
      if (parent->HasSlot(lang::Slot::kTarget)) DeclareAll(parent->target());
    } else if (site.IsListed()) {
      for (size_t i = 0; i < site.index; ++i) DeclareAll(parent->children[i]);
    }
  }

 private:
  void EnterFunction(const Node* function, Role role) {
    const bool strict = scope_.frame().strict || function->strict;
    Frame& frame = scope_.frames.emplace_back(Frame{
        .is_function = true,
        .strict = strict,
        .may_call = role == Role::kTarget,
        .variadic = function->kind != NodeKind::kArrow && lang::HasSimpleParameters(function) &&
                    !function->parameters()->elements().empty(),
        .loop_depth = role == Role::kTarget ? 0 : kMostLoopDepth - 1,
    });
    lang::ForEachBoundName(function->parameters(), [&](const Node* parameter) {
      const Type type = types_.TypeOfVariable(parameter);
      frame.variadic &= type == Type::kValue;
      frame.parameters.push_back(NewVariable(parameter, type));
    });
  }

  void DeclareAll(const Node* statement) {
    if (statement->kind == NodeKind::kFunctionDeclaration) Declare(statement);
    if (!lang::IsVariableDeclaration(statement->kind)) return;
    lang::ForEachBoundName(statement, [this](const Node* name) { Declare(name); });
  }

  void Declare(const Node* declaration) {
    const Binding& binding = *types_.BindingOf(declaration);
    Type type = types_.TypeOfVariable(declaration);
    if (type == Type::kFunction && binding.function != nullptr) {
      type = ClassifyFunction(declaration->name, binding.function);
    } else if (type == Type::kArray && !scope_.frame().is_function) {
      type = ClassifyArray(declaration, binding);
    }
    Variable variable = NewVariable(ast_.Identifier(declaration->name), type);
    variable.is_constant = binding.variable->declared_by == NodeKind::kConst;
    scope_.has_constants |= variable.is_constant;
    // Another function could be one that leads back to its caller.
    variable.assignable &= binding.function == nullptr && !variable.is_constant;
    (scope_.frame().is_function ? scope_.frame().locals : scope_.globals).push_back(variable);
  }

  // A function that is called by name becomes a helper, not a value.
  Type ClassifyFunction(std::string_view name, const Node* function) {
    const Node* parameters = function->parameters();
    if (outline_.RoleOf(function) != Role::kCallee) {
      return name.starts_with("record") && parameters->children.size() == 1 ? Type::kRecorder
                                                                            : Type::kHolder;
    }
    Callable helper = {.name = name, .loop_depth = LoopDepthOf(function)};
    for (const Node* parameter : parameters->children) {
      if (parameter->kind != NodeKind::kIdentifier) break;
      helper.parameters.push_back(types_.TypeOfVariable(parameter));
    }
    if (!scope_.frame().is_function) scope_.helpers.push_back(helper);
    return Type::kHolder;
  }

  // A table of inputs must keep its entries, and a log only grows.
  Type ClassifyArray(const Node* declaration, const Binding& binding) const {
    int uses = 0;
    int pushes = 0;
    bool is_table = false;
    for (const Site& site : outline_.sites()) {
      if (site.node == declaration || types_.BindingOf(site.node) != &binding) {
        continue;
      }
      ++uses;
      pushes += site.parent->node->name == "push" ? 1 : 0;
      is_table |= site.role == Role::kScaffolding;
    }
    if (uses > 0 && uses == pushes && !binding.element) return Type::kLog;
    return is_table ? Type::kHolder : Type::kArray;
  }

  const Outline& outline_;
  const Inference& types_;
  lang::Ast& ast_;
  Scope& scope_;
};

}  // namespace

void DescribeProgram(const Outline& outline, Scope& scope, Swarm& swarm) {
  using enum Feature;
  bool catches = false;
  bool calls_methods = false;
  for (const Site& site : outline.sites()) {
    const Node* node = site.node;
    if (node->kind == NodeKind::kMember) {
      calls_methods |= node->name == "m";
    } else if (!node->name.empty()) {
      scope.taken_names.emplace(node->name);
    }
    // Which traps for-in calls is up to the engine.
    if (node->kind == NodeKind::kForIn) swarm.Disable({kProxies});
    if (node->name == "Proxy") swarm.Disable({kForIn});
    catches |= node->kind == NodeKind::kCatch && site.role == Role::kScaffolding;
    if (node->kind == NodeKind::kString &&
        (!site.IsIn(lang::Slot::kKey) || site.parent->node->kind == NodeKind::kIndex)) {
      swarm.Enable({kStrings});
    }
    if (scope.properties.size() < kMostProperties && IsDataProperty(outline, site) &&
        !std::ranges::contains(scope.properties, node->name)) {
      scope.properties.push_back(node->name);
    }
  }
  if (scope.properties.empty()) scope.properties = {"x", "y"};
  if (!catches) {
    swarm.Disable(GetThrowingFeatures());
    if (swarm.MayThrow()) swarm.Disable({kBuiltinChanges});
  }
  if (calls_methods) {
    swarm.Enable({kMethods});
  } else {
    swarm.Disable({kMethods});
  }
}

void DescribePlace(const Outline& outline, const Site& statement, Builder& builder) {
  PlaceDescriber(outline, builder).Enter(statement);
}

}  // namespace crankcase::fuzz
