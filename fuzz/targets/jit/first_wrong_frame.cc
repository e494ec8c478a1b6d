#include "fuzz/targets/jit/first_wrong_frame.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "fuzz/targets/jit/experiments.h"
#include "lang/settings.h"

namespace crankcase::fuzz {
namespace {

constexpr uint32_t kMaxSinglePoints = 300;
constexpr uint32_t kFirstFuel = 64;
// Each misses the points of a loop whose length it shares a factor with.
constexpr uint32_t kPeriods[] = {1, 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47};
// For each of the two searches.
constexpr uint64_t kTickBudget = 500'000;

// No run goes further than the earliest thing known to be wrong.
class Search {
 public:
  Search(std::string_view source, const Finding& symptom, Checker& checker)
      : source_(source),
        checker_(checker),
        settings_(lang::ParseSettings(source, kExperimentFile).value_or(lang::Settings())),
        max_ticks_(std::clamp<uint64_t>(symptom.clock, 1, UINT32_MAX)) {}

  // Gives each run little more fuel than it takes to reach its point. Returns whether an earlier
  // wrong frame than the one found, if any, is ruled out.
  bool TryFirstPoints() {
    lang::Settings forced = settings_;
    forced.fuel = std::min(kFirstFuel, max_ticks_);
    forced.deopt_at = 1;
    for (uint64_t ticks = 0; !found_; ticks += forced.fuel) {
      if (forced.deopt_at > kMaxSinglePoints || ticks > kTickBudget) return false;
      if (RunForced(forced) >= forced.deopt_at) {
        ++forced.deopt_at;
      } else if (forced.fuel < max_ticks_) {
        forced.fuel += std::min((forced.fuel / 2) + 1, max_ticks_ - forced.fuel);
      } else {
        break;
      }
    }
    return true;
  }

  void TryPeriods() {
    lang::Settings forced = settings_;
    uint64_t ticks = 0;
    for (const uint32_t period : kPeriods) {
      ticks += max_ticks_;
      if (ticks > kTickBudget) return;
      forced.deopt_every = period;
      forced.fuel = max_ticks_;
      RunForced(forced);
    }
  }

  std::optional<Finding> TakeFinding() { return std::move(found_); }

 private:
  // Returns how many points the run passed.
  uint32_t RunForced(const lang::Settings& forced) {
    CheckResult result =
        checker_.Check(ReplaceSettings(source_, forced), kExperimentFile).value_or(CheckResult());
    std::optional<Finding>& frame = result.finding;
    if (frame && frame->kind == FindingKind::kDeoptFrame &&
        (!found_ || frame->clock < found_->clock)) {
      frame->position.line -= kSettingsLineCount;
      max_ticks_ = std::max<uint64_t>(frame->clock, 1);
      found_ = std::move(frame);
    }
    return result.statistics.deopt_points;
  }

  std::string_view source_;
  Checker& checker_;
  lang::Settings settings_;
  uint32_t max_ticks_;
  std::optional<Finding> found_;
};

}  // namespace

std::optional<Finding> FindFirstWrongFrame(std::string_view source, const Finding& symptom,
                                           Checker& checker) {
  Search search(source, symptom, checker);
  if (!search.TryFirstPoints()) search.TryPeriods();
  return search.TakeFinding();
}

}  // namespace crankcase::fuzz
