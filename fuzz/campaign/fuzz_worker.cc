#include "fuzz/campaign/fuzz_worker.h"

#include <iostream>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "fuzz/generate/random.h"
#include "fuzz/oracle/serialization.h"
#include "fuzz/targets/isolated_checker.h"
#include "support/files.h"
#include "support/process/worker.h"

namespace crankcase::fuzz {
namespace {

// Leaves room for a program that fills both heaps.
constexpr uint64_t kMemoryLimit = uint64_t{2560} << 20;
constexpr int kMaxFruitlessStartCount = 100;

}  // namespace

FuzzWorker::FuzzWorker(const Target& target, FuzzOptions options, const SharedProgress& shared,
                       OnSkipped on_skipped)
    : context_{.target = target,
               .options = std::move(options),
               .shared = shared,
               .recent_inputs = *recent_inputs_},
      base_seed_(context_.options.seed),
      on_skipped_(std::move(on_skipped)) {}

FuzzWorker::~FuzzWorker() = default;

absl::Status FuzzWorker::StartProcess() {
  ABSL_RETURN_IF_ERROR(CreateDirectories(context_.options.scratch_directory));
  Progress& progress = *context_.shared.progress;
  program_count_at_start_ = progress.counters.programs;
  // A replacement must not generate the same inputs again.
  context_.options.seed = Random(Random(base_seed_).Next() + progress.start_count++).Next();
  ABSL_ASSIGN_OR_RETURN(
      worker_,
      Worker::Start([this](Channel& parent) { RunFuzzLoop(context_, parent); }, kMemoryLimit));
  return absl::OkStatus();
}

UnconfirmedFinding FuzzWorker::AttachRecentInputs(Finding finding) const {
  std::vector<std::string> inputs = recent_inputs_->ListInputs();
  std::string source = std::move(inputs.back());
  inputs.pop_back();
  return {std::move(source), std::move(finding), std::move(inputs)};
}

absl::StatusOr<std::optional<UnconfirmedFinding>> FuzzWorker::HandleExit() {
  const ExitStatus status = std::exchange(worker_, nullptr)->GetExitStatus().value_or(ExitStatus());
  Progress& progress = *context_.shared.progress;
  const bool is_killed = status.cause == ExitStatus::Cause::kKilled;
  if (progress.counters.programs != program_count_at_start_) fruitless_start_count_ = 0;
  if (recent_inputs_->is_checking()) {
    recent_inputs_->EndCheck();
    const CheckResult result = ConvertExitStatus(status);
    UnconfirmedFinding suspect = AttachRecentInputs(result.finding.value_or(Finding()));
    // A corpus file gets a second chance, unless it provokes the kernel's out-of-memory killer.
    if (is_killed && killed_inputs_.insert(HashContents(suspect.source)).second)
      return std::nullopt;
    progress.counters.Add(result);
    context_.fatal_inputs.insert(suspect.source);
    if (result.finding) return suspect;
    return std::nullopt;
  }
  if (status.IsSuccess()) {
    is_finished_ = true;
    return std::nullopt;
  }
  if (is_killed && ++fruitless_start_count_ < kMaxFruitlessStartCount) return std::nullopt;
  const std::string reason = "a worker died between two programs: " + status.description;
  if (progress.counters.programs == program_count_at_start_) {
    return absl::InternalError(absl::StrCat(reason, "\n", status.error_output));
  }
  // No program is to blame, so it is no finding; but it may be a bug in the mutators.
  std::cerr << "crankcase: " << reason << '\n' << status.error_output << std::flush;
  return std::nullopt;
}

absl::StatusOr<std::optional<UnconfirmedFinding>> FuzzWorker::WaitForFinding(
    Clock::time_point deadline) {
  if (std::exchange(is_awaiting_reply_, false)) worker_->Send(context_.known_operations);
  while (!is_finished_) {
    if (worker_ == nullptr) ABSL_RETURN_IF_ERROR(StartProcess());
    if (const std::optional<absl::StatusOr<Message>> reply = worker_->Receive(deadline)) {
      ABSL_RETURN_IF_ERROR(reply->status());
      const Message& message = **reply;
      if (message.contains(kFindingKey)) {
        is_awaiting_reply_ = true;
        return AttachRecentInputs(message[kFindingKey].get<Finding>());
      }
      if (on_skipped_) on_skipped_(message[kSkippedKey].get<std::string>());
    } else if (worker_->GetExitStatus()) {
      ABSL_ASSIGN_OR_RETURN(std::optional<UnconfirmedFinding> suspect, HandleExit());
      if (suspect) return suspect;
    } else {
      break;
    }
  }
  return std::nullopt;
}

}  // namespace crankcase::fuzz
