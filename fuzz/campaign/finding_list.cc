#include "fuzz/campaign/finding_list.h"

#include <algorithm>
#include <ostream>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"
#include "absl/time/clock.h"

namespace crankcase::fuzz {

absl::StatusOr<absl::Time> ParseSince(const std::string& text) {
  absl::Time time;
  for (const char* format : {"%Y-%m-%d", "%Y-%m-%d%ET%H:%M", "%Y-%m-%d %H:%M",
                             "%Y-%m-%d%ET%H:%M:%E*S", absl::RFC3339_full}) {
    if (absl::ParseTime(format, text, absl::LocalTimeZone(), &time, nullptr)) return time;
  }
  std::string_view number = text;
  if (double days = 0; absl::ConsumeSuffix(&number, "d") && absl::SimpleAtod(number, &days)) {
    return absl::Now() - absl::Hours(24 * days);
  }
  if (absl::Duration age; absl::ParseDuration(text, &age)) return absl::Now() - age;
  return absl::InvalidArgumentError(absl::StrCat(
      "--since: '", text, "' is neither a date such as 2027-01-31 nor an age such as 12h or 2d"));
}

void PrintFindingList(std::span<const FindingRecord> records, std::ostream& out) {
  if (records.empty()) {
    out << "no findings\n";
    return;
  }
  constexpr std::string_view kRow = "%-9s %7s  %-20s  %-20s  %s\n";
  out << absl::StrFormat(kRow, "status", "count", "first seen", "last seen", "signature");
  for (const FindingRecord& record : records) {
    out << absl::StrFormat(kRow, record.GetStatusName(), absl::StrCat(record.GetCount()),
                           FormatTimestamp(record.first_seen.time),
                           FormatTimestamp(record.last_seen.time), record.signature);
    if (record.status == FindingStatus::kDamaged) out << "    " << record.status_detail << "\n";
    if (record.status == FindingStatus::kDuplicate && !record.duplicate_of.empty()) {
      out << "    duplicate of " << record.duplicate_of << "\n";
    }
    for (const std::string& note : record.notes) out << "    note: " << note << "\n";
  }
}

absl::StatusOr<FindingRecord> MarkFinding(const FindingStore& store, const std::string& signature,
                                          Decision decision) {
  const std::vector<FindingRecord> records = store.ListRecords();
  // Follows the chain of duplicates, which must exist and must not lead back.
  std::string next = decision.duplicate_of;
  for (size_t i = 0; i <= records.size() && !next.empty(); ++i) {
    if (next == signature) {
      return absl::InvalidArgumentError(signature + " would become a duplicate of itself");
    }
    const auto record = std::ranges::find(records, next, &FindingRecord::signature);
    if (record == records.end()) {
      return absl::NotFoundError(
          absl::StrCat("no finding '", next, "' in ", store.directory().root()));
    }
    next = record->status == FindingStatus::kDuplicate ? record->duplicate_of : "";
  }
  if (!decision.duplicate_of.empty()) decision.status = FindingStatus::kDuplicate;
  if (!decision.status && decision.note.empty()) {
    return absl::InvalidArgumentError("mark needs --status, --duplicate-of or --note");
  }
  return store.UpdateRecord(signature, [&](FindingRecord& record) {
    if (record.status == FindingStatus::kDamaged) record.status = FindingStatus::kOpen;
    if (decision.status) {
      record.status = *decision.status;
      record.duplicate_of = decision.duplicate_of;
    }
    if (!decision.note.empty()) record.notes.push_back(decision.note);
  });
}

}  // namespace crankcase::fuzz
