// Infers the generator's types for the variables of any program, from what is
// assigned or passed to them and how they are used. It ignores control flow and
// may be wrong: the price is a mutant that throws.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "fuzz/generate/types.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/name_resolution.h"

namespace crankcase::fuzz {

// Nothing means that no value has been seen. kHolder is anything unsafe to use.
using Inferred = std::optional<Type>;

struct Binding {
  Inferred type;
  Inferred element;                      // If it holds an array.
  const lang::Node* function = nullptr;  // The function that it was defined as.
  const lang::ResolvedVariable* variable = nullptr;
  bool assigned = false;      // Other than by its declaration.
  bool dereferenced = false;  // It is called, or a property of it is used.
  bool iterated = false;
  bool is_key = false;       // It indexes an element.
  bool bounds_loop = false;  // A loop's header depends on it.
  bool optimized = false;    // A native asks to optimize it.
};

class Inference {
 public:
  // Only the nodes of `program` may be asked about.
  explicit Inference(lang::Node* program);

  bool IsDeclaration(const lang::Node* node) const { return resolution_.IsDeclaration(node); }
  // For an identifier, or a function or class with a name; else null.
  const Binding* BindingOf(const lang::Node* node) const;
  // The same nodes' type, as the generator may rely on it.
  Type TypeOfVariable(const lang::Node* node) const;
  Type TypeOf(const lang::Node* expression) const;
  // The parameters of the function that `call` names, if it names one.
  std::span<lang::Node* const> ParametersOf(const lang::Node* call) const;

 private:
  void NoteUses(const lang::Node* node);
  void Propagate(const lang::Node* node);
  void Flow(const lang::Node* from, const lang::Node* to);
  void AddType(Type type, const lang::Node* to);
  Binding* Find(const lang::Node* node);
  Inferred Infer(const lang::Node* expression) const;
  Inferred InferOperation(const lang::Node* operation) const;
  Inferred InferElement(const lang::Node* array) const;

  lang::NameResolution resolution_;
  std::vector<Binding> bindings_;                            // By ResolvedVariable::index.
  absl::flat_hash_set<const lang::Node*> unsafe_functions_;  // Not for a plain call.
  bool changed_ = false;
};

// Whether a variable of this type can stand where a value is wanted.
constexpr bool IsValue(Type type) {
  return type == Type::kValue || type == Type::kIndex || type == Type::kCounter ||
         type == Type::kHook;
}

}  // namespace crankcase::fuzz
