// Applies mutators to a program's text and checks what comes out.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "fuzz/generate/generator.h"
#include "fuzz/generate/random.h"
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {

struct MutationPlan {
  // Names the mutator to try next.
  std::function<const Mutator&()> choose;
  int edits = 1;
  size_t max_size = 0;
  std::optional<std::string_view> donor;
};

// Nothing if a program is not in the language, or no edit gave one that fits.
std::optional<std::string> ApplyMutations(std::string_view program, const MutationPlan& plan,
                                          Random& random, const GeneratorOptions& options);

}  // namespace crankcase::fuzz
