#include "fuzz/schedule/scheduler.h"

#include <algorithm>

#include "fuzz/generate/random.h"
#include "fuzz/mutate/mutate.h"

namespace crankcase::fuzz {
namespace {

constexpr int kMutantPercent = 40;
constexpr int kCrossOverPercent = 40;  // Of the mutants that have a donor.
// Coverage rewards size, so without a bound the corpus would grow ever slower to run.
constexpr size_t kMaxMutantSize = 12 << 10;
constexpr size_t kMaxGrowthOfLargeParent = 256;
// Programs above this are checked but not added to the corpus.
constexpr uint64_t kMaxParentTicks = kFuzzingFuel / 12;

}  // namespace

std::string Scheduler::CreateMutant(const Parents& parents, uint64_t seed, size_t max_size,
                                    const GeneratorOptions& options) {
  const auto& [program, donor] = parents;
  Random random(seed);
  const size_t size_limit =
      std::min(max_size, std::max(kMaxMutantSize, program.size() + kMaxGrowthOfLargeParent));
  provenance_.is_cross_over =
      !donor.empty() && program.size() <= max_size && random.Percent(kCrossOverPercent);
  return (provenance_.is_cross_over ? CrossOver(program, donor, random.Next(), size_limit)
                                    : Mutate(program, random.Next(), size_limit, options))
      .value_or("");
}

std::string_view Scheduler::CreateInput(Parents parents, uint64_t seed, size_t max_size) {
  const std::string previous_input = std::exchange(input_, "");
  if (!is_guided_) parents = {previous_input};
  GeneratorOptions options = options_;
  options.provenance = &provenance_;
  Random random(seed);
  const bool must_shrink = max_size < parents.program.size();
  // libFuzzer starts an empty corpus with one line break.
  if (must_shrink || (parents.program.size() > 1 && random.Percent(kMutantPercent))) {
    provenance_ = {};
    origin_ = Origin::kMutator;
    input_ = CreateMutant(parents, random.Next(), max_size, options);
  }
  if (input_.empty() && !must_shrink) {
    provenance_ = {};
    origin_ = Origin::kGenerator;
    input_ = GenerateProgram(random.Next(), options);
    if (input_.size() > max_size) input_.clear();
  }
  return input_;
}

Scheduler::Evaluation Scheduler::Evaluate(std::string_view source,
                                          const absl::StatusOr<CheckResult>& result) {
  Evaluation evaluation;
  if (source == input_) evaluation.origin = std::exchange(origin_, Origin::kCorpus);
  const bool is_from_corpus = evaluation.origin == Origin::kCorpus;
  Yield yield = {.programs = 1};
  if (result.ok()) {
    const RunStatistics& run = result->statistics;
    evaluation.is_accepted = is_guided_ && result->verdict == Verdict::kAgreed &&
                             (is_from_corpus || (!run.threw && run.ticks <= kMaxParentTicks));
    evaluation.has_new_coverage =
        evaluation.is_accepted && coverage_.AddLastRun(source.size()).new_feature_count > 0;
    yield += {.valid = result->verdict != Verdict::kInconclusive && !run.threw,
              .optimized = run.optimized,
              .new_coverage = evaluation.has_new_coverage,
              .failed = result->finding.has_value()};
  }
  if (!is_from_corpus) {
    for (const size_t index : ListContributors(provenance_)) yields_[index] += yield;
  }
  return evaluation;
}

}  // namespace crankcase::fuzz
