// One job of a campaign: a fuzzing process, and the triage of what it and other jobs find.
#pragma once

#include "absl/status/status.h"
#include "fuzz/campaign/finding_store.h"
#include "fuzz/campaign/fuzz_loop.h"
#include "fuzz/campaign/progress.h"
#include "support/clock.h"

namespace crankcase::fuzz {

struct Job {
  const Target& target;
  const TargetFactory& create_target;  // For suspects that failed under other options.
  const FindingStore& store;
  const SharedProgress& shared;
  FuzzOptions options;
  Clock::time_point deadline;
  bool stop_on_first = false;
  bool show_skipped = false;  // On stderr.
};

// Triage that has begun is finished, even past the deadline.
absl::Status RunJob(const Job& job);

}  // namespace crankcase::fuzz
