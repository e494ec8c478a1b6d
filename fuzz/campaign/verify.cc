#include "fuzz/campaign/verify.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "fuzz/targets/isolated_checker.h"
#include "support/files.h"

namespace crankcase::fuzz {
namespace {

using Outcome = Verification::Outcome;

// Runs the inputs that preceded an unstable finding, and then its program, in one process.
absl::StatusOr<CheckResult> ReplayInputs(const Target& target, const std::string& directory,
                                         const std::string& source, const std::string& file) {
  IsolatedChecker checker(target, Target::Purpose::kSearch);
  for (const std::string& name : ListDirectory(directory)) {
    if (!CampaignDirectory::IsPreviousInputName(name)) continue;
    checker.Check(ReadFile(absl::StrCat(directory, "/", name)).value_or(""), name).IgnoreError();
  }
  return checker.Check(source, file);
}

// Returns whether the program fails. An error means that nothing can be concluded.
absl::StatusOr<bool> RunReproducer(const std::string& directory, const FindingRecord& record,
                                   const Reproducer& reproducer,
                                   const TargetFactory& create_target) {
  const std::string& file = reproducer.file;
  ABSL_ASSIGN_OR_RETURN(const std::string source, ReadFile(absl::StrCat(directory, "/", file)));
  if (absl::StripAsciiWhitespace(source).empty()) return absl::DataLossError(file + " is empty");
  ABSL_ASSIGN_OR_RETURN(const auto target, create_target(reproducer.arguments, directory));
  const bool is_unstable = record.kind == kUnstableKind;
  ABSL_ASSIGN_OR_RETURN(const CheckResult result,
                        is_unstable ? ReplayInputs(*target, directory, source, file)
                                    : CheckInFreshProcess(*target, source, file));
  if (result.finding) return true;
  if (result.verdict == Verdict::kInconclusive) {
    return absl::UnknownError(absl::StrCat(file, ": ", result.inconclusive_reason));
  }
  if (is_unstable) return absl::UnknownError("it has never repeated in a fresh process");
  if (!reproducer.hash.empty() && reproducer.hash != HashContents(source)) {
    return absl::DataLossError(file + " agrees, but has changed since it failed");
  }
  return false;
}

Verification RunReproducers(const std::string& directory, const FindingRecord& record,
                            const TargetFactory& create_target) {
  Verification verification = {.record = record};
  if (record.status == FindingStatus::kDamaged) {
    return {Outcome::kInconclusive, record.status_detail, record};
  }
  for (const Reproducer& reproducer : record.reproducers) {
    const absl::StatusOr<bool> fails = RunReproducer(directory, record, reproducer, create_target);
    if (fails.value_or(false)) return {Outcome::kReproduces, reproducer.file, record};
    if (!fails.ok() && verification.outcome == Outcome::kPasses) {
      verification.outcome = Outcome::kInconclusive;
      verification.detail = fails.status().message();
    }
  }
  return verification;
}

// Whether the chain of duplicates from `record` ends at a finding that is active or will not be
// fixed.
bool IsRepresented(const FindingRecord& record, const std::vector<FindingRecord>& records) {
  const FindingRecord* current = &record;
  for (size_t i = 0; i < records.size() && current->status == FindingStatus::kDuplicate; ++i) {
    if (current->duplicate_of.empty()) return true;
    const auto next = std::ranges::find(records, current->duplicate_of, &FindingRecord::signature);
    if (next == records.end()) return false;
    current = &*next;
  }
  return current->status != FindingStatus::kDuplicate && current->status != FindingStatus::kFixed;
}

absl::StatusOr<Verification> VerifyFinding(const FindingStore& store, const FindingRecord& old,
                                           const TargetFactory& create_target) {
  Verification verification =
      RunReproducers(store.directory().GetFindingPath(old.signature), old, create_target);
  const bool must_reopen =
      old.status == FindingStatus::kDuplicate && !IsRepresented(old, store.ListRecords());
  const auto update = [&](FindingRecord& record) {
    // Another process may have added a program or a decision meanwhile.
    if (record.reproducers.size() != old.reproducers.size() || record.status != old.status) return;
    if (verification.outcome == Outcome::kReproduces) {
      record.last_seen = store.CreateSighting();
      if (record.status == FindingStatus::kFixed || must_reopen)
        record.status = FindingStatus::kOpen;
    } else if (verification.outcome == Outcome::kPasses && record.IsActive()) {
      if (record.status == FindingStatus::kOther) {
        record.notes.push_back("status before it was fixed: " + record.status_detail);
      }
      record.status = FindingStatus::kFixed;
    }
  };
  ABSL_ASSIGN_OR_RETURN(verification.record, store.UpdateRecord(old.signature, update));
  return verification;
}

}  // namespace

absl::StatusOr<std::vector<Verification>> VerifyFindings(
    const FindingStore& store, const std::vector<std::string>& signatures,
    const TargetFactory& create_target,
    const std::function<bool(const Verification&)>& on_progress) {
  std::vector<FindingRecord> records = store.ListRecords();
  for (const std::string& signature : signatures) {
    if (std::ranges::contains(records, signature, &FindingRecord::signature)) continue;
    return absl::NotFoundError(
        absl::StrCat("no finding '", signature, "' in ", store.directory().root()));
  }
  // A duplicate's status depends on the new status of the finding that it refers to.
  std::ranges::stable_partition(records, [](const FindingRecord& record) {
    return record.status != FindingStatus::kDuplicate;
  });
  std::vector<Verification> verifications;
  for (const FindingRecord& record : records) {
    if (!signatures.empty() && !std::ranges::contains(signatures, record.signature)) continue;
    ABSL_ASSIGN_OR_RETURN(verifications.emplace_back(),
                          VerifyFinding(store, record, create_target));
    if (!on_progress(verifications.back())) break;
  }
  return verifications;
}

std::string FormatVerification(const Verification& verification) {
  const FindingRecord& record = verification.record;
  const std::string status = record.GetStatusName();
  if (verification.outcome == Outcome::kPasses) {
    return absl::StrCat(status, ": ", record.signature,
                        record.status == FindingStatus::kFixed ? "" : " (no longer fails)");
  }
  if (verification.outcome == Outcome::kReproduces) {
    return absl::StrCat(record.status == FindingStatus::kOpen ? "still " : "", status, ": ",
                        record.signature, " (", verification.detail, " fails)");
  }
  return absl::StrCat(status, ": ", record.signature, " (not verified: ", verification.detail, ")");
}

}  // namespace crankcase::fuzz
