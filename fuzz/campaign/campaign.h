// A fuzzing campaign in a directory, which docs/continuous-fuzzing.md describes.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "fuzz/campaign/campaign_directory.h"
#include "fuzz/campaign/finding_record.h"
#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/run_identity.h"
#include "fuzz/report/results.h"
#include "fuzz/targets/target.h"
#include "support/clock.h"

namespace crankcase::fuzz {

struct CampaignOptions {
  std::string directory = kDefaultCampaignDirectory;
  RunIdentity run;
  std::optional<Seconds> duration;          // Without it, until interrupted.
  uint64_t max_program_count = UINT64_MAX;  // For each job.
  size_t job_count = 1;
  uint64_t seed = 0;
  bool with_seeds = true;
  bool is_guided = true;
  bool stop_on_first = false;
  bool show_skipped = false;
};

struct CampaignResult {
  Totals totals;
  Progress progress;  // Of all jobs.
  uint64_t restart_count = 0;
  uint64_t waiting_suspect_count = 0;
  std::vector<ReportedFinding> findings;  // Every active one, whichever run found it.
  // Signatures.
  std::vector<std::string> new_findings;  // First seen in this run.
  std::vector<std::string> fixed;
  std::vector<std::string> dismissed;  // Marked as duplicates or as not to be fixed.
};

// Shows its status on stderr. SIGINT ends it early, and is no error. `create_target` recreates the
// targets of earlier runs, whose findings are verified first.
absl::StatusOr<CampaignResult> RunCampaign(const Target& target, const TargetFactory& create_target,
                                           const CampaignOptions& options);

void PrintCampaign(const CampaignResult& result, std::ostream& out);
nlohmann::json ToJson(const CampaignResult& result);

}  // namespace crankcase::fuzz
