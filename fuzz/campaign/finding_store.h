// The findings of a campaign, one directory for each signature. Every write is synced to disk and
// made under one lock, so that several processes can share the store.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "fuzz/campaign/campaign_directory.h"
#include "fuzz/campaign/finding_record.h"
#include "fuzz/campaign/run_identity.h"
#include "fuzz/campaign/unconfirmed_finding.h"
#include "fuzz/triage/triage.h"

namespace crankcase::fuzz {

// How many reduced programs a finding keeps besides the first.
inline constexpr size_t kMaxVariantCount = 30;

class FindingStore {
 public:
  FindingStore(CampaignDirectory directory, RunIdentity run)
      : directory_(std::move(directory)), run_(std::move(run)) {}

  [[nodiscard]] const CampaignDirectory& directory() const { return directory_; }
  [[nodiscard]] const RunIdentity& run() const { return run_; }
  [[nodiscard]] Sighting CreateSighting() const { return {absl::Now(), run_.build, run_.id}; }

  // Includes damaged records.
  [[nodiscard]] std::vector<FindingRecord> ListRecords() const;

  // Counts the finding. Stores its programs and reports if it is new, or was fixed or damaged.
  absl::StatusOr<FindingRecord> AddFinding(const Target& target, const UnconfirmedFinding& input,
                                           const TriageResult& triaged) const;

  // Reads, changes and writes a record in one step. A damaged one stays as it is on disk, unless
  // `change` gives it another status. Fails with NotFound for an unknown signature.
  absl::StatusOr<FindingRecord> UpdateRecord(
      const std::string& signature, const std::function<void(FindingRecord&)>& change) const;

  // Adds a finding of another store, with all its programs, counts and notes.
  absl::Status ImportFinding(const CampaignDirectory& source, const FindingRecord& imported) const;

 private:
  absl::Status WriteAttachments(const std::string& signature, const Attachments& files) const;
  absl::Status AddVariant(FindingRecord& record, const std::string& source,
                          const std::vector<std::string>& arguments, size_t max_count) const;
  absl::Status RetirePrograms(FindingRecord& record) const;
  absl::Status ImportFiles(const CampaignDirectory& source, const FindingRecord& imported,
                           FindingRecord& record) const;

  CampaignDirectory directory_;
  RunIdentity run_;
};

}  // namespace crankcase::fuzz
