// The `explain` command: triages one file, with or without a finding, and reports on it.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "fuzz/targets/target.h"

namespace crankcase::fuzz {

struct Explanation {
  // The blame and the signature are those of the reduced program, as in `check` and `fuzz`.
  Diagnosis diagnosis;
  Attachments files;
};

// `command` reproduces the result, for the report to show.
absl::StatusOr<Explanation> ExplainFile(const Target& target, const std::string& file,
                                        const std::string& command);

}  // namespace crankcase::fuzz
