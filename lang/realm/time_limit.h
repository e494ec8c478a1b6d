// Stops a run that is only slow, so that one which is stuck can be told from it.
#pragma once

#include <cstdint>

#include "lang/realm/limits.h"

namespace crankcase::lang {

class TimeLimit {
 public:
  TimeLimit() = default;
  // Counts the process's CPU time from now on.
  explicit TimeLimit(uint64_t seconds);

  // For each step of progress, and cheap enough for that. Throws RunStopped once the time is up.
  void Poll() {
    if (++polls_ % kPollsPerCheck == 0) Check();
  }

 private:
  static constexpr uint32_t kPollsPerCheck = 8;

  void Check() const;

  // In seconds. The wall clock is the cheaper to read, and the first to pass its mark.
  uint64_t wall_deadline_ = kUnlimited;
  double cpu_deadline_ = 0;
  uint32_t polls_ = 0;
};

}  // namespace crankcase::lang
