// Passes one object for two parameters, so that a write through one name
// changes what is read through the other.
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

using lang::Node;
using lang::NodeKind;

bool AliasArguments(Mutation& mutation) {
  const auto twin_of = [&](const Site& argument) -> const Node* {
    const Node* call = argument.parent->node;
    if (call->kind != NodeKind::kCall || !argument.IsIn(lang::Slot::kArguments) ||
        mutation.types().ParametersOf(call).empty())
      return nullptr;
    const Type type = mutation.types().TypeOf(argument.node);
    if (IsValue(type) || type == Type::kHolder) return nullptr;
    for (const Node* other : call->arguments()) {
      if (mutation.types().TypeOf(other) == type && !lang::SameTree(other, argument.node))
        return other;
    }
    return nullptr;
  };
  const Site* site =
      mutation.Pick([&](const Site& argument) { return twin_of(argument) != nullptr; });
  return site != nullptr && mutation.Replace(*site, mutation.ast().Clone(twin_of(*site)));
}

}  // namespace crankcase::fuzz
