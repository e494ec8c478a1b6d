// Runs the same code under other stress settings, or under none.
#include <utility>

#include "fuzz/generate/stress.h"
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

bool ChangeSettings(Mutation& mutation) {
  const bool stressed =
      mutation.swarm().Allows(Feature::kStressSettings) && mutation.random().Percent(75);
  lang::Settings settings =
      stressed ? ChooseStress(mutation.random(), mutation.swarm()) : lang::Settings();
  settings.keep_code = mutation.swarm().Has(Feature::kKeptCode);
  return std::exchange(mutation.settings(), settings) != settings;
}

}  // namespace crankcase::fuzz
