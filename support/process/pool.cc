#include "support/process/pool.h"

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"

namespace crankcase {
namespace {

constexpr std::chrono::milliseconds kPollTimeout{100};

class PoolRunner {
 public:
  explicit PoolRunner(const Pool& pool)
      : pool_(pool), slots_(std::min(pool.job_count, pool.task_count)) {}

  absl::Status Run() {
    for (Slot& slot : slots_) ABSL_RETURN_IF_ERROR(AssignNextTask(slot));
    while (!slots_.empty() && (!pool_.should_continue || pool_.should_continue())) {
      std::vector<Process*> processes;
      for (const Slot& slot : slots_) processes.push_back(&slot.worker->process());
      Process::PollAll(processes, kPollTimeout);
      for (Slot& slot : slots_) ABSL_RETURN_IF_ERROR(Update(slot));
      std::erase_if(slots_, [](const Slot& slot) { return slot.worker == nullptr; });
    }
    return absl::OkStatus();
  }

 private:
  struct Slot {
    std::unique_ptr<Worker> worker;
    size_t task = 0;
    uint64_t attempt_count = 0;
  };

  absl::Status SendTask(Slot& slot) {
    if (slot.worker == nullptr) {
      const auto serve = [this](Channel& parent) {
        while (true) parent.Send(pool_.run_task(parent.Receive().get<size_t>()));
      };
      ABSL_ASSIGN_OR_RETURN(slot.worker, Worker::Start(serve, pool_.memory_limit));
    }
    ++slot.attempt_count;
    slot.worker->Send(slot.task);
    return absl::OkStatus();
  }

  absl::Status AssignNextTask(Slot& slot) {
    if (next_task_ == pool_.task_count) {
      slot.worker = nullptr;
      return absl::OkStatus();
    }
    slot.task = next_task_++;
    slot.attempt_count = 0;
    return SendTask(slot);
  }

  void ForwardErrorOutput(std::string& output) const {
    for (size_t end = 0; (end = output.find('\n')) != std::string::npos; output.erase(0, end + 1)) {
      pool_.log_line(std::string_view(output).substr(0, end));
    }
  }

  absl::Status Update(Slot& slot) {
    const size_t task = slot.task;
    if (pool_.log_line) ForwardErrorOutput(slot.worker->process().error_output());
    if (const std::optional<absl::StatusOr<Message>> reply = slot.worker->TakeReply()) {
      ABSL_RETURN_IF_ERROR(reply->status());
      ABSL_RETURN_IF_ERROR(AssignNextTask(slot));
      return pool_.collect_result ? pool_.collect_result(task, **reply) : absl::OkStatus();
    }
    const std::optional<ExitStatus> status = slot.worker->GetExitStatus();
    if (!status) return absl::OkStatus();
    slot.worker = nullptr;
    if (status->cause == ExitStatus::Cause::kKilled &&
        slot.attempt_count < pool_.max_attempt_count) {
      return SendTask(slot);
    }
    if (!pool_.handle_exit) {
      return absl::InternalError(absl::StrCat("a worker process died: ", status->description,
                                              status->error_output.empty() ? "" : "\n",
                                              status->error_output));
    }
    pool_.handle_exit(task, *status);
    return AssignNextTask(slot);
  }

  const Pool& pool_;
  std::vector<Slot> slots_;
  size_t next_task_ = 0;
};

}  // namespace

absl::Status RunPool(const Pool& pool) { return PoolRunner(pool).Run(); }

absl::StatusOr<Message> RunInWorker(const std::function<absl::StatusOr<Message>()>& run_task) {
  Message result;
  ABSL_RETURN_IF_ERROR(RunPool({.task_count = 1,
                                .run_task = [&](size_t) { return run_task(); },
                                .collect_result =
                                    [&](size_t, const Message& reply) {
                                      result = reply;
                                      return absl::OkStatus();
                                    }}));
  return result;
}

}  // namespace crankcase
