#include "fuzz/triage/triage.h"

#include <algorithm>
#include <iterator>
#include <utility>
#include <variant>
#include <vector>

#include "absl/status/status_macros.h"
#include "fuzz/targets/isolated_checker.h"
#include "support/clock.h"

namespace crankcase::fuzz {
namespace {

constexpr std::string_view kFile = "finding.js";

// Starts a process for each program, which is slow.
class FreshProcessChecker final : public Checker {
 public:
  explicit FreshProcessChecker(const Target& target) : target_(target) {}

  absl::StatusOr<CheckResult> Check(std::string_view source, std::string_view file) override {
    return CheckInFreshProcess(target_, source, file);
  }

 private:
  const Target& target_;
};

// A program with the result that a fresh process gave it.
struct ConfirmedProgram {
  std::string source;
  CheckResult result;
};

// Returns nothing unless the finding is of `kind`.
std::optional<ConfirmedProgram> Confirm(const Target& target, const std::string& source,
                                        FindingKind kind) {
  CheckResult result = CheckInFreshProcess(target, source, kFile).value_or(CheckResult());
  if (!result.finding || result.finding->kind != kind) return std::nullopt;
  return ConfirmedProgram{source, std::move(result)};
}

// For a reduction in which some step relied on state that earlier trials left in the engine.
// Resumes from the last of `checkpoints` that a fresh process confirms; the first is the original.
std::optional<ConfirmedProgram> ReduceInFreshProcesses(const Target& target,
                                                       const std::vector<std::string>& checkpoints,
                                                       FindingKind kind,
                                                       const ReduceOptions& options) {
  const auto first_lost = std::partition_point(
      checkpoints.begin() + 1, checkpoints.end(),
      [&](const std::string& checkpoint) { return Confirm(target, checkpoint, kind).has_value(); });
  const std::string& start = *std::prev(first_lost);
  FreshProcessChecker checker(target);
  return Confirm(target, ReduceFinding(start, kFile, checker, options).value_or(start), kind);
}

}  // namespace

bool TriageResult::IsUnstable() const {
  return std::holds_alternative<Signature::NotRepeated>(diagnosis.signature.cause);
}

ReportedFinding TriageResult::Format() const {
  return {
      .kind = std::string(IsUnstable() ? kUnstableKind : GetKindName(finding.kind)),
      .signature = FormatSignature(diagnosis.signature),
      .message = (IsUnstable() ? "not repeated in a fresh process: " : "") + Summarize(finding)};
}

absl::StatusOr<std::optional<TriageResult>> Triage(const Target& target, std::string_view source,
                                                   const Finding& unconfirmed) {
  ABSL_ASSIGN_OR_RETURN(const CheckResult result, CheckInFreshProcess(target, source, kFile));
  if (result.finding) return TriageConfirmed(target, source, kFile, result);
  if (unconfirmed.kind == FindingKind::kHang) return std::nullopt;
  return TriageResult{
      .finding = unconfirmed,
      .diagnosis = {.signature = {unconfirmed.kind, unconfirmed.rule, Signature::NotRepeated()}}};
}

absl::StatusOr<TriageResult> TriageConfirmed(const Target& target, std::string_view source,
                                             std::string_view file, const CheckResult& result,
                                             ReduceOptions options) {
  if (!result.finding) return absl::InternalError("there is no finding to triage");
  const Finding& finding = *result.finding;
  if (!options.should_stop) {
    options.should_stop = [deadline = Clock::now() + target.GetReductionTimeout()] {
      return Clock::now() > deadline;
    };
  }
  std::vector<std::string> checkpoints = {std::string(source)};
  const auto on_progress = [&](std::string_view best) {
    if (8 * best.size() < 7 * checkpoints.back().size()) checkpoints.emplace_back(best);
    if (options.on_progress) options.on_progress(best);
  };
  IsolatedChecker checker(target, Target::Purpose::kConfirm);
  const absl::StatusOr<std::string> reduced =
      ReduceFinding(source, file, checker, {on_progress, options.should_stop});
  std::optional<ConfirmedProgram> confirmed = reduced.ok()
                                                  ? Confirm(target, *reduced, finding.kind)
                                                  : ConfirmedProgram{std::string(source), result};
  if (!confirmed) confirmed = ReduceInFreshProcesses(target, checkpoints, finding.kind, options);

  TriageResult triaged = {.finding = finding,
                          .reduced = std::string(source),
                          .diagnosis = {.result = result},
                          .reduction_status = reduced.status()};
  if (confirmed) {
    triaged.reduced = confirmed->source;
    ABSL_ASSIGN_OR_RETURN(triaged.diagnosis,
                          target.Diagnose(confirmed->source, confirmed->result, checker));
  } else {
    triaged.diagnosis.signature = {finding.kind, finding.rule, Signature::NotReduced()};
  }
  return triaged;
}

}  // namespace crankcase::fuzz
