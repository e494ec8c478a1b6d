// Distributes numbered tasks over worker processes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

#include "absl/status/statusor.h"
#include "support/process/worker.h"

namespace crankcase {

struct Pool {
  size_t job_count = 1;
  size_t task_count = 0;
  // Runs in a worker. What it changes persists into that worker's next task.
  std::function<absl::StatusOr<Message>(size_t task)> run_task;

  // The other callbacks are optional, and run in the caller.
  // Called in the order in which tasks finish.
  std::function<absl::Status(size_t task, const Message& result)> collect_result;
  // Called for a task whose worker exited, which is then replaced. Without it, that is an error.
  std::function<void(size_t task, const ExitStatus& status)> handle_exit;
  // Receives each line that a worker writes to stderr.
  std::function<void(std::string_view line)> log_line;
  // Called at least ten times a second. Returning false abandons the remaining tasks.
  std::function<bool()> should_continue;

  uint64_t memory_limit = kDefaultMemoryLimit;  // For each worker.
  // A task whose worker is killed from outside is restarted, up to this many attempts in all.
  uint64_t max_attempt_count = 5;
};

// Stops at the first task that fails, and leaves no worker behind.
absl::Status RunPool(const Pool& pool);

// Runs one task in a new worker. Fails with Internal if the worker exits.
absl::StatusOr<Message> RunInWorker(const std::function<absl::StatusOr<Message>()>& run_task);

}  // namespace crankcase
