// The prover's front door.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "fuzz/oracle/checker.h"
#include "prove/report.h"
#include "prove/validate.h"

namespace crankcase::prove {

struct Options {
  fuzz::CheckOptions check;  // Its fault is a known one, or empty.
  Limits limits;
  size_t jobs = 1;
  std::string
      output_directory;  // For programs that show a refutation. Made when the first is written.
};

absl::StatusOr<Report> ProveRules(const Options& options);

// Runs each program, and validates every application of a pass that changed a function.
absl::StatusOr<Report> ProvePrograms(std::span<const std::string> files, const Options& options);

}  // namespace crankcase::prove
