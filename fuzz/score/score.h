// Measures how fast the fuzzer finds planted faults, by repeated trials.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "fuzz/score/trial.h"

namespace crankcase::fuzz {

struct ScoreOptions {
  std::vector<std::string> faults;  // Empty for all.
  uint64_t trials = 3;
  // The fault and the scratch directory are filled in. Trials count their seeds up from this one.
  TrialOptions trial;
  size_t jobs = 1;
  std::string directory;
};

// Gives the finished trials, which are fewer than asked after Ctrl-C. Each is saved in the
// directory, and is not run again by the same build with the same options. Shows progress on
// stderr.
absl::StatusOr<std::vector<Trial>> RunTrials(const ScoreOptions& options);

}  // namespace crankcase::fuzz
