#include "support/process/worker.h"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <string_view>

#include "absl/debugging/failure_signal_handler.h"
#include "absl/debugging/symbolize.h"
#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "support/process/resources.h"

namespace crankcase {
namespace {

constexpr int kOutOfMemoryExitCode = 99;

// A frame is this header, then the message or the error text in CBOR.
struct FrameHeader {
  uint32_t size;
  absl::StatusCode code;
};

std::string EncodeFrame(absl::StatusCode code, const Message& payload) {
  std::string frame(sizeof(FrameHeader), '\0');
  Message::to_cbor(payload, frame);
  const FrameHeader header = {static_cast<uint32_t>(frame.size() - sizeof header), code};
  std::memcpy(frame.data(), &header, sizeof header);
  return frame;
}

// Removes the first frame from `buffer`, if it is complete.
std::optional<absl::StatusOr<Message>> TakeFrame(std::string& buffer) {
  FrameHeader header = {};
  if (buffer.size() < sizeof header) return std::nullopt;
  std::memcpy(&header, buffer.data(), sizeof header);
  if (buffer.size() < sizeof header + header.size) return std::nullopt;
  Message payload = Message::from_cbor(std::string_view(buffer).substr(sizeof header, header.size));
  buffer.erase(0, sizeof header + header.size);
  if (header.code != absl::StatusCode::kOk) {
    return absl::StatusOr<Message>(absl::Status(header.code, payload.get<std::string>()));
  }
  return absl::StatusOr<Message>(std::in_place, std::move(payload));
}

[[noreturn]] void HandleUncaughtException() {
  try {
    if (const std::exception_ptr exception = std::current_exception()) {
      std::rethrow_exception(exception);
    }
  } catch (const std::bad_alloc&) {
    _exit(kOutOfMemoryExitCode);
  } catch (const std::exception& exception) {
    std::fprintf(stderr, "uncaught exception: %s\n", exception.what());
  } catch (...) {
    std::fputs("uncaught exception\n", stderr);
  }
  std::abort();
}

// Prints a stack trace on a crash. A crash signal that another process sent becomes SIGKILL.
void InstallCrashHandlers() {
  absl::InitializeSymbolizer(program_invocation_name);
  absl::InstallFailureSignalHandler({});
  static struct sigaction print_trace;
  sigaction(SIGSEGV, nullptr, &print_trace);
  struct sigaction filter = print_trace;
  filter.sa_sigaction = [](int signal, siginfo_t* info, void* context) {
    if (info->si_code == SI_USER && info->si_pid != getpid()) raise(SIGKILL);
    print_trace.sa_sigaction(signal, info, context);
  };
  for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP}) {
    sigaction(signal, &filter, nullptr);
  }
  std::set_terminate(HandleUncaughtException);
}

// Being noexcept, it lets no exception unwind into the frames copied from the parent.
[[noreturn]] void RunWorker(const Worker::Main& main, int input, int output) noexcept {
  InstallCrashHandlers();
  signal(SIGINT, SIG_IGN);
  signal(SIGTERM, SIG_IGN);
  Channel parent(input, output);
  main(parent);
  _exit(0);
}

// Abseil's stack traces and the sanitizers' both list the innermost frame first.
std::string_view FindCrashingFunction(std::string_view trace) {
  constexpr std::string_view kAnonymous = "(anonymous namespace)";
  for (size_t start = 0; (start = trace.find(" crankcase::", start)) != std::string_view::npos;) {
    const std::string_view frame = trace.substr(++start);
    size_t end = frame.find_first_of("(<\n");
    if (end != std::string_view::npos && frame.substr(end).starts_with(kAnonymous)) {
      end = frame.find_first_of("(<\n", end + kAnonymous.size());
    }
    const std::string_view name = frame.substr(0, end);
    if (!name.ends_with("InstallCrashHandlers") && !name.ends_with("HandleUncaughtException")) {
      return name;
    }
  }
  return {};
}

}  // namespace

void Channel::Send(const absl::StatusOr<Message>& reply) const {
  const std::string frame = reply.ok()
                                ? EncodeFrame(absl::StatusCode::kOk, *reply)
                                : EncodeFrame(reply.status().code(), reply.status().message());
  for (std::string_view rest = frame; !rest.empty();) {
    const ssize_t count = TEMP_FAILURE_RETRY(write(output_descriptor_, rest.data(), rest.size()));
    if (count < 0) _exit(0);
    rest.remove_prefix(count);
  }
}

Message Channel::Receive() {
  while (true) {
    if (auto request = TakeFrame(buffer_)) return **std::move(request);
    char bytes[1 << 16];
    const ssize_t count = TEMP_FAILURE_RETRY(read(input_descriptor_, bytes, sizeof bytes));
    if (count <= 0) _exit(0);
    buffer_.append(bytes, count);
  }
}

absl::StatusOr<std::unique_ptr<Worker>> Worker::Start(const Main& main, uint64_t memory_limit) {
  ABSL_ASSIGN_OR_RETURN(
      std::unique_ptr<Process> process,
      Process::Launch([&](int input, int output) { RunWorker(main, input, output); },
                      memory_limit));
  return std::unique_ptr<Worker>(new Worker(std::move(process)));
}

void Worker::Send(const Message& request) {
  process_->Write(EncodeFrame(absl::StatusCode::kOk, request));
}

std::optional<absl::StatusOr<Message>> Worker::Receive(Clock::time_point deadline) {
  while (true) {
    if (auto reply = TakeReply()) return reply;
    const Clock::time_point now = Clock::now();
    if (process_->exit_status() || now >= deadline) return std::nullopt;
    process_->Poll(std::chrono::ceil<std::chrono::milliseconds>(
        std::min<Clock::duration>(deadline - now, std::chrono::seconds(1))));
  }
}

std::optional<absl::StatusOr<Message>> Worker::TakeReply() { return TakeFrame(process_->output()); }

std::optional<ExitStatus> Worker::GetExitStatus() const {
  std::optional<ExitStatus> status = process_->exit_status();
  if (!status || status->IsSuccess()) return status;
  if (status->exit_code == kOutOfMemoryExitCode) {
    status->cause = ExitStatus::Cause::kMemoryLimit;
    status->description = DescribeAllocationFailure();
  } else if (status->cause == ExitStatus::Cause::kExit) {
    // The sanitizers exit with a code after their report.
    status->cause = ExitStatus::Cause::kCrash;
  }
  if (status->cause == ExitStatus::Cause::kCrash) {
    const std::string_view function = FindCrashingFunction(status->error_output);
    if (!function.empty()) absl::StrAppend(&status->description, " in ", function);
  }
  return status;
}

}  // namespace crankcase
