// Removes a statement that nothing refers to, or unwraps a branch.
#include <algorithm>
#include <cstddef>
#include <unordered_map>
#include <vector>

#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

// Whether the statement holds every reference to the names that it declares.
bool IsSelfContained(const Inference& types, const Node* statement) {
  std::unordered_map<const Binding*, size_t> references;
  std::vector<const Binding*> declared;
  lang::Walk(statement, [&](const Node* node) {
    if (const Binding* binding = types.BindingOf(node)) {
      ++references[binding];
      if (types.IsDeclaration(node)) declared.push_back(binding);
    }
    return true;
  });
  return std::ranges::all_of(declared, [&](const Binding* binding) {
    return references[binding] == binding->variable->occurrences.size();
  });
}

// Whether the statement may be all that gives a variable or a method a value.
bool Initializes(const Inference& types, const Node* expression) {
  if (expression->kind != NodeKind::kAssign) return false;
  return !IsValue(types.TypeOf(expression->value())) ||
         !lang::IsPropertyReference(expression->target()->kind);
}

bool IsRemovable(const Inference& types, const Site& site) {
  const Node* node = site.node;
  if (!site.IsListed() || site.role == Role::kScaffolding) return false;
  if (node->kind == NodeKind::kExpression) {
    return node->expression()->kind != NodeKind::kNative &&
           node->expression()->kind != NodeKind::kSuperCall &&
           (site.InCodeUnderTest() || !Initializes(types, node->expression()));
  }
  // A last `var` may keep the result of a function that wraps the program.
  const bool wraps =
      lang::IsVariableDeclaration(node->kind) && site.parent->node->children.back() == node;
  return node->kind != NodeKind::kReturn && !wraps && IsSelfContained(types, node);
}

}  // namespace

bool RemoveStatement(Mutation& mutation) {
  const Site* site = mutation.Pick(
      [&](const Site& statement) { return IsRemovable(mutation.types(), statement); });
  if (site == nullptr) return false;
  auto& list = site->parent->node->children;
  const auto position = list.erase(list.begin() + site->index);
  const Node* branch = site->node->kind == NodeKind::kIf ? site->node->consequent() : nullptr;
  if (branch != nullptr && branch->kind == NodeKind::kBlock && mutation.random().Percent(50)) {
    list.insert(position, branch->children.begin(), branch->children.end());
  }
  return true;
}

}  // namespace crankcase::fuzz
