// The one path from a failing program to a diagnosed finding, whatever the command and the target:
// confirm it in a fresh process, reduce it, confirm the reduced program, then blame and sign it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "fuzz/reduce/reduce.h"
#include "fuzz/report/results.h"
#include "fuzz/targets/target.h"

namespace crankcase::fuzz {

// The reported kind of a finding that a fresh process does not repeat.
inline constexpr std::string_view kUnstableKind = "unstable";

struct TriageResult {
  Finding finding;                // That of the original program.
  std::string reduced;            // Empty if unstable; the original if it cannot be reduced.
  Diagnosis diagnosis;            // That of `reduced`.
  absl::Status reduction_status;  // Why the reducer refused the program, if it did.

  [[nodiscard]] bool IsUnstable() const;
  [[nodiscard]] ReportedFinding Format() const;
};

// `unconfirmed` is what some checker gave `source`. Returns nothing for a hang that does not
// repeat, which the machine may have caused.
absl::StatusOr<std::optional<TriageResult>> Triage(const Target& target, std::string_view source,
                                                   const Finding& unconfirmed);

// The steps after the confirmation: `result` is what a fresh process gave `source`, and holds a
// finding. Without `options.should_stop`, reduction ends at the target's timeout.
absl::StatusOr<TriageResult> TriageConfirmed(const Target& target, std::string_view source,
                                             std::string_view file, const CheckResult& result,
                                             ReduceOptions options = {});

}  // namespace crankcase::fuzz
