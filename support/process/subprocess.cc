#include "support/process/subprocess.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstring>

#include "absl/status/status_macros.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "support/process/shell.h"

namespace crankcase {
namespace {

constexpr size_t kMaxOutputSize = size_t{64} << 20;
constexpr std::chrono::milliseconds kPollInterval{50};
constexpr Seconds kExtraSleepTime{8};

// Returns only on failure, with errno set.
void Execute(const std::vector<std::string>& arguments, const std::string& working_directory) {
  setpgid(0, 0);
  const rlimit no_core = {};
  setrlimit(RLIMIT_CORE, &no_core);
  sigset_t no_signals;
  sigemptyset(&no_signals);
  signal(SIGINT, SIG_DFL);
  signal(SIGTERM, SIG_DFL);
  sigprocmask(SIG_SETMASK, &no_signals, nullptr);
  std::vector<char*> pointers;
  for (const std::string& word : arguments) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  if (!working_directory.empty() && chdir(working_directory.c_str()) != 0) return;
  execvp(pointers.front(), pointers.data());
}

}  // namespace

absl::StatusOr<std::unique_ptr<Subprocess>> Subprocess::Start(
    const std::vector<std::string>& arguments, const std::string& working_directory) {
  // Carries errno if exec fails, and is closed if it succeeds.
  int errno_pipe[2];
  if (pipe2(errno_pipe, O_CLOEXEC) != 0) return absl::ErrnoToStatus(errno, "cannot create a pipe");
  const auto main = [&](int input, int output) {
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    Execute(arguments, working_directory);
    const int error = errno;
    _exit(write(errno_pipe[1], &error, sizeof error) < 0 ? 2 : 1);
  };
  absl::StatusOr<std::unique_ptr<Process>> process = Process::Launch(main, kDefaultMemoryLimit);
  close(errno_pipe[1]);
  int error = 0;
  TEMP_FAILURE_RETRY(read(errno_pipe[0], &error, sizeof error));
  close(errno_pipe[0]);
  ABSL_RETURN_IF_ERROR(process.status());
  if (error != 0) {
    return absl::FailedPreconditionError(
        absl::StrCat("cannot run '", arguments.front(), "': ", std::strerror(error)));
  }
  return std::unique_ptr<Subprocess>(new Subprocess(*std::move(process)));
}

Reply Subprocess::Exchange(std::string_view input, std::string_view terminator, Seconds timeout) {
  const Seconds cpu_limit = process_->GetCpuTime() + timeout;
  // Sleep is sampled once for each interval, so a suspension of any length adds one sample at most.
  Seconds sleep_time{};
  Clock::time_point next_sample_time = Clock::now() + kPollInterval;
  process_->Write(input);
  const std::string& output = process_->output();
  while (!process_->exit_status()) {
    const size_t search_start = output.size() - std::min(output.size(), terminator.size());
    process_->Poll(kPollInterval);
    if (!terminator.empty() && output.find(terminator, search_start) != std::string::npos) break;
    if (output.size() > kMaxOutputSize) {
      process_->Kill(ExitStatus::Cause::kOutputLimit, "endless output");
    }
    if (process_->exit_status() || Clock::now() < next_sample_time) continue;
    next_sample_time = Clock::now() + kPollInterval;
    if (process_->IsSleeping()) sleep_time += kPollInterval;
    if (process_->GetCpuTime() > cpu_limit || sleep_time > kExtraSleepTime + (2 * timeout)) {
      process_->Kill(ExitStatus::Cause::kTimeout, "no answer in time");
    }
  }
  return TakeReply();
}

Reply Subprocess::Wait(const std::function<bool()>& should_stop) {
  while (!process_->exit_status()) {
    process_->Poll(kPollInterval);
    if (should_stop && should_stop()) process_->Kill(ExitStatus::Cause::kKilled, "interrupted");
  }
  return TakeReply();
}

Reply Subprocess::TakeReply() {
  return {std::exchange(process_->output(), ""), std::exchange(process_->error_output(), ""),
          process_->exit_status()};
}

absl::StatusOr<std::string> RunCommand(const std::vector<std::string>& arguments,
                                       const std::string& working_directory) {
  ABSL_ASSIGN_OR_RETURN(const auto subprocess, Subprocess::Start(arguments, working_directory));
  const Reply reply = subprocess->Wait();
  const ExitStatus status = reply.exit_status.value_or(ExitStatus());
  if (status.IsSuccess()) return std::string(absl::StripTrailingAsciiWhitespace(reply.output));
  const std::string_view cause = absl::StripAsciiWhitespace(reply.error_output);
  return absl::FailedPreconditionError(absl::StrCat(
      "`", JoinShellWords(arguments), "` failed: ", cause.empty() ? status.description : cause));
}

}  // namespace crankcase
