// `campaign.json`: the version of a campaign directory, and the totals of all runs in it.
#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "fuzz/campaign/campaign_directory.h"
#include "fuzz/campaign/reach.h"
#include "fuzz/schedule/contributors.h"

namespace crankcase::fuzz {

// Version 1 lacks `runs` and `yields`, and is read too.
inline constexpr int kDirectoryVersion = 2;

struct Sample {
  double seconds = 0;
  uint64_t programs = 0;
  uint64_t features = 0;
  uint64_t corpus = 0;
  uint64_t signatures = 0;
};

struct RunRecord {
  std::string id;
  std::string start_time;
  std::string build;
  std::string options;  // As on a command line.
  double seconds = 0;
  uint64_t programs = 0;
};

struct History {
  std::vector<Sample> samples = {Sample()};  // Thinned as they grow; the last holds the totals.
  Reach reach;
  YieldTable yields;
  std::vector<RunRecord> runs;  // By start time.
};

// Fails with NotFound if the directory holds no campaign, and on a later version or a damaged file.
absl::StatusOr<History> ReadHistory(const CampaignDirectory& directory);

// What one run has done since it last saved.
struct HistoryUpdate {
  RunRecord run;  // With the run's totals so far.
  Sample sample;  // Its seconds and programs are filled in.
  Reach reach;
  YieldTable yields;
};

// Creates the file if it is missing. Campaigns that share the directory add up.
absl::StatusOr<History> ExtendHistory(const CampaignDirectory& directory, HistoryUpdate update);

// Adds the runs of `imported` that the directory's history lacks. The last sample gets the coverage
// and sizes of `sample`.
absl::StatusOr<History> MergeHistories(const CampaignDirectory& directory,
                                       const std::vector<History>& imported, Sample sample);

// The groups of `reach` and `yields` in one object.
nlohmann::json EncodeReach(const History& history);

}  // namespace crankcase::fuzz
