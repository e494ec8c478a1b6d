// `finding.json`: what a campaign knows about one signature.
#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/time/time.h"
#include "fuzz/campaign/campaign_directory.h"

namespace crankcase::fuzz {

enum class FindingStatus : uint8_t {
  kOpen,
  kFixed,
  kDuplicate,
  kWontFix,
  kOther,    // A user's own word, which counts as open.
  kDamaged,  // The record is missing or unreadable, which counts as open too.
};

// Ignores letter case and punctuation, since users edit the file.
FindingStatus ParseStatus(std::string_view text);

struct Sighting {
  absl::Time time;
  std::string build;
  std::string run;  // RunIdentity::id.
};

// A program that showed the finding, and the options under which it did.
struct Reproducer {
  std::string file;
  std::vector<std::string> arguments;
  std::string hash;  // Of the contents; empty if unknown.
};

struct FindingRecord {
  std::string signature;
  std::string kind;
  std::string message;
  std::string engine;   // Empty for our JIT.
  std::string command;  // Reproduces it from any working directory.

  FindingStatus status = FindingStatus::kOpen;
  std::string status_detail;  // For kOther the user's word, and for kDamaged the error.
  std::string duplicate_of;
  std::vector<std::string> notes;

  std::map<std::string, uint64_t> counts_by_run;  // Of confirmed programs.
  Sighting first_seen;
  Sighting last_seen;
  std::vector<std::string> operations;  // Signature::EngineCause::operations.
  std::vector<Reproducer> reproducers;
  // Those counted most recently. A failing corpus file is met by each job, on each start.
  std::vector<std::string> program_hashes;

  [[nodiscard]] uint64_t GetCount() const;
  [[nodiscard]] std::string GetStatusName() const;
  // Whether it needs attention, and so makes the exit code 1.
  [[nodiscard]] bool IsActive() const;
  // The options under which kOriginalFile fails.
  [[nodiscard]] std::vector<std::string> GetArguments() const;
};

// Never fails: a record of version 1 is migrated, and an unreadable one is kDamaged and holds what
// the other files tell.
FindingRecord ReadFindingRecord(const CampaignDirectory& directory, const std::string& signature);

// Also rewrites the command file, for `program`. Keeps keys that a user added, and a damaged record
// under another name.
absl::Status WriteFindingRecord(const CampaignDirectory& directory, FindingRecord record,
                                const std::string& program);

nlohmann::json ToJson(const FindingRecord& record);

// RFC 3339 in UTC, to the second.
std::string FormatTimestamp(absl::Time time);

}  // namespace crankcase::fuzz
