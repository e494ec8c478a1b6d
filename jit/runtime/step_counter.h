// Numbers each stage's optional steps through a run, and denies those that the settings skip.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "jit/runtime/engine.h"
#include "lang/settings.h"

namespace crankcase::jit {

class StepCounter {
 public:
  // `settings` must last for the run.
  void Reset(const lang::Settings& settings);

  // Whether any step can be denied. If not, there is no need to ask.
  [[nodiscard]] bool restricts() const {
    return !settings_->skip.empty() || !settings_->disable.empty();
  }
  // `describe` is called for the first step that is skipped.
  bool Allow(std::string_view stage, const std::function<SkippedStep()>& describe);

  [[nodiscard]] const std::optional<SkippedStep>& skipped() const { return skipped_; }

 private:
  using Count = std::pair<std::string_view, uint32_t>;

  const lang::Settings* settings_ = nullptr;
  std::vector<Count> counts_;
  std::optional<SkippedStep> skipped_;
};

}  // namespace crankcase::jit
