#include "jit/runtime/step_counter.h"

#include <algorithm>

namespace crankcase::jit {

void StepCounter::Reset(const lang::Settings& settings) {
  settings_ = &settings;
  counts_.clear();
  skipped_.reset();
}

bool StepCounter::Allow(std::string_view stage, const std::function<SkippedStep()>& describe) {
  if (settings_->Disables(stage)) return false;
  auto count = std::ranges::find(counts_, stage, &Count::first);
  if (count == counts_.end()) count = counts_.emplace(count, stage, 0);
  if (!settings_->Skips(stage, count->second++)) return true;
  if (!skipped_) skipped_ = describe();
  return false;
}

}  // namespace crankcase::jit
