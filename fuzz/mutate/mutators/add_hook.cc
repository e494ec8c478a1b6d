// Makes user code run where none did: an operand becomes an object with a
// `valueOf`, or a property of an object becomes an accessor.
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

using lang::NodeKind;

bool AddHook(Mutation& mutation) {
  mutation.swarm().Enable({Feature::kHooks, Feature::kAccessors});
  if (mutation.random().Percent(50) && mutation.swarm().Has(Feature::kHooks)) {
    const Site* site = mutation.Pick([](const Site& operand) {
      return IsOperand(operand) && operand.parent->node->kind == NodeKind::kBinary;
    });
    return site != nullptr && mutation.Replace(*site, mutation.MoveTo(*site).Expand("fresh_hook"));
  }
  const Site* site = mutation.Pick(IsDriverCall);
  return site != nullptr && mutation.InsertBefore(mutation.MoveTo(*site).Expand("late_accessor"));
}

}  // namespace crankcase::fuzz
