#include "fuzz/score/trial.h"

#include <optional>

#include "absl/status/status_macros.h"
#include "fuzz/campaign/fuzz_worker.h"
#include "fuzz/targets/isolated_checker.h"
#include "fuzz/targets/jit/jit_target.h"

namespace crankcase::fuzz {
namespace {

absl::StatusOr<CheckResult> CheckAgain(const CheckOptions& options, const std::string& source) {
  const JitTarget target(options);
  return IsolatedChecker(target, Target::Purpose::kSearch).Check(source, "finding.js");
}

}  // namespace

absl::StatusOr<Trial> RunTrial(const TrialOptions& options) {
  CheckOptions without_fault = options.check;
  without_fault.fault = "";
  const JitTarget target(options.check);
  const SharedProgress shared;
  FuzzWorker worker(target,
                    {.seed = options.seed,
                     .scratch_directory = options.scratch_directory,
                     .with_seeds = false,
                     .is_guided = options.guided},
                    shared);
  Trial trial = {.fault = options.check.fault, .seed = options.seed};
  const Clock::time_point start = Clock::now();
  while (true) {
    ABSL_ASSIGN_OR_RETURN(const std::optional<UnconfirmedFinding> suspect,
                          worker.WaitForFinding(AddSeconds(start, options.time)));
    trial.seconds = GetSecondsSince(start);
    trial.programs = shared.progress->counters.programs;
    if (!suspect) return trial;
    ABSL_ASSIGN_OR_RETURN(const CheckResult on, CheckAgain(options.check, suspect->source));
    ABSL_ASSIGN_OR_RETURN(const CheckResult off, CheckAgain(without_fault, suspect->source));
    if (on.finding && !off.finding) {
      trial.found = true;
      trial.kind = GetKindName(on.finding->kind);
      trial.source = suspect->source;
      return trial;
    }
    ++trial.unrelated;
  }
}

}  // namespace crankcase::fuzz
