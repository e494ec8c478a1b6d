// Joins campaign directories, such as those of several machines.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "fuzz/campaign/finding_store.h"

namespace crankcase::fuzz {

struct MergeResult {
  uint64_t finding_count = 0;
  uint64_t suspect_count = 0;
  uint64_t program_count = 0;  // Checked by all runs.
  uint64_t corpus_size_before_minimizing = 0;
  uint64_t corpus_size = 0;
};

// Adds `sources`, which are only read, to the directory of `output`, which may hold a campaign
// already. Then deletes the generated corpus files that add no coverage on `target`. Merging a
// source twice changes nothing.
absl::StatusOr<MergeResult> MergeCampaigns(const std::vector<std::string>& sources,
                                           const FindingStore& output, const Target& target);

}  // namespace crankcase::fuzz
