// Runs files of test262, the ECMAScript conformance suite, on each tier. The
// two sides share lang/, so only outside tests show that they are right together.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "jit/machine/executors.h"
#include "lang/settings.h"

namespace crankcase::runner {

struct SuiteOptions {
  std::vector<std::string> paths;
  std::vector<lang::Tier> tiers;
  jit::ExecutorKind executor = jit::ExecutorKind::kUnicorn;
  size_t jobs = 1;
  uint32_t gc_every = 0;  // The stress setting of that name.
};

struct TestFailure {
  std::string file;
  std::string cause;  // Such as "assertion" or "unsupported syntax".
  std::string detail;
};

struct TierReport {
  lang::Tier tier = lang::Tier::kReference;
  size_t passed = 0;
  std::vector<TestFailure> failures;  // By cause, then by file.
};

absl::StatusOr<std::vector<TierReport>> RunSuite(const SuiteOptions& options);

// The failures under their causes, then a line for each tier.
std::string Tabulate(const std::vector<TierReport>& reports);

}  // namespace crankcase::runner
