// The monotonic clock, and durations in seconds.
#pragma once

#include <chrono>

namespace crankcase {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

inline Clock::time_point AddSeconds(Clock::time_point start, Seconds duration) {
  return start + std::chrono::duration_cast<Clock::duration>(duration);
}

inline double GetSecondsSince(Clock::time_point start) {
  return Seconds(Clock::now() - start).count();
}

}  // namespace crankcase
