#include "fuzz/targets/isolated_checker.h"

#include <optional>
#include <string>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "fuzz/oracle/serialization.h"
#include "support/process/worker.h"

namespace crankcase::fuzz {
namespace {

// For a worker that is killed from outside.
constexpr int kMaxAttemptCount = 5;

// The first reply says whether the checker was created.
void ServeChecks(const Target& target, Target::Purpose purpose, Channel& parent) {
  const absl::StatusOr<std::unique_ptr<Checker>> checker = target.CreateChecker(purpose);
  if (!checker.ok()) return parent.Send(ConvertCreationError(checker.status()));
  parent.Send(Message());
  while (true) {
    const Message request = parent.Receive();
    LimitCpuTime(target.GetCheckTimeout());
    const absl::StatusOr<CheckResult> result = (*checker)->Check(
        request[0].get_ref<const std::string&>(), request[1].get_ref<const std::string&>());
    parent.Send(result.ok() ? absl::StatusOr<Message>(Message(*result)) : result.status());
  }
}

}  // namespace

IsolatedChecker::IsolatedChecker(const Target& target, Target::Purpose purpose)
    : target_(target), purpose_(purpose) {}

IsolatedChecker::~IsolatedChecker() = default;

absl::Status IsolatedChecker::StartWorker() {
  for (int attempt = 1;; ++attempt) {
    ABSL_ASSIGN_OR_RETURN(std::unique_ptr<Worker> worker, Worker::Start([this](Channel& parent) {
                            ServeChecks(target_, purpose_, parent);
                          }));
    if (const auto reply = worker->Receive()) {
      if (reply->ok()) worker_ = std::move(worker);
      return reply->status();
    }
    const ExitStatus status = worker->GetExitStatus().value_or(ExitStatus());
    if (status.cause == ExitStatus::Cause::kKilled && attempt < kMaxAttemptCount) continue;
    return absl::InternalError(absl::StrCat("cannot start the engine: ", status.description));
  }
}

absl::StatusOr<CheckResult> IsolatedChecker::Check(std::string_view source, std::string_view file) {
  for (int attempt = 1;; ++attempt) {
    if (worker_ == nullptr) ABSL_RETURN_IF_ERROR(StartWorker());
    worker_->Send(Message::array({source, file}));
    if (const auto reply = worker_->Receive()) {
      ABSL_RETURN_IF_ERROR(reply->status());
      return (*reply)->get<CheckResult>();
    }
    const ExitStatus status =
        std::exchange(worker_, nullptr)->GetExitStatus().value_or(ExitStatus());
    if (status.cause != ExitStatus::Cause::kKilled || attempt == kMaxAttemptCount) {
      return ConvertExitStatus(status);
    }
  }
}

absl::StatusOr<CheckResult> CheckInFreshProcess(const Target& target, std::string_view source,
                                                std::string_view file) {
  return IsolatedChecker(target, Target::Purpose::kConfirm).Check(source, file);
}

CheckResult ConvertExitStatus(const ExitStatus& status) {
  if (status.cause == ExitStatus::Cause::kMemoryLimit) {
    return {.verdict = Verdict::kInconclusive, .inconclusive_reason = status.description};
  }
  if (status.cause == ExitStatus::Cause::kKilled) {
    return {.verdict = Verdict::kInconclusive,
            .inconclusive_reason = "the worker was killed from outside: " + status.description};
  }
  const std::string description =
      absl::StrReplaceAll(status.description, {{"crankcase::", ""}, {"(anonymous namespace)", ""}});
  return {
      .verdict = Verdict::kFinding,
      .finding = Finding{.kind = status.cause == ExitStatus::Cause::kTimeout ? FindingKind::kHang
                                                                             : FindingKind::kCrash,
                         .rule = NormalizeRule("host." + description, SIZE_MAX),
                         .message = "the host process died: " + status.description}};
}

absl::Status ConvertCreationError(const absl::Status& error) {
  return absl::IsInvalidArgument(error) ? absl::FailedPreconditionError(error.message()) : error;
}

}  // namespace crankcase::fuzz
