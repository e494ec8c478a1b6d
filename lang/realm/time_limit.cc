#include "lang/realm/time_limit.h"

#include <ctime>

namespace crankcase::lang {
namespace {

uint64_t WallSeconds() { return std::time(nullptr); }
double CpuSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace

TimeLimit::TimeLimit(uint64_t seconds) {
  if (seconds == kUnlimited) return;
  wall_deadline_ = WallSeconds() + seconds;
  cpu_deadline_ = CpuSeconds() + static_cast<double>(seconds);
}

void TimeLimit::Check() const {
  if (WallSeconds() >= wall_deadline_ && CpuSeconds() >= cpu_deadline_) {
    throw RunStopped{StopReason::kTime};
  }
}

}  // namespace crankcase::lang
