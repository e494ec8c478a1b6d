#include "fuzz/triage/check_files.h"

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "fuzz/oracle/serialization.h"
#include "fuzz/targets/isolated_checker.h"
#include "fuzz/triage/triage.h"
#include "support/files.h"
#include "support/process/interrupt.h"
#include "support/process/pool.h"
#include "support/status_display.h"

namespace crankcase::fuzz {

// What is known about one file. With neither an error nor a result, it has not been checked.
struct FileOutcome {
  std::string error;
  std::optional<CheckResult> result;
  // With a finding: the text, since a pipe can be read only once, and the files checked before it.
  std::string source;
  std::vector<std::string> previous_files;
  std::optional<ReportedFinding> triaged;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ReportedFinding, kind, signature, message)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FileOutcome, error, result, source, previous_files, triaged)

namespace {

// Assigning files in groups saves two context switches for each.
constexpr size_t kMaxFilesPerTask = 16;
constexpr size_t kMaxPreviousFileCount = 8;

class Batch {
 public:
  Batch(const Target& target, std::span<const std::string> files, size_t job_count)
      : target_(target),
        files_(files),
        job_count_(job_count),
        checker_(target, Target::Purpose::kSearch),
        outcomes_(files.size()) {}

  absl::StatusOr<BatchResult> Run() {
    ABSL_RETURN_IF_ERROR(CheckAllFiles());
    std::ranges::sort(failing_indices_);
    if (!interrupt_.IsRequested()) ABSL_RETURN_IF_ERROR(TriageFailingFiles());
    BatchResult batch = {.totals = {.seconds = GetSecondsSince(start_),
                                    .compiler_names = target_.GetCompilerNames()}};
    for (size_t i = 0; i < files_.size(); ++i) AddOutcome(files_[i], outcomes_[i], batch);
    return batch;
  }

 private:
  absl::Status CheckAllFiles() {
    const size_t group_size =
        std::clamp<size_t>(files_.size() / (8 * job_count_), 1, kMaxFilesPerTask);
    const auto check_group = [&](size_t task) -> absl::StatusOr<Message> {
      Message outcomes;
      const size_t first = task * group_size;
      for (size_t i = first; i < std::min(first + group_size, files_.size()); ++i) {
        ABSL_ASSIGN_OR_RETURN(const FileOutcome outcome, CheckFile(files_[i]));
        outcomes.push_back(outcome);
      }
      return outcomes;
    };
    const auto collect_group = [&](size_t task, const Message& outcomes) {
      for (size_t index = task * group_size; const Message& encoded : outcomes) {
        const FileOutcome& outcome = encoded.get_to(outcomes_[index]);
        if (outcome.result && outcome.result->finding) failing_indices_.push_back(index);
        ++checked_count_;
        ++index;
      }
      return absl::OkStatus();
    };
    return RunPool({.job_count = job_count_,
                    .task_count = (files_.size() + group_size - 1) / group_size,
                    .run_task = check_group,
                    .collect_result = collect_group,
                    .should_continue = [this] { return UpdateStatus(); }});
  }

  absl::Status TriageFailingFiles() {
    const auto collect = [&](size_t task, const Message& outcome) {
      outcome.get_to(outcomes_[failing_indices_[task]]);
      ++triaged_count_;
      return absl::OkStatus();
    };
    return RunPool({.job_count = job_count_,
                    .task_count = failing_indices_.size(),
                    .run_task = [&](size_t task) { return TriageFile(failing_indices_[task]); },
                    .collect_result = collect,
                    .should_continue = [this] { return UpdateStatus(); }});
  }

  // Runs in a worker.
  absl::StatusOr<FileOutcome> CheckFile(const std::string& file) {
    const absl::StatusOr<std::string> source = ReadFile(file);
    if (!source.ok()) {
      return FileOutcome{.error = absl::StrCat("crankcase: error: ", source.status().message())};
    }
    const absl::StatusOr<CheckResult> result = checker_.Check(*source, file);
    if (absl::IsInvalidArgument(result.status())) {
      return FileOutcome{.error = std::string(result.status().message())};
    }
    ABSL_RETURN_IF_ERROR(result.status());
    FileOutcome outcome = {.result = *result};
    if (result->finding) {
      outcome.source = *source;
      outcome.previous_files.assign_range(previous_files_);
    }
    previous_files_.push_back(file);
    if (previous_files_.size() > kMaxPreviousFileCount) previous_files_.pop_front();
    return outcome;
  }

  // Runs in a worker.
  absl::StatusOr<Message> TriageFile(size_t index) {
    FileOutcome outcome = outcomes_[index];
    const Finding finding = outcome.result.value_or(CheckResult()).finding.value_or(Finding());
    ABSL_ASSIGN_OR_RETURN(const std::optional<TriageResult> triaged,
                          Triage(target_, outcome.source, finding));
    if (!triaged) {
      outcome.result = {.verdict = Verdict::kInconclusive,
                        .inconclusive_reason = "a timeout that a fresh process did not repeat"};
      return Message(outcome);
    }
    outcome.triaged = triaged->Format();
    if (triaged->IsUnstable() && !outcome.previous_files.empty()) {
      absl::StrAppend(&outcome.triaged->message, " (after ",
                      absl::StrJoin(outcome.previous_files, ", "), ")");
    }
    return Message(outcome);
  }

  // Returns whether to continue.
  bool UpdateStatus() {
    if (display_.IsUpdateDue()) {
      display_.ShowStatus(
          {absl::StrCat(checked_count_, " of ", files_.size(), " files checked, ",
                        failing_indices_.size(), " failing, ", triaged_count_, " triaged")});
    }
    return !interrupt_.IsRequested();
  }

  static void AddOutcome(const std::string& file, const FileOutcome& outcome, BatchResult& batch) {
    if (!outcome.error.empty()) return batch.errors.push_back(outcome.error);
    if (!outcome.result) {
      ++batch.unchecked_count;
      return;
    }
    const CheckResult& result = *outcome.result;
    batch.totals.counters.Add(result);
    if (result.statistics.threw) batch.exceptions.push_back(file + ": " + result.exception);
    if (const std::optional<Finding>& finding = result.finding) {
      ReportedFinding& reported = batch.findings.emplace_back(outcome.triaged.value_or(
          ReportedFinding{.kind = std::string(GetKindName(finding->kind)),
                          .signature = FormatSymptom(finding->kind, finding->rule) + ".not-triaged",
                          .message = Summarize(*finding)}));
      reported.file = file;
    } else if (result.verdict == Verdict::kInconclusive) {
      batch.inconclusive.push_back(file + ": " + result.inconclusive_reason);
    }
  }

  const Target& target_;
  std::span<const std::string> files_;
  size_t job_count_;
  Clock::time_point start_ = Clock::now();
  Interrupt interrupt_;
  StatusDisplay display_;

  // Each worker has its own copy of these.
  IsolatedChecker checker_;
  std::deque<std::string> previous_files_;

  std::vector<FileOutcome> outcomes_;  // By file.
  std::vector<size_t> failing_indices_;
  size_t checked_count_ = 0;
  size_t triaged_count_ = 0;
};

}  // namespace

absl::StatusOr<BatchResult> CheckFiles(const Target& target, std::span<const std::string> files,
                                       size_t job_count) {
  return Batch(target, files, job_count).Run();
}

}  // namespace crankcase::fuzz
