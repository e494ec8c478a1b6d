// One trial: fuzzing from an empty corpus until a planted fault is found, or time is up.
#pragma once

#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "fuzz/oracle/checker.h"
#include "support/clock.h"

namespace crankcase::fuzz {

struct TrialOptions {
  CheckOptions check;
  bool guided = true;
  Seconds time{};
  uint64_t seed = 0;
  std::string scratch_directory;
};

struct Trial {
  std::string fault;
  uint64_t seed = 0;
  bool found = false;
  double seconds = 0;  // Until it was found, or the whole time.
  uint64_t programs = 0;
  std::string kind;    // The comparison that caught it.
  std::string source;  // The program that showed it.
  // Findings that did not repeat, or that stayed with the fault off. They never count as found.
  uint64_t unrelated = 0;
};

absl::StatusOr<Trial> RunTrial(const TrialOptions& options);

}  // namespace crankcase::fuzz
