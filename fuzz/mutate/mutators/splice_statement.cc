// Copies a statement from the donor. Its own variables get fresh names, and each
// free one becomes a variable of the same type at the new place.
#include <string_view>
#include <unordered_map>
#include <vector>

#include "fuzz/generate/variables.h"
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

class Transplant {
 public:
  Transplant(Builder& builder, const Outline& donor) : builder_(builder), types_(donor.types()) {}

  // Null if something that the statement needs has no counterpart here.
  Node* Copy(const Node* statement) {
    std::vector<const Node*> originals;
    lang::Walk(statement, [&](const Node* node) {
      originals.push_back(node);
      if (types_.IsDeclaration(node)) Rename(node);
      if (lang::IsClass(node->kind) ||
          (lang::IsFunction(node->kind) && node->kind != NodeKind::kArrow)) {
        has_own_receiver_ = true;
      }
      return true;
    });
    Node* copy = builder_.ast().Clone(statement);
    size_t next = 0;
    bool bound = true;
    lang::Walk(copy, [&](Node* node) {
      bound = bound && Rebind(originals[next++], node);
      return bound;
    });
    if (!bound) return nullptr;
    if (lang::IsVariableDeclaration(statement->kind)) AwaitUses(statement);
    return copy;
  }

 private:
  void Rename(const Node* declaration) {
    const Type type = types_.TypeOfVariable(declaration);
    names_.emplace(types_.BindingOf(declaration), builder_.scope().FreshName(InfoOf(type).prefix));
  }

  bool Rebind(const Node* original, Node* copy) {
    if (original->kind == NodeKind::kThis) return has_own_receiver_;
    const Binding* binding = types_.BindingOf(original);
    if (binding == nullptr) return original->name != "m";
    if (!names_.contains(binding)) {
      // Built-ins are neither declared nor assigned, and keep their names.
      if (binding->variable->declaration == nullptr && !binding->assigned)
        return original->name != "arguments";
      const Node* counterpart = Counterpart(types_.TypeOfVariable(original), *binding);
      if (counterpart == nullptr) return false;
      names_[binding] = counterpart->name;
    }
    copy->name = names_[binding];
    return true;
  }

  const Node* Counterpart(Type type, const Binding& binding) {
    if (type == Type::kTarget) return OldVariable(builder_, type);
    if (type == Type::kCounter && !binding.assigned) type = Type::kIndex;
    if (type == Type::kCounter) return FreshGlobal(builder_, type);
    if (type == Type::kHolder) return nullptr;
    return binding.assigned && InfoOf(type).assignable ? AssignableVariable(builder_, type)
                                                       : AnyVariable(builder_, type);
  }

  // The variables that the statement leaves behind are to be observed.
  void AwaitUses(const Node* statement) {
    lang::ForEachBoundName(statement, [&](const Node* name) {
      Variable variable = NewVariable(builder_.ast().Identifier(names_[types_.BindingOf(name)]),
                                      types_.TypeOfVariable(name));
      variable.unobserved = true;
      builder_.scope().frame().locals.push_back(variable);
    });
  }

  Builder& builder_;
  const Inference& types_;
  bool has_own_receiver_ = false;
  std::unordered_map<const Binding*, std::string_view> names_;
};

}  // namespace

bool SpliceStatement(Mutation& mutation) {
  const Site* source = PickSite(mutation.donor(), mutation.random(), [](const Site& statement) {
    return IsTestedStatement(statement) && statement.node->kind != NodeKind::kReturn;
  });
  // Loops may come along, so they go where they do not multiply.
  const Site* site = mutation.Pick([](const Site& statement) {
    return statement.IsListed() && statement.role == Role::kTarget && statement.loop_depth == 0;
  });
  if (source == nullptr || site == nullptr) return false;
  Builder& builder = mutation.MoveTo(*site);
  return mutation.InsertBefore(Transplant(builder, mutation.donor()).Copy(source->node));
}

}  // namespace crankcase::fuzz
