#include "fuzz/generate/stress.h"

#include <array>

namespace crankcase::fuzz {

lang::Settings ChooseStress(Random& random, const Swarm& swarm) {
  // Primes do not fall into step with a loop.
  constexpr std::array kIntervals = {1, 2, 3, 5, 7, 11, 17, 29, 53};
  lang::Settings settings;
  const int choice = random.Between(0, 99);
  if (choice < 40 || swarm.Has(Feature::kCollections)) {
    settings.gc_every = random.Pick(kIntervals);
  } else if (choice < 75) {
    // Once, so that the code first runs for a while and is not compiled anew.
    settings.deopt_at = random.Between(1, 80);
  } else if (choice < 85) {
    settings.deopt_every = random.Pick(kIntervals) + 6;
  } else if (choice < 88) {
    settings.tier = lang::Tier::kOptimized;
  }
  settings.assertions = choice >= 88 || random.Percent(25);
  return settings;
}

}  // namespace crankcase::fuzz
