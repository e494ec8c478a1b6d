#include "fuzz/mutate/mutate.h"

#include <array>

#include "fuzz/mutate/apply.h"
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {
namespace {

// Above this size, mutants shrink more often than they grow: a corpus that
// only grew would run ever more slowly.
constexpr size_t kComfortableSize = 3000;

const Mutator& ChooseMutator(Random& random, size_t size, size_t max_size) {
  std::array<uint64_t, kMutators.size()> weights{};
  for (size_t i = 0; i < kMutators.size(); ++i) {
    const Mutator& mutator = kMutators[i];
    if (mutator.shrinks) {
      weights[i] = mutator.weight * (size > kComfortableSize ? 6 : 1);
    } else if (size <= max_size) {
      weights[i] = mutator.weight;
    }
  }
  return kMutators[*random.Weighted(weights)];
}

}  // namespace

std::optional<std::string> Mutate(std::string_view program, uint64_t seed, size_t max_size,
                                  const GeneratorOptions& options) {
  Random random(Random(seed).Next());
  const MutationPlan plan = {
      .choose = [&]() -> const Mutator& { return ChooseMutator(random, program.size(), max_size); },
      .edits = random.Pick(std::array{1, 1, 2, 2, 3, 4}),
      .max_size = max_size,
  };
  return ApplyMutations(program, plan, random, options);
}

std::optional<std::string> CrossOver(std::string_view program, std::string_view donor,
                                     uint64_t seed, size_t max_size) {
  static constexpr Mutator kSplice = {.apply = SpliceStatement};
  Random random(Random(seed).Next());
  const MutationPlan plan = {
      .choose = []() -> const Mutator& { return kSplice; },
      .edits = random.Between(1, 2),
      .max_size = max_size,
      .donor = donor,
  };
  return ApplyMutations(program, plan, random, {});
}

}  // namespace crankcase::fuzz
