#include "fuzz/score/score.h"

#include <algorithm>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "fuzz/targets/jit/jit_target.h"
#include "jit/faults/faults.h"
#include "support/files.h"
#include "support/process/interrupt.h"
#include "support/process/pool.h"
#include "support/status_display.h"
#include "support/temporary_directory.h"

namespace crankcase::fuzz {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Trial, fault, seed, found, seconds, programs, kind, unrelated)

namespace {

// Named after everything that a trial's outcome depends on, apart from its fault and seed.
absl::StatusOr<std::string> GetTrialDirectory(const ScoreOptions& options) {
  ABSL_ASSIGN_OR_RETURN(std::string setup, ReadFile("/proc/self/exe"));
  absl::StrAppend(&setup,
                  absl::StrJoin(JitTarget(options.trial.check).GetInvocation().arguments, " "), " ",
                  options.trial.guided, " ", options.trial.time.count());
  return absl::StrCat(options.directory, "/trials-", HashContents(setup));
}

std::string GetPathStem(const std::string& directory, const TrialOptions& trial) {
  return absl::StrCat(directory, "/", trial.check.fault, "-", trial.seed);
}

absl::StatusOr<Message> RunAndSave(const TrialOptions& options, const std::string& stem) {
  ABSL_ASSIGN_OR_RETURN(const Trial trial, RunTrial(options));
  if (trial.found) ABSL_RETURN_IF_ERROR(WriteFile(stem + ".js", trial.source));
  ABSL_RETURN_IF_ERROR(WriteFile(stem + ".json", FormatJson(trial)));
  return Message(trial);
}

}  // namespace

absl::StatusOr<std::vector<Trial>> RunTrials(const ScoreOptions& options) {
  ABSL_ASSIGN_OR_RETURN(const std::string directory, GetTrialDirectory(options));
  ABSL_RETURN_IF_ERROR(CreateDirectories(directory));
  ABSL_ASSIGN_OR_RETURN(const auto scratch, TemporaryDirectory::Create(options.directory));
  std::vector<Trial> done;
  std::vector<TrialOptions> pending;
  // Round by round, so that an interrupted run has something to say about every fault.
  for (uint32_t round = 0; round < options.trials; ++round) {
    for (const jit::FaultInfo& fault : jit::AllFaults()) {
      if (!options.faults.empty() && !std::ranges::contains(options.faults, fault.name)) continue;
      TrialOptions trial = options.trial;
      trial.check.fault = fault.name;
      trial.seed += round;
      trial.scratch_directory = GetPathStem(scratch->path(), trial);
      if (const auto saved = ReadJsonFile<Trial>(GetPathStem(directory, trial) + ".json");
          saved.ok()) {
        done.push_back(*saved);
      } else {
        pending.push_back(trial);
      }
    }
  }
  const size_t total = done.size() + pending.size();
  Interrupt interrupt;
  StatusDisplay display;
  if (!done.empty()) display.LogLine(absl::StrCat("resuming after ", done.size(), " saved trials"));
  ABSL_RETURN_IF_ERROR(RunPool({
      .job_count = options.jobs,
      .task_count = pending.size(),
      .run_task =
          [&](size_t task) {
            return RunAndSave(pending[task], GetPathStem(directory, pending[task]));
          },
      .collect_result =
          [&](size_t, const Message& result) {
            const Trial& trial = done.emplace_back(result.get<Trial>());
            display.LogLine(absl::StrFormat("[%d/%d] %s: %s %.2f s", done.size(), total,
                                            trial.fault, trial.found ? "found in" : "not found in",
                                            trial.seconds));
            return absl::OkStatus();
          },
      .should_continue = [&] { return !interrupt.IsRequested(); },
  }));
  return done;
}

}  // namespace crankcase::fuzz
