// What one job has done so far. It lives in shared memory, where the campaign reads it at any time
// and where it survives the job's processes.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "fuzz/oracle/counters.h"
#include "fuzz/schedule/contributors.h"
#include "jit/probe/coverage.h"
#include "support/process/shared_memory.h"

namespace crankcase::fuzz {

// How often each subject of each feature was covered.
using ReachCounts = std::array<std::array<uint64_t, jit::kSubjectsPerFeature>,
                               static_cast<size_t>(jit::Feature::kCount)>;

template <typename Operation>
ReachCounts CombineCounts(ReachCounts left, const ReachCounts& right, Operation operation) {
  for (size_t feature = 0; feature < left.size(); ++feature) {
    std::ranges::transform(left[feature], right[feature], left[feature].begin(), operation);
  }
  return left;
}

struct Progress {
  Counters counters;
  Counters mutant_counters;  // The part of `counters` that the mutators made.
  uint64_t feature_count = 0;
  uint64_t corpus_size = 0;    // The programs that gave those features.
  uint64_t skipped_count = 0;  // Corpus files that are no programs.
  uint64_t start_count = 0;    // Of fuzzing processes.
  uint64_t discarded_suspect_count = 0;
  uint64_t recorded_finding_count = 0;
  uint64_t active_finding_count = 0;  // The part of those that no user has dismissed.
  ReachCounts reach = {};
};

struct SharedProgress {
  SharedMemory<Progress> progress;
  SharedMemory<Yield> yields{GetContributorCount()};
};

}  // namespace crankcase::fuzz
