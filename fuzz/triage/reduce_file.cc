#include "fuzz/triage/reduce_file.h"

#include "absl/status/status_macros.h"
#include "fuzz/targets/isolated_checker.h"
#include "support/files.h"
#include "support/process/interrupt.h"

namespace crankcase::fuzz {

absl::StatusOr<TriageResult> ReduceFile(const Target& target, const ReduceFileOptions& options) {
  ABSL_ASSIGN_OR_RETURN(const std::string source, ReadFile(options.file));
  ABSL_ASSIGN_OR_RETURN(const CheckResult result,
                        CheckInFreshProcess(target, source, options.file));
  if (!result.finding) {
    return absl::FailedPreconditionError(options.file + " shows no finding to keep");
  }
  absl::Status write_status;
  const auto save_program = [&](std::string_view program) {
    if (!options.output_file.empty()) write_status.Update(WriteFile(options.output_file, program));
  };
  Interrupt interrupt;
  const Clock::time_point start = Clock::now();
  const auto should_stop = [&] {
    return !write_status.ok() || interrupt.IsRequested() ||
           (options.timeout && Clock::now() - start > *options.timeout);
  };
  ABSL_ASSIGN_OR_RETURN(TriageResult triaged, TriageConfirmed(target, source, options.file, result,
                                                              {save_program, should_stop}));
  ABSL_RETURN_IF_ERROR(triaged.reduction_status);
  save_program(triaged.reduced);
  ABSL_RETURN_IF_ERROR(write_status);
  return triaged;
}

}  // namespace crankcase::fuzz
