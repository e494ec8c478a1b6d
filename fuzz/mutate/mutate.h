// The mutators' front door. They work on any program in the language, know its
// scopes and infer its types, and always return a program that parses.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "fuzz/generate/generator.h"

namespace crankcase::fuzz {

// Applies a few random mutations to `program`. The result has at most
// `max_size` bytes, so a limit below the program's size makes it shrink.
// `options` govern the code that is added. Gives nothing if `program` is not in
// the language or no mutant fits. The same arguments give the same result.
std::optional<std::string> Mutate(std::string_view program, uint64_t seed, size_t max_size,
                                  const GeneratorOptions& options = {});

// Splices code of `donor` into `program`, binding its free variables to
// variables of the same type there. Otherwise as `Mutate`.
std::optional<std::string> CrossOver(std::string_view program, std::string_view donor,
                                     uint64_t seed, size_t max_size);

}  // namespace crankcase::fuzz
