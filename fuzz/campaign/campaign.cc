#include "fuzz/campaign/campaign.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <ostream>
#include <set>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "fuzz/campaign/history.h"
#include "fuzz/campaign/job.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/campaign/suspect_queue.h"
#include "fuzz/campaign/verify.h"
#include "support/files.h"
#include "support/process/interrupt.h"
#include "support/process/pool.h"
#include "support/process/shell.h"
#include "support/status_display.h"
#include "support/temporary_directory.h"

namespace crankcase::fuzz {
namespace {

// Within these bounds, the interval between saves is a tenth of the time so far.
constexpr Seconds kMinSaveInterval{5};
constexpr Seconds kMaxSaveInterval{30};
constexpr size_t kMaxShownSignatureCount = 8;

std::string FormatWholeSeconds(double seconds) {
  return absl::FormatDuration(absl::Seconds(std::max<int64_t>(0, std::llround(seconds))));
}

std::string FormatCoverage(const CampaignResult& result) {
  const Progress& progress = result.progress;
  std::string text =
      absl::StrCat("coverage ", progress.feature_count, ", corpus ", progress.corpus_size);
  if (progress.skipped_count > 0) {
    absl::StrAppend(&text, ", ", progress.skipped_count, " files skipped");
  }
  if (result.restart_count > 0) {
    absl::StrAppend(&text, ", ", result.restart_count, " workers replaced");
  }
  return text;
}

std::string FormatOptions(const Target& target, const CampaignOptions& options) {
  std::vector<std::string> words = target.GetInvocation().arguments;
  words.push_back(absl::StrCat("--jobs=", options.job_count));
  words.push_back(absl::StrCat("--seed=", options.seed));
  if (!options.with_seeds) words.emplace_back("--no-seeds");
  if (!options.is_guided) words.emplace_back("--no-guidance");
  return JoinShellWords(words);
}

class Campaign {
 public:
  Campaign(const Target& target, const TargetFactory& create_target, const CampaignOptions& options)
      : target_(target),
        create_target_(create_target),
        options_(options),
        directory_(options.directory),
        store_(directory_, options.run),
        jobs_(options.job_count),
        run_{.id = options.run.id,
             .start_time = FormatTimestamp(absl::Now()),
             .build = options.run.build,
             .options = FormatOptions(target, options)},
        saved_yields_(GetContributorCount()) {}

  absl::StatusOr<CampaignResult> Run() {
    const absl::Status history = ReadHistory(directory_).status();
    if (!absl::IsNotFound(history)) ABSL_RETURN_IF_ERROR(history);
    ABSL_RETURN_IF_ERROR(directory_.Create());
    ABSL_RETURN_IF_ERROR(VerifyOldFindings());
    start_time_ = last_save_time_ = Clock::now();
    if (!interrupt_.IsRequested()) ABSL_RETURN_IF_ERROR(RunJobs());
    ReloadRecords();
    ABSL_RETURN_IF_ERROR(Save());
    CampaignResult result = GetResult();
    result.waiting_suspect_count = directory_.ListSuspectIds().size();
    return result;
  }

 private:
  absl::Status VerifyOldFindings() {
    const auto log_result = [&](const Verification& verification) {
      display_.LogLine(FormatVerification(verification));
      return !interrupt_.IsRequested();
    };
    ABSL_RETURN_IF_ERROR(VerifyFindings(store_, {}, create_target_, log_result).status());
    records_ = store_.ListRecords();
    return absl::OkStatus();
  }

  absl::Status RunJobs() {
    // Inside the campaign, so that what a kill leaves behind is removed on resuming.
    ABSL_ASSIGN_OR_RETURN(const auto scratch, TemporaryDirectory::Create(directory_.root()));
    absl::Status save_status;
    std::optional<FileLock> findings_lock;
    const auto should_continue = [&] {
      const Progress total = SumProgress();
      if (total.recorded_finding_count != announced_finding_count_) ReloadRecords();
      announced_finding_count_ = total.recorded_finding_count;
      if (display_.IsUpdateDue()) display_.ShowStatus(FormatStatus());
      const Seconds interval = std::clamp(Seconds(GetSecondsSince(start_time_) / 10),
                                          kMinSaveInterval, kMaxSaveInterval);
      if (Clock::now() - last_save_time_ > interval) save_status = Save();
      const bool should_stop = !save_status.ok() || interrupt_.IsRequested() ||
                               (options_.stop_on_first && total.active_finding_count > 0);
      // No job is then killed in the middle of storing a finding.
      if (should_stop) findings_lock.emplace(directory_.GetFindingsPath());
      return !should_stop;
    };
    ABSL_RETURN_IF_ERROR(RunPool({
        .job_count = options_.job_count,
        .task_count = options_.job_count,
        .run_task = [&](size_t index) -> absl::StatusOr<Message> {
          ABSL_RETURN_IF_ERROR(RunJob(CreateJob(index, scratch->path())));
          return Message();
        },
        .log_line = [&](std::string_view line) { display_.LogLine(line); },
        .should_continue = should_continue,
        .max_attempt_count = UINT64_MAX,
    }));
    return save_status;
  }

  [[nodiscard]] Job CreateJob(size_t index, const std::string& scratch_directory) const {
    constexpr uint64_t kSeedStride = uint64_t{1} << 48;
    return {.target = target_,
            .create_target = create_target_,
            .store = store_,
            .shared = jobs_[index],
            .options = {.seed = options_.seed + (index * kSeedStride),
                        .campaign = directory_,
                        .scratch_directory = absl::StrCat(scratch_directory, "/", index),
                        .with_seeds = options_.with_seeds,
                        .is_guided = options_.is_guided,
                        .max_program_count = options_.max_program_count},
            .deadline = options_.duration ? AddSeconds(start_time_, *options_.duration)
                                          : Clock::time_point::max(),
            .stop_on_first = options_.stop_on_first,
            .show_skipped = options_.show_skipped && index == 0};
  }

  // Jobs read one another's corpus files, so coverage is the maximum, not the sum.
  [[nodiscard]] Progress SumProgress() const {
    Progress total;
    for (const SharedProgress& shared : jobs_) {
      const Progress& job = *shared.progress;
      total.counters += job.counters;
      total.mutant_counters += job.mutant_counters;
      for (const auto count :
           {&Progress::start_count, &Progress::discarded_suspect_count,
            &Progress::recorded_finding_count, &Progress::active_finding_count}) {
        total.*count += job.*count;
      }
      for (const auto count :
           {&Progress::feature_count, &Progress::corpus_size, &Progress::skipped_count}) {
        total.*count = std::max(total.*count, job.*count);
      }
      total.reach = CombineCounts(total.reach, job.reach, std::plus());
    }
    return total;
  }

  // Announces the findings that have become active.
  void ReloadRecords() {
    std::set<std::string> known;
    for (const FindingRecord& record : records_) {
      if (record.IsActive()) known.insert(record.signature);
    }
    records_ = store_.ListRecords();
    for (const FindingRecord& record : records_) {
      if (!record.IsActive() || known.contains(record.signature)) continue;
      display_.LogLine("found: " + GetOriginalPath(record));
    }
  }

  [[nodiscard]] std::string GetOriginalPath(const FindingRecord& record) const {
    return directory_.GetFindingPath(record.signature, CampaignDirectory::kOriginalFile);
  }

  [[nodiscard]] CampaignResult GetResult() const {
    CampaignResult result = {.progress = SumProgress()};
    result.totals = {result.progress.counters, GetSecondsSince(start_time_),
                     target_.GetCompilerNames()};
    for (const SharedProgress& job : jobs_) {
      result.restart_count += std::max<uint64_t>(job.progress->start_count, 1) - 1;
    }
    for (const FindingRecord& record : records_) {
      if (record.first_seen.run == run_.id) result.new_findings.push_back(record.signature);
      if (record.IsActive()) {
        result.findings.push_back({GetOriginalPath(record), record.kind, record.signature,
                                   record.message, record.GetCount()});
      } else {
        (record.status == FindingStatus::kFixed ? result.fixed : result.dismissed)
            .push_back(record.signature);
      }
    }
    return result;
  }

  [[nodiscard]] std::vector<std::string> FormatStatus() const {
    const CampaignResult result = GetResult();
    const auto& [counters, seconds, compiler_names] = result.totals;
    const std::string remaining =
        options_.duration
            ? absl::StrCat(", ", FormatWholeSeconds(options_.duration->count() - seconds), " left")
            : "";
    std::vector<std::string> lines = {
        absl::StrFormat("%s%s: %d programs, %.0f/s", FormatWholeSeconds(seconds), remaining,
                        counters.programs, ComputeRatio(counters.programs, seconds)),
        FormatCoverage(result), FormatPercentages(result.totals),
        absl::StrCat("findings: ", result.findings.size())};
    for (size_t i = 0; i < std::min(result.findings.size(), kMaxShownSignatureCount); ++i) {
      lines.push_back(absl::StrCat(result.findings[i].signature, " x", result.findings[i].count));
    }
    return lines;
  }

  absl::Status Save() {
    ReloadRecords();
    const CampaignResult result = GetResult();
    run_.seconds = result.totals.seconds;
    run_.programs = result.totals.counters.programs;
    std::vector<Yield> new_yields(saved_yields_.size());
    for (size_t i = 0; i < new_yields.size(); ++i) {
      for (const SharedProgress& job : jobs_) new_yields[i] += job.yields.elements()[i];
      new_yields[i] -= saved_yields_[i];
      saved_yields_[i] += new_yields[i];
    }
    const ReachCounts new_reach = CombineCounts(result.progress.reach, saved_reach_, std::minus());
    saved_reach_ = result.progress.reach;
    last_save_time_ = Clock::now();
    const Sample sample = {.features = result.progress.feature_count,
                           .corpus = ListDirectory(directory_.GetCorpusPath()).size(),
                           .signatures = records_.size()};
    ABSL_ASSIGN_OR_RETURN(const History history,
                          ExtendHistory(directory_, {run_, sample, NameSubjects(new_reach),
                                                     CreateYieldTable(new_yields)}));
    return WriteSummaryPage(directory_, history, records_, FormatPercentages(result.totals));
  }

  const Target& target_;
  const TargetFactory& create_target_;
  const CampaignOptions& options_;
  CampaignDirectory directory_;
  FindingStore store_;
  std::deque<SharedProgress> jobs_;
  RunRecord run_;
  Interrupt interrupt_;
  StatusDisplay display_;
  Clock::time_point start_time_;

  std::vector<FindingRecord> records_;
  uint64_t announced_finding_count_ = 0;
  std::vector<Yield> saved_yields_;
  ReachCounts saved_reach_ = {};
  Clock::time_point last_save_time_;
};

}  // namespace

absl::StatusOr<CampaignResult> RunCampaign(const Target& target, const TargetFactory& create_target,
                                           const CampaignOptions& options) {
  return Campaign(target, create_target, options).Run();
}

void PrintCampaign(const CampaignResult& result, std::ostream& out) {
  const Totals& totals = result.totals;
  out << absl::StrFormat("%d programs in %.1f s (%.0f/s): %s\n%s\n", totals.counters.programs,
                         totals.seconds, ComputeRatio(totals.counters.programs, totals.seconds),
                         FormatPercentages(totals), FormatCoverage(result));
  if (result.findings.empty()) out << "no findings\n";
  for (const auto& [file, kind, signature, message, count] : result.findings) {
    out << absl::StrFormat("%s (%d)%s\n  %s: %s\n  %s\n", signature, count,
                           std::ranges::contains(result.new_findings, signature) ? ", new" : "",
                           kind, message, file);
  }
  if (!result.dismissed.empty()) {
    out << result.dismissed.size() << " more findings are marked as duplicate or wont-fix\n";
  }
  if (result.waiting_suspect_count > 0) {
    out << result.waiting_suspect_count << " failing programs await triage; resume to continue\n";
  }
  if (result.progress.discarded_suspect_count > 0) {
    out << result.progress.discarded_suspect_count << " more were discarded, since "
        << kMaxSuspectCount << " were waiting and they resembled the most common\n";
  }
}

nlohmann::json ToJson(const CampaignResult& result) {
  const Progress& progress = result.progress;
  nlohmann::json json = ToJson(result.totals, result.findings);
  json.update({{"coverage", progress.feature_count},
               {"corpus", progress.corpus_size},
               {"skipped", progress.skipped_count},
               {"restarts", result.restart_count},
               {"repeats", progress.discarded_suspect_count},
               {"suspects", result.waiting_suspect_count},
               {"new", result.new_findings},
               {"fixed", result.fixed},
               {"dismissed", result.dismissed},
               {"mutants",
                {{"programs", progress.mutant_counters.programs},
                 {"optimized", progress.mutant_counters.optimized},
                 {"inconclusive", progress.mutant_counters.inconclusive},
                 {"threw", progress.mutant_counters.threw}}}});
  return json;
}

}  // namespace crankcase::fuzz
