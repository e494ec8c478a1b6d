#include "jit/probe/coverage.h"

namespace crankcase::jit {
namespace {

constexpr int kCounterBits = 15;

// libFuzzer finds this array by its section, and clears it before each input.
[[gnu::used, gnu::section("__libfuzzer_extra_counters"),
  clang::no_sanitize("address")]] alignas(64) uint8_t counters[1 << kCounterBits];
uint64_t totals[static_cast<size_t>(Feature::kCount)][kSubjectsPerFeature];

}  // namespace

void Cover(Feature feature, uint32_t subject, uint32_t detail) {
  ++totals[static_cast<size_t>(feature)][subject % kSubjectsPerFeature];
  const uint64_t key = uint64_t{detail} << 32 | subject << 4 | static_cast<uint32_t>(feature);
  // Reaching a feature is what counts: a count of repeats would fill the corpus with longer loops.
  counters[key * 0x9e3779b97f4a7c15 >> (64 - kCounterBits)] = 1;
}

std::span<const uint64_t, kSubjectsPerFeature> SubjectTotals(Feature feature) {
  return totals[static_cast<size_t>(feature)];
}

}  // namespace crankcase::jit
