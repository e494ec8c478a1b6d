// Lists a campaign's findings and records decisions on them, for the `findings` command.
#pragma once

#include <iosfwd>
#include <optional>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "fuzz/campaign/finding_store.h"

namespace crankcase::fuzz {

// A date in local time ("2027-01-09"), an RFC 3339 time, or an age ("12h", "2d").
absl::StatusOr<absl::Time> ParseSince(const std::string& text);

// A table, with each finding's notes below its row.
void PrintFindingList(std::span<const FindingRecord> records, std::ostream& out);

struct Decision {
  std::optional<FindingStatus> status;
  std::string duplicate_of;  // Implies kDuplicate.
  std::string note;
};

absl::StatusOr<FindingRecord> MarkFinding(const FindingStore& store, const std::string& signature,
                                          Decision decision);

}  // namespace crankcase::fuzz
