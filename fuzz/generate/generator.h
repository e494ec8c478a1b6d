// The generator's front door: a seed becomes a program that warms a function
// up, optimizes it, breaks one of its assumptions and optimizes it again.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/generate/features.h"

namespace crankcase::fuzz {

enum class Scale : uint8_t {
  kSmall,  // About half the usual size.
  kUsual,
  kLarge,  // About ten times the usual size.
};

// What went into a program, with repeats.
struct Provenance {
  std::vector<size_t> rule_ids;
  std::vector<std::string_view> mutator_names;
  bool is_cross_over = false;
};

struct GeneratorOptions {
  Scale scale = Scale::kUsual;
  // Features that no program uses, such as those that an engine lacks.
  FeatureSet avoid;
  // If set, the one feature that every program concentrates on.
  std::optional<Feature> focus;
  // Binary operators (">>>", "%") and library functions ("Math.round",
  // "indexOf") to keep out of the computations under test, which steers a
  // campaign away from a known bug. Loop headers and the driver are exempt.
  std::vector<std::string> avoid_operations;
  // If set, it receives each rule that is expanded and each mutator that is applied.
  Provenance* provenance = nullptr;
};

// The same seed and options give the same text. The program terminates and
// prints the same on every conforming engine. Besides the standard library it
// needs `print`, `gc` and V8's test natives. Each result is printed.
std::string GenerateProgram(uint64_t seed, const GeneratorOptions& options = {});

}  // namespace crankcase::fuzz
