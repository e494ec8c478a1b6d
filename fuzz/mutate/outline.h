// A map of a program for the mutators: each node with its ancestors, the part
// that each function plays, and the places where any value may stand.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>

#include "absl/container/flat_hash_map.h"
#include "fuzz/mutate/inference.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {

enum class Role : uint8_t {
  kTopLevel,     // The script, or a function that wraps the whole of it.
  kScaffolding,  // It prints, or leads to a call of a target.
  kTarget,       // It is optimized on request.
  kCallee,       // Any other function: a target may well inline it.
};

struct Site {
  // Puts `other` in the node's place.
  void Replace(lang::Node* other) const { parent->node->children[index] = other; }
  // Whether the node is in that slot, or that list, of its parent.
  bool IsIn(lang::Slot slot) const;
  // Whether statements can be inserted next to the node.
  bool IsListed() const;
  bool InCodeUnderTest() const { return role == Role::kTarget || role == Role::kCallee; }
  // The listed statement that this site is part of.
  const Site& Statement() const;

  lang::Node* node = nullptr;
  const Site* parent = nullptr;
  size_t index = 0;  // Among the parent's children.
  Role role = Role::kTopLevel;
  int loop_depth = 0;  // Within its function.
  // It is part of a loop's header or of an element's key, where another value
  // could make the program run away.
  bool delicate = false;
  // The node is a value, and any other could stand for it.
  bool takes_any_value = false;
};

class Outline {
 public:
  // Recursive: the caller checks the program's height.
  explicit Outline(lang::Node* program);

  // In source order, from the program itself.
  const std::deque<Site>& sites() const { return sites_; }
  const Inference& types() const { return types_; }
  Role RoleOf(const lang::Node* function) const;
  // The list of statements that holds the program's shared variables.
  const lang::Node* home() const { return home_; }

 private:
  void AssignRoles(lang::Node* program);
  bool IsScaffolding(const lang::Node* function) const;
  void AddChildren(const Site& site);
  bool TakesAnyValue(const Site& site) const;
  bool TakesAnyArgument(const lang::Node* call, size_t position) const;

  Inference types_;
  std::deque<Site> sites_;
  absl::flat_hash_map<const lang::Node*, Role> roles_;
  const lang::Node* home_;
};

}  // namespace crankcase::fuzz
