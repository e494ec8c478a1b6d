// The `reduce` command: triages one file, reducing it for as long as the user allows.
#pragma once

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "fuzz/triage/triage.h"
#include "support/clock.h"

namespace crankcase::fuzz {

struct ReduceFileOptions {
  std::string file;
  std::string output_file;  // If not empty, each smaller program is written there at once.
  std::optional<Seconds> timeout;
};

// SIGINT makes the smallest program so far the result. Fails if the file shows no finding.
absl::StatusOr<TriageResult> ReduceFile(const Target& target, const ReduceFileOptions& options);

}  // namespace crankcase::fuzz
