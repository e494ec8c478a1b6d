// Chooses the next input and judges the last, for campaigns and the libFuzzer binary alike.
// libFuzzer picks the parents; the scheduler makes a fresh program, a mutant or a cross of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "fuzz/generate/generator.h"
#include "fuzz/oracle/finding.h"
#include "fuzz/schedule/contributors.h"
#include "fuzz/schedule/coverage_set.h"

namespace crankcase::fuzz {

inline constexpr size_t kMaxInputSize = 1 << 20;

// Far below the default of `check`, since a mutant that never ends spends all of it. It has to
// allow a stack overflow at two ticks a frame.
inline constexpr uint64_t kFuzzingFuel = 30'000;

struct Parents {
  std::string_view program;
  std::string_view donor;  // May be empty.
};

class Scheduler {
 public:
  enum class Origin : uint8_t { kCorpus, kGenerator, kMutator };

  struct Evaluation {
    Origin origin = Origin::kCorpus;
    bool is_accepted = false;  // Whether libFuzzer may add the input to its corpus.
    bool has_new_coverage = false;
  };

  // `yields` has GetContributorCount() elements. Without guidance, no input is accepted, and each
  // mutant is made from the previous input.
  Scheduler(std::span<Yield> yields, bool is_guided) : yields_(yields), is_guided_(is_guided) {}

  // The result is empty if nothing fits, and valid until the next call. A `max_size` below the
  // parent's size asks for a smaller variant of it, as -minimize_crash does.
  std::string_view CreateInput(Parents parents, uint64_t seed, size_t max_size);

  // Call it after each run, while the coverage counters are still that run's.
  Evaluation Evaluate(std::string_view source, const absl::StatusOr<CheckResult>& result);

  void set_generator_options(GeneratorOptions options) { options_ = std::move(options); }
  [[nodiscard]] size_t feature_count() const { return coverage_.feature_count(); }

 private:
  std::string CreateMutant(const Parents& parents, uint64_t seed, size_t max_size,
                           const GeneratorOptions& options);

  std::span<Yield> yields_;
  bool is_guided_;
  GeneratorOptions options_;
  CoverageSet coverage_;

  // The most recent result of CreateInput.
  std::string input_;
  Origin origin_ = Origin::kCorpus;
  Provenance provenance_;
};

}  // namespace crankcase::fuzz
