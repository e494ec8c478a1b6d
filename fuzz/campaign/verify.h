// Runs a stored finding again. It is fixed only when every one of its programs is intact, and
// agrees under the options that found it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "fuzz/campaign/finding_store.h"
#include "fuzz/targets/target.h"

namespace crankcase::fuzz {

struct Verification {
  enum class Outcome : uint8_t { kReproduces, kPasses, kInconclusive };

  Outcome outcome = Outcome::kPasses;
  std::string detail;    // The program that fails, or why nothing could be concluded.
  FindingRecord record;  // With its new status.
};

// Verifies the findings with the given signatures, or all if there are none, and updates their
// records. A user's decision is kept, except that a failing duplicate of a finding that is fixed or
// gone becomes open. `on_progress` sees each result, and returns whether to continue.
absl::StatusOr<std::vector<Verification>> VerifyFindings(
    const FindingStore& store, const std::vector<std::string>& signatures,
    const TargetFactory& create_target,
    const std::function<bool(const Verification&)>& on_progress);

// One line: "still open: SIGNATURE".
std::string FormatVerification(const Verification& verification);

}  // namespace crankcase::fuzz
