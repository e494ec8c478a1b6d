#include "fuzz/targets/jit/experiments.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"

namespace crankcase::fuzz {

std::string ReplaceSettings(std::string_view source, const lang::Settings& settings) {
  std::string line = lang::PrintSettings(settings);
  if (line.empty()) line = "\n";
  return absl::StrCat(line, lang::WithoutSettings(source));
}

lang::Settings SkipStepsFrom(lang::Settings settings, std::string_view pass, uint32_t first) {
  settings.skip.push_back({std::string(pass), first, std::numeric_limits<uint32_t>::max()});
  return settings;
}

Experiments::Experiments(std::string_view source, lang::Settings settings, Checker& checker)
    : source_(source), settings_(std::move(settings)), checker_(checker) {}

std::optional<CheckResult> Experiments::Run(const lang::Settings& changed) {
  absl::StatusOr<CheckResult> result =
      checker_.Check(ReplaceSettings(source_, changed), kExperimentFile);
  if (!result.ok() || result->finding) return std::nullopt;
  return *std::move(result);
}

bool Experiments::IsCuredBy(std::string change, const lang::Settings& changed) {
  if (changed == settings_) return false;
  log_.push_back({.change = std::move(change), .cures = Run(changed).has_value()});
  return log_.back().cures;
}

bool Experiments::IsCuredByDisabling(std::string_view stage) {
  if (settings_.Disables(stage)) return false;
  lang::Settings changed = settings_;
  changed.disable.emplace_back(stage);
  return IsCuredBy(absl::StrCat("disable=", stage), changed);
}

bool Experiments::IsCuredByDisablingAll(std::span<const std::string_view> stages) {
  lang::Settings changed = settings_;
  changed.disable.insert(changed.disable.end(), stages.begin(), stages.end());
  return Run(changed).has_value();
}

bool Experiments::FailsUnderForcedDeoptsWithout(std::string_view stage) {
  lang::Settings changed = settings_;
  changed.disable.emplace_back(stage);
  for (const uint32_t period : {1, 2, 3}) {
    changed.deopt_every = period;
    if (!Run(changed)) return true;
  }
  return false;
}

std::optional<GuiltyStep> Experiments::FindStep(std::string_view pass) {
  constexpr uint32_t kMaxStepCount = 1U << 24;
  // With `good` steps made the runs agree, and with `bad` they do not.
  std::optional<CheckResult> cured = Run(SkipStepsFrom(settings_, pass, 0));
  uint32_t good = 0;
  uint32_t bad = kMaxStepCount;
  while (cured && bad - good > 1) {
    const uint32_t middle = good + std::min(good + 1, (bad - good) / 2);
    if (std::optional<CheckResult> result = Run(SkipStepsFrom(settings_, pass, middle))) {
      good = middle;
      cured = std::move(result);
    } else {
      bad = middle;
    }
  }
  if (!cured || cured->skipped.instruction.empty()) return std::nullopt;
  return CreateStep(pass, good, cured->skipped);
}

std::optional<GuiltyStep> Experiments::FindEarliestStep(std::string_view pass) {
  constexpr uint32_t kMaxTriedStepCount = 100;
  std::optional<GuiltyStep> last = FindStep(pass);
  if (!last || last->number > kMaxTriedStepCount) return last;
  std::vector<GuiltyStep> curing;
  for (uint32_t number = 0; number <= last->number; ++number) {
    lang::Settings changed = settings_;
    changed.skip.push_back({std::string(pass), number, number});
    const std::optional<CheckResult> cured = Run(changed);
    if (!cured || cured->skipped.instruction.empty()) continue;
    curing.push_back(CreateStep(pass, number, cured->skipped));
  }
  if (curing.empty()) return last;
  return *std::ranges::max_element(curing, {}, [](const GuiltyStep& step) {
    return std::pair(!step.rule.empty(), !step.IsGlobalLoad());
  });
}

GuiltyStep Experiments::CreateStep(std::string_view pass, uint32_t number,
                                   const SkippedStep& skipped) const {
  GuiltyStep step{std::string(pass), number, skipped.instruction, skipped.rule, skipped.position};
  if (step.position.line > 0) step.position.line -= kSettingsLineCount;
  return step;
}

}  // namespace crankcase::fuzz
