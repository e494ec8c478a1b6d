// The one process launcher: a child that cannot outlive its parent or exceed a memory limit, with a
// pipe each for input, output and error output. No call blocks on a pipe.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "support/clock.h"

namespace crankcase {

inline constexpr uint64_t kDefaultMemoryLimit = uint64_t{4} << 30;

struct ExitStatus {
  enum class Cause : uint8_t {
    kExit,
    kCrash,   // A signal that the process caused itself.
    kKilled,  // A signal from another process or the kernel, which implies no defect.
    kTimeout,
    kMemoryLimit,
    kOutputLimit,
  };

  Cause cause = Cause::kExit;
  int exit_code = 0;         // For kExit.
  std::string description;   // "Segmentation fault", "exit code 7".
  std::string error_output;  // The end of its stderr.

  [[nodiscard]] bool IsSuccess() const { return cause == Cause::kExit && exit_code == 0; }
};

class Process {
 public:
  // Runs in the child, whose stderr is already the error pipe. Must not return.
  using Main = std::function<void(int input_descriptor, int output_descriptor)>;

  // The caller must have only one thread. `memory_limit` is in resident bytes.
  static absl::StatusOr<std::unique_ptr<Process>> Launch(const Main& main, uint64_t memory_limit);

  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  // Kills the process, and its process group if it leads one.
  ~Process();

  // Waits at most `timeout` for activity, transfers data, enforces memory limits and reaps exited
  // processes.
  static void PollAll(std::span<Process* const> processes, std::chrono::milliseconds timeout);
  void Poll(std::chrono::milliseconds timeout);

  // Queues `bytes` for the input pipe.
  void Write(std::string_view bytes);
  // Received data that the caller has not yet removed. Of the error output, only the end is kept.
  std::string& output() { return output_; }
  std::string& error_output() { return error_output_; }

  // Set once the process has exited and its pipes are drained.
  [[nodiscard]] const std::optional<ExitStatus>& exit_status() const { return exit_status_; }
  void Kill(ExitStatus::Cause cause, std::string description);

  [[nodiscard]] Seconds GetCpuTime() const;
  // Whether it is blocked in an interruptible wait, as opposed to runnable, stopped or paging.
  [[nodiscard]] bool IsSleeping() const;

 private:
  Process() = default;

  void FlushInput();
  void ReadPipes(bool is_output_ready, bool is_error_ready);
  void CheckState();
  void Reap();

  pid_t pid_ = 0;  // 0 once reaped.
  // The parent keeps the read end of the input pipe open, so that a write never raises SIGPIPE.
  int input_pipe_[2] = {-1, -1};
  int output_descriptor_ = -1;  // -1 after end of file.
  int error_descriptor_ = -1;
  uint64_t memory_limit_ = 0;
  Clock::time_point next_check_time_;
  std::string pending_input_;
  std::string output_;
  std::string error_output_;
  std::optional<ExitStatus> exit_status_;
};

// In a child: ends it with kTimeout after this much more CPU time. Zero removes the limit. It is
// CPU time so that a loaded or suspended machine does not cause a timeout.
void LimitCpuTime(std::chrono::milliseconds limit);

}  // namespace crankcase
