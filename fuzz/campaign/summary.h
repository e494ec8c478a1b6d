// The page that summarizes a campaign directory.
#pragma once

#include <span>
#include <string>

#include "absl/status/status.h"
#include "fuzz/campaign/finding_record.h"
#include "fuzz/campaign/history.h"

namespace crankcase::fuzz {

// `percentages` describes the programs of the latest run, if it is this one.
absl::Status WriteSummaryPage(const CampaignDirectory& directory, const History& history,
                              std::span<const FindingRecord> records,
                              const std::string& percentages = "");

}  // namespace crankcase::fuzz
