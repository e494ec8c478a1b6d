#include "fuzz/reduce/reduce.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "fuzz/oracle/checker.h"
#include "fuzz/oracle/finding.h"
#include "fuzz/reduce/reducers.h"
#include "fuzz/reduce/reduction.h"
#include "lang/settings.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/parser.h"

namespace crankcase::fuzz {
namespace {

// Those that remove the most for a trial come first.
constexpr std::array kReducers = {
    SimplifySettings, DropNames,      DropItems,       UnwrapStatements, SimplifyExpressions,
    SimplifyLiterals, SimplifySyntax, PropagateValues, DropParameters,   InlineCalls,
};

template <typename Change>
std::string WithChangedSettings(std::string_view source, Change change) {
  lang::Settings settings = lang::ParseSettings(source, "").value_or(lang::Settings());
  change(settings);
  return absl::StrCat(lang::PrintSettings(settings), lang::WithoutSettings(source));
}

// Says whether a trial has the finding of the original, and still comes to an end.
class SameFinding {
 public:
  SameFinding(Checker& checker, std::string_view source, const CheckResult& original)
      : checker_(checker),
        kind_(original.finding->kind),
        rule_(original.finding->rule),
        // A hang is about fuel, so it gets all there is.
        must_end_(kind_ != FindingKind::kHang && Ends(Check(Plain(source), kAllFuel))) {
    LowerFuel(source, original);
  }

  // A trial that passes becomes the best program.
  bool operator()(std::string_view trial) {
    const CheckResult result = Check(trial, fuel_);
    if (!IsSame(trial, result, fuel_)) return false;
    LowerFuel(trial, result);
    return true;
  }

 private:
  static constexpr uint32_t kAllFuel = std::numeric_limits<int32_t>::max();

  // A failed check cuts a run short. Without the optimizer, the caches and stress it seldom fails.
  static std::string Plain(std::string_view source) {
    return WithChangedSettings(source, [](lang::Settings& settings) {
      settings = {.tier = lang::Tier::kBaseline, .fuel = settings.fuel, .disable = {"ic"}};
    });
  }

  static bool Ends(const CheckResult& result) { return result.inconclusive_reason.empty(); }

  bool IsSame(std::string_view source, const CheckResult& result, uint32_t fuel) const {
    if (!result.finding || result.finding->kind != kind_ || result.finding->rule != rule_)
      return false;
    return !must_end_ || Ends(result) || Ends(Check(Plain(source), fuel));
  }

  // Many trials lose the exit of a loop, and little fuel makes those cheap. A run's ticks may be
  // too little: it may have died early, or need the library steps that come with more.
  void LowerFuel(std::string_view source, const CheckResult& result) {
    constexpr uint64_t kSpareTicks = 100;
    if (!must_end_) return;
    for (uint64_t fuel = result.statistics.ticks + kSpareTicks; 4 * fuel <= fuel_; fuel *= 4) {
      if (!IsSame(source, Check(source, fuel), fuel)) continue;
      fuel_ = 2 * fuel;
      return;
    }
  }

  CheckResult Check(std::string_view source, uint32_t fuel) const {
    const std::string limited = WithChangedSettings(source, [&](lang::Settings& settings) {
      if (fuel != kAllFuel && (settings.fuel == 0 || fuel < settings.fuel)) settings.fuel = fuel;
    });
    return checker_.Check(limited, "trial.js").value_or(CheckResult());
  }

  Checker& checker_;
  FindingKind kind_;
  std::string rule_;
  bool must_end_;
  uint32_t fuel_ = kAllFuel;
};

}  // namespace

absl::StatusOr<std::string> Reduce(std::string_view source, std::string_view file,
                                   const Interesting& interesting, const ReduceOptions& options) {
  const absl::StatusOr<lang::Settings> settings = lang::ParseSettings(source, file);
  if (!settings.ok()) return settings.status();
  lang::Ast ast;
  const absl::StatusOr<lang::Node*> program = lang::Parse(source, file, ast);
  if (!program.ok()) return program.status();

  Reduction reduction(source, *settings, ast, *program, interesting, options);
  reduction.CommitTidying();
  // The fixpoint is reached when every reducer in a row has failed.
  for (size_t turn = 0, idle = 0; idle < kReducers.size() && !reduction.stopped(); ++turn) {
    const size_t before = reduction.improvements();
    kReducers[turn % kReducers.size()](reduction);
    idle = reduction.improvements() == before ? idle + 1 : 0;
  }
  Rename(reduction);
  return reduction.best();
}

absl::StatusOr<std::string> ReduceFinding(std::string_view source, std::string_view file,
                                          Checker& checker, const ReduceOptions& options) {
  const absl::StatusOr<CheckResult> original = checker.Check(source, file);
  if (!original.ok()) return original.status();
  if (!original->finding) {
    return absl::FailedPreconditionError(
        absl::StrCat(file, ": error: there is no finding to reduce"));
  }
  return Reduce(source, file, SameFinding(checker, source, *original), options);
}

}  // namespace crankcase::fuzz
