// Runs one program under changed settings, and notes what made its finding go away.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fuzz/oracle/checker.h"
#include "fuzz/targets/diagnosis.h"
#include "lang/settings.h"

namespace crankcase::fuzz {

// The file name under which experiments run.
inline constexpr std::string_view kExperimentFile = "experiment.js";
// How far ReplaceSettings moves the lines of a program down.
inline constexpr int32_t kSettingsLineCount = 1;

std::string ReplaceSettings(std::string_view source, const lang::Settings& settings);
// `settings`, with the transformations of `pass` skipped from number `first` on.
lang::Settings SkipStepsFrom(lang::Settings settings, std::string_view pass, uint32_t first);

class Experiments {
 public:
  Experiments(std::string_view source, lang::Settings settings, Checker& checker);

  const lang::Settings& settings() const { return settings_; }
  std::vector<Experiment> TakeLog() { return std::move(log_); }

  // Whether the two sides agree under `changed`. `change` describes it in the log.
  bool IsCuredBy(std::string change, const lang::Settings& changed);
  bool IsCuredByDisabling(std::string_view stage);
  // Leaves nothing in the log.
  bool IsCuredByDisablingAll(std::span<const std::string_view> stages);
  // Whether forced deopts show a finding with `stage` disabled. Leaves nothing in the log.
  bool FailsUnderForcedDeoptsWithout(std::string_view stage);
  // Bisects the transformations of a pass that cures when it is disabled.
  std::optional<GuiltyStep> FindStep(std::string_view pass);
  // The same for a stage with a step at each bytecode, where later ones often only carry the wrong
  // value on. Of the steps whose absence alone cures, gives the earliest of the most specific.
  std::optional<GuiltyStep> FindEarliestStep(std::string_view pass);

 private:
  GuiltyStep CreateStep(std::string_view pass, uint32_t number, const SkippedStep& skipped) const;
  // The result, if the two sides agree.
  std::optional<CheckResult> Run(const lang::Settings& changed);

  std::string_view source_;
  lang::Settings settings_;
  Checker& checker_;
  std::vector<Experiment> log_;
};

}  // namespace crankcase::fuzz
