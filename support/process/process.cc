#include "support/process/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <fstream>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "support/files.h"

namespace crankcase {
namespace {

constexpr std::chrono::milliseconds kCheckInterval{100};
constexpr size_t kKeptErrorOutputSize = 32 << 10;
constexpr size_t kReadSize = 64 << 10;
constexpr int kCrashSignals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS};

void Close(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

// Appends what one read returns, and closes `descriptor` at end of file.
void ReadInto(int& descriptor, std::string& buffer) {
  char bytes[kReadSize];
  const ssize_t count = TEMP_FAILURE_RETRY(read(descriptor, bytes, sizeof bytes));
  if (count > 0) buffer.append(bytes, count);
  if (count == 0) Close(descriptor);
}

uint64_t GetResidentBytes(pid_t pid) {
  uint64_t mapped_page_count = 0;
  uint64_t resident_page_count = 0;
  std::ifstream(absl::StrCat("/proc/", pid, "/statm")) >> mapped_page_count >> resident_page_count;
  return resident_page_count * getpagesize();
}

ExitStatus DecodeWaitStatus(int status) {
  if (!WIFSIGNALED(status)) {
    // A wrapper script reports the signal that ended its child as 128 plus the signal's number.
    const int code = WEXITSTATUS(status);
    const bool is_killed = code == 128 + SIGKILL || code == 128 + SIGTERM;
    return {.cause = is_killed ? ExitStatus::Cause::kKilled : ExitStatus::Cause::kExit,
            .exit_code = code,
            .description = absl::StrCat("exit code ", code)};
  }
  const int signal = WTERMSIG(status);
  if (signal == SIGPROF)
    return {.cause = ExitStatus::Cause::kTimeout, .description = "out of time"};
  return {.cause = std::ranges::contains(kCrashSignals, signal) ? ExitStatus::Cause::kCrash
                                                                : ExitStatus::Cause::kKilled,
          .description = strsignal(signal)};
}

}  // namespace

absl::StatusOr<std::unique_ptr<Process>> Process::Launch(const Main& main, uint64_t memory_limit) {
  std::unique_ptr<Process> process(new Process());
  int output_pipe[2] = {-1, -1};
  int error_pipe[2] = {-1, -1};
  const bool has_pipes = pipe2(process->input_pipe_, O_CLOEXEC) == 0 &&
                         pipe2(output_pipe, O_CLOEXEC) == 0 && pipe2(error_pipe, O_CLOEXEC) == 0;
  const pid_t parent = getpid();
  if (has_pipes) std::fflush(nullptr);
  const pid_t pid = has_pipes ? fork() : -1;
  const int error = errno;
  if (pid == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(1);
    dup2(error_pipe[1], STDERR_FILENO);
    for (const int descriptor :
         {process->input_pipe_[1], output_pipe[0], error_pipe[0], error_pipe[1]}) {
      close(descriptor);
    }
    main(process->input_pipe_[0], output_pipe[1]);
    _exit(1);
  }
  Close(output_pipe[1]);
  Close(error_pipe[1]);
  process->output_descriptor_ = output_pipe[0];
  process->error_descriptor_ = error_pipe[0];
  if (pid < 0) {
    return absl::ResourceExhaustedError(
        absl::StrCat("cannot start a process: ", std::strerror(error)));
  }
  for (const int descriptor : {process->input_pipe_[1], output_pipe[0], error_pipe[0]}) {
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
  }
  process->pid_ = pid;
  process->memory_limit_ = memory_limit;
  process->next_check_time_ = Clock::now() + kCheckInterval;
  return process;
}

Process::~Process() {
  if (pid_ != 0) Reap();
  for (int* descriptor :
       {&input_pipe_[0], &input_pipe_[1], &output_descriptor_, &error_descriptor_}) {
    Close(*descriptor);
  }
}

void Process::PollAll(std::span<Process* const> processes, std::chrono::milliseconds timeout) {
  timeout = std::min(timeout, kCheckInterval);
  std::vector<pollfd> requests;
  for (const Process* process : processes) {
    // poll() skips negative descriptors.
    requests.push_back({process->output_descriptor_, POLLIN});
    requests.push_back({process->error_descriptor_, POLLIN});
    requests.push_back({process->pending_input_.empty() ? -1 : process->input_pipe_[1], POLLOUT});
    // The exit is imminent, and no descriptor signals it.
    if (process->output_descriptor_ < 0) timeout = std::min(timeout, std::chrono::milliseconds(1));
  }
  poll(requests.data(), requests.size(), static_cast<int>(timeout.count()));
  for (size_t i = 0; i < processes.size(); ++i) {
    if (processes[i]->pid_ == 0) continue;
    processes[i]->FlushInput();
    processes[i]->ReadPipes(requests[3 * i].revents != 0, requests[(3 * i) + 1].revents != 0);
    processes[i]->CheckState();
  }
}

void Process::Poll(std::chrono::milliseconds timeout) {
  Process* const self = this;
  PollAll({&self, 1}, timeout);
}

void Process::Write(std::string_view bytes) {
  pending_input_ += bytes;
  FlushInput();
}

void Process::FlushInput() {
  if (pending_input_.empty()) return;
  const ssize_t count = write(input_pipe_[1], pending_input_.data(), pending_input_.size());
  if (count > 0) pending_input_.erase(0, count);
}

void Process::ReadPipes(bool is_output_ready, bool is_error_ready) {
  if (is_output_ready) ReadInto(output_descriptor_, output_);
  if (is_error_ready) ReadInto(error_descriptor_, error_output_);
  if (error_output_.size() > 2 * kKeptErrorOutputSize) {
    error_output_.erase(0, error_output_.size() - kKeptErrorOutputSize);
  }
}

void Process::CheckState() {
  const bool is_due = Clock::now() >= next_check_time_;
  if (!is_due && output_descriptor_ >= 0) return;
  siginfo_t info = {};
  if (waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0) {
    Reap();
  } else if (is_due) {
    next_check_time_ = Clock::now() + kCheckInterval;
    if (GetResidentBytes(pid_) <= memory_limit_) return;
    Kill(ExitStatus::Cause::kMemoryLimit,
         absl::StrCat("the memory limit of ", memory_limit_ >> 20, " MB was exceeded"));
  }
}

void Process::Reap() {
  const pid_t pid = std::exchange(pid_, 0);
  kill(-pid, SIGKILL);
  kill(pid, SIGKILL);
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(pid, &status, 0));
  // A pipe holds at most kReadSize bytes.
  ReadPipes(output_descriptor_ >= 0, error_descriptor_ >= 0);
  Close(output_descriptor_);
  Close(error_descriptor_);
  pending_input_.clear();
  exit_status_ = DecodeWaitStatus(status);
  exit_status_->error_output = error_output_;
}

void Process::Kill(ExitStatus::Cause cause, std::string description) {
  if (pid_ != 0) Reap();
  exit_status_ = {
      .cause = cause, .description = std::move(description), .error_output = error_output_};
}

Seconds Process::GetCpuTime() const {
  clockid_t clock = 0;
  timespec time = {};
  if (pid_ != 0 && clock_getcpuclockid(pid_, &clock) == 0) clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

bool Process::IsSleeping() const {
  // The state follows the parenthesized command name.
  const std::string fields = ReadFile(absl::StrCat("/proc/", pid_, "/stat")).value_or("");
  const size_t name_end = fields.rfind(')');
  return name_end == std::string::npos || fields.substr(name_end).starts_with(") S");
}

void LimitCpuTime(std::chrono::milliseconds limit) {
  const itimerval timer = {.it_value = {limit.count() / 1000, limit.count() % 1000 * 1000}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

}  // namespace crankcase
