#include "fuzz/campaign/fuzz_loop.h"

#include <unistd.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "absl/strings/ascii.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/generate/random.h"
#include "fuzz/libfuzzer/driver.h"
#include "fuzz/oracle/serialization.h"
#include "fuzz/schedule/coverage_set.h"
#include "fuzz/targets/isolated_checker.h"
#include "support/process/worker.h"

namespace crankcase::fuzz {
namespace {

constexpr uint64_t kInputsPerGeneratorOptions = 32;
// Our JIT takes longer for a program than an external engine does.
constexpr uint64_t kInputsPerCoverageRun = 8;
constexpr std::chrono::seconds kRescanInterval{5};

class FuzzLoop {
 public:
  FuzzLoop(FuzzLoopContext context, Channel& parent)
      : context_(std::move(context)),
        options_(context_.options),
        progress_(*context_.shared.progress),
        parent_(parent),
        random_(options_.seed),
        scheduler_(context_.shared.yields.elements(), options_.is_guided),
        corpus_(options_.campaign, options_.scratch_directory,
                [this](std::string_view reason) { ReportSkipped(reason); }),
        earlier_reach_(progress_.reach),
        checker_(UnwrapChecker(context_.target.CreateChecker(Target::Purpose::kSearch))),
        coverage_checker_(UnwrapChecker(context_.target.CreateCoverageChecker())) {}

  [[noreturn]] void Run() {
    progress_.feature_count = progress_.corpus_size = progress_.skipped_count = 0;
    ExitOnError(corpus_.ImportNewFiles());
    if (options_.with_seeds) ExitOnError(corpus_.ImportBuiltInSeeds());
    UpdateGeneratorOptions();
    RunLibFuzzer({options_.seed, options_.scratch_directory, options_.is_corpus_only}, scheduler_,
                 [this](std::string_view source) { return TestInput(source); });
  }

 private:
  // Returns whether libFuzzer may keep the input.
  bool TestInput(std::string_view source) {
    const std::optional<Corpus::Entry> entry = corpus_.TakeEntry(source);
    // libFuzzer always begins with an empty input, which is no program.
    if (absl::StripAsciiWhitespace(source).empty() || context_.fatal_inputs.contains(source)) {
      return false;
    }
    if (progress_.counters.programs >= options_.max_program_count) _exit(0);
    if (++input_count_ % kInputsPerGeneratorOptions == 0) UpdateGeneratorOptions();
    if (Clock::now() > next_rescan_time_) {
      ExitOnError(corpus_.ImportNewFiles());
      next_rescan_time_ = Clock::now() + kRescanInterval;
    }

    bool has_complete_coverage = true;
    const absl::StatusOr<CheckResult> result = CheckInput(source, entry, has_complete_coverage);
    const Scheduler::Evaluation evaluation = scheduler_.Evaluate(source, result);
    if (!result.ok()) {
      if (!absl::IsInvalidArgument(result.status())) ExitOnError(result.status());
      if (entry) ReportSkipped(result.status().message());
      return false;
    }
    if (evaluation.has_new_coverage && !entry) ExitOnError(corpus_.SaveProgram(source));
    if (evaluation.is_accepted && has_complete_coverage && entry && entry->is_in_corpus) {
      const bool is_redundant = corpus_coverage_.AddLastRun(source.size()).is_redundant;
      if (is_redundant && entry->is_prunable) unlink(entry->path.c_str());
    }
    PublishProgress(*result, evaluation);
    if (result->finding) {
      parent_.Send(Message{{kFindingKey, *result->finding}});
      parent_.Receive().get_to(context_.known_operations);
    }
    return evaluation.is_accepted;
  }

  absl::StatusOr<CheckResult> CheckInput(std::string_view source,
                                         const std::optional<Corpus::Entry>& entry,
                                         bool& has_complete_coverage) {
    const std::string file = entry ? entry->path : "input.js";
    LimitCpuTime(context_.target.GetCheckTimeout());
    context_.recent_inputs.BeginCheck(source);
    absl::StatusOr<CheckResult> result = checker_->Check(source, file);
    if (coverage_checker_ != nullptr && (entry || input_count_ % kInputsPerCoverageRun == 0)) {
      const absl::StatusOr<CheckResult> run = coverage_checker_->Check(source, file);
      has_complete_coverage = run.ok() && run->verdict == Verdict::kAgreed;
    }
    context_.recent_inputs.EndCheck();
    return result;
  }

  void PublishProgress(const CheckResult& result, const Scheduler::Evaluation& evaluation) {
    progress_.counters.Add(result);
    if (evaluation.origin == Scheduler::Origin::kMutator) progress_.mutant_counters.Add(result);
    progress_.feature_count = scheduler_.feature_count();
    progress_.corpus_size += evaluation.has_new_coverage ? 1 : 0;
    for (size_t feature = 0; feature < earlier_reach_.size(); ++feature) {
      std::ranges::transform(jit::SubjectTotals(static_cast<jit::Feature>(feature)),
                             earlier_reach_[feature], progress_.reach[feature].begin(),
                             std::plus());
    }
  }

  void UpdateGeneratorOptions() {
    scheduler_.set_generator_options(
        context_.target.ChooseGeneratorOptions(context_.known_operations, random_.Next()));
  }

  void ReportSkipped(std::string_view reason) {
    ++progress_.skipped_count;
    parent_.Send(Message{{kSkippedKey, reason}});
  }

  void ExitOnError(const absl::Status& status) {
    if (status.ok()) return;
    parent_.Send(status);
    _exit(0);
  }

  std::unique_ptr<Checker> UnwrapChecker(absl::StatusOr<std::unique_ptr<Checker>> checker) {
    ExitOnError(ConvertCreationError(checker.status()));
    return *std::move(checker);
  }

  FuzzLoopContext context_;
  const FuzzOptions& options_;
  Progress& progress_;
  Channel& parent_;
  Random random_;
  Scheduler scheduler_;
  Corpus corpus_;
  CoverageSet corpus_coverage_;  // Of corpus files alone, since only they justify pruning one.
  ReachCounts earlier_reach_;    // By the processes that this one replaces.
  std::unique_ptr<Checker> checker_;
  std::unique_ptr<Checker> coverage_checker_;
  Clock::time_point next_rescan_time_ = Clock::now() + kRescanInterval;
  uint64_t input_count_ = 0;
};

}  // namespace

void RecentInputs::BeginCheck(std::string_view source) {
  Input& input = inputs_[input_count_++ % inputs_.size()];
  input.size = source.copy(input.text.data(), input.text.size());
  is_checking_ = true;
}

std::vector<std::string> RecentInputs::ListInputs() const {
  std::vector<std::string> list;
  const uint64_t first = input_count_ - std::min<uint64_t>(input_count_, inputs_.size());
  for (uint64_t i = first; i < input_count_; ++i) {
    const Input& input = inputs_[i % inputs_.size()];
    list.emplace_back(input.text.data(), input.size);
  }
  return list;
}

void RunFuzzLoop(FuzzLoopContext context, Channel& parent) {
  FuzzLoop(std::move(context), parent).Run();
}

}  // namespace crankcase::fuzz
