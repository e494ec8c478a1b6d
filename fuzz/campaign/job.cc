#include "fuzz/campaign/job.h"

#include <algorithm>
#include <bit>
#include <iostream>
#include <memory>
#include <optional>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "fuzz/campaign/fuzz_worker.h"
#include "fuzz/campaign/suspect_queue.h"
#include "fuzz/triage/triage.h"
#include "support/files.h"

namespace crankcase::fuzz {
namespace {

// So many suspects with one symptom are triaged at once. Further ones wait while triage has taken
// more than half of the job's time.
constexpr uint64_t kAlwaysTriagedCount = 3;
// A finding with fewer programs costs little, and to avoid it would hide similar bugs.
constexpr uint64_t kMinAvoidedCount = 3;
constexpr std::chrono::seconds kQueuePollInterval{1};

class JobRunner {
 public:
  explicit JobRunner(const Job& job)
      : job_(job),
        progress_(*job.shared.progress),
        invocation_(job.target.GetInvocation()),
        queue_(job.store.directory()),
        worker_(job.target, job.options, job.shared, [&job](std::string_view reason) {
          if (job.show_skipped) std::cerr << absl::StrCat("skipped: ", reason, "\n");
        }) {}

  absl::Status Run() {
    LoadKnownFindings();
    while (!worker_.is_finished() && !IsDone()) {
      ABSL_ASSIGN_OR_RETURN(
          const std::optional<UnconfirmedFinding> suspect,
          worker_.WaitForFinding(std::min(job_.deadline, Clock::now() + kQueuePollInterval)));
      if (suspect) {
        ++suspect_count_;
        ABSL_ASSIGN_OR_RETURN(const size_t discarded_count, queue_.Add(*suspect, invocation_));
        progress_.discarded_suspect_count += discarded_count;
      }
      ABSL_RETURN_IF_ERROR(TriageWithinBudget());
    }
    return absl::OkStatus();
  }

 private:
  [[nodiscard]] bool IsDone() const {
    return Clock::now() >= job_.deadline ||
           (job_.stop_on_first && progress_.active_finding_count > 0);
  }

  absl::Status TriageWithinBudget() {
    do {
      const Clock::time_point start = Clock::now();
      const bool has_budget = 2 * triage_time_ < start - start_time_ && start < job_.deadline;
      const std::optional<SuspectQueue::Claim> claim =
          queue_.ClaimNext(has_budget ? UINT64_MAX : kAlwaysTriagedCount);
      if (!claim) break;
      ABSL_RETURN_IF_ERROR(TriageClaim(*claim));
      triage_time_ += Clock::now() - start;
      ++triaged_count_;
    } while (!IsDone());
    return absl::OkStatus();
  }

  absl::Status TriageClaim(const SuspectQueue::Claim& claim) {
    std::unique_ptr<Target> other_target;
    if (claim.arguments && claim.arguments != invocation_.arguments) {
      other_target = job_.create_target(*claim.arguments, job_.store.directory().GetSuspectsPath())
                         .value_or(nullptr);
      if (other_target == nullptr) {
        queue_.Skip(claim.id);
        return absl::OkStatus();
      }
    }
    const Target& target = other_target != nullptr ? *other_target : job_.target;
    const UnconfirmedFinding& suspect = claim.suspect;
    const absl::StatusOr<std::optional<TriageResult>> triaged =
        Triage(target, suspect.source, suspect.finding);
    if (absl::IsInvalidArgument(triaged.status())) {
      queue_.Skip(claim.id);
      return absl::OkStatus();
    }
    ABSL_RETURN_IF_ERROR(triaged.status());
    // Without its details, a suspect that does not repeat has nothing to report.
    if (const std::optional<TriageResult>& result = *triaged;
        result && (claim.arguments || !result->IsUnstable())) {
      ABSL_ASSIGN_OR_RETURN(const FindingRecord record,
                            job_.store.AddFinding(target, suspect, *result));
      if (!result->IsUnstable()) queue_.AddKnownProgram(result->reduced);
      queue_.Remove(claim.id);
      ++progress_.recorded_finding_count;
      progress_.active_finding_count += record.IsActive() ? 1 : 0;
      LoadKnownFindings();
    } else {
      queue_.Remove(claim.id);
    }
    return absl::OkStatus();
  }

  void LoadKnownFindings() {
    const uint64_t suspects_per_triage =
        std::max<uint64_t>(1, suspect_count_ / (triaged_count_ + 1));
    KnownOperations known;
    for (const FindingRecord& record : job_.store.ListRecords()) {
      if (record.status == FindingStatus::kFixed || record.engine != invocation_.engine) continue;
      const absl::StatusOr<std::string> reduced = ReadFile(
          job_.store.directory().GetFindingPath(record.signature, CampaignDirectory::kReducedFile));
      if (reduced.ok() && !reduced->empty()) queue_.AddKnownProgram(*reduced);
      if (record.operations.empty()) continue;
      known.insert(known.end(),
                   std::bit_width(record.GetCount() / kMinAvoidedCount * suspects_per_triage),
                   record.operations);
    }
    worker_.set_known_operations(std::move(known));
  }

  const Job& job_;
  Progress& progress_;
  Invocation invocation_;
  SuspectQueue queue_;
  FuzzWorker worker_;
  Clock::time_point start_time_ = Clock::now();
  Clock::duration triage_time_{};
  uint64_t suspect_count_ = 0;
  uint64_t triaged_count_ = 0;
};

}  // namespace

absl::Status RunJob(const Job& job) { return JobRunner(job).Run(); }

}  // namespace crankcase::fuzz
