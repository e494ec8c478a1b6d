// A forked copy of this process that exchanges messages with it. The engine runs only in workers,
// so a crash costs one of them, and a new worker of a process that never ran the engine is fresh.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "support/clock.h"
#include "support/json.h"
#include "support/process/process.h"

namespace crankcase {

using Message = nlohmann::json;

// The worker's end of the connection. Both calls block.
class Channel {
 public:
  Channel(int input_descriptor, int output_descriptor)
      : input_descriptor_(input_descriptor), output_descriptor_(output_descriptor) {}

  void Send(const absl::StatusOr<Message>& reply) const;
  // Ends the process if the parent has exited.
  Message Receive();

 private:
  int input_descriptor_;
  int output_descriptor_;
  std::string buffer_;
};

class Worker {
 public:
  using Main = std::function<void(Channel& parent)>;

  // The worker ignores SIGINT and SIGTERM, which are the parent's to handle.
  static absl::StatusOr<std::unique_ptr<Worker>> Start(const Main& main,
                                                       uint64_t memory_limit = kDefaultMemoryLimit);

  void Send(const Message& request);

  // The next reply. Returns nothing at `deadline`, or once the worker has exited.
  std::optional<absl::StatusOr<Message>> Receive(
      Clock::time_point deadline = Clock::time_point::max());
  // The next reply among the data that polling has already read.
  std::optional<absl::StatusOr<Message>> TakeReply();

  // Empty while it runs. The description of a crash names the innermost function, and a failed
  // allocation is kMemoryLimit.
  [[nodiscard]] std::optional<ExitStatus> GetExitStatus() const;

  Process& process() { return *process_; }

 private:
  explicit Worker(std::unique_ptr<Process> process) : process_(std::move(process)) {}

  std::unique_ptr<Process> process_;
};

}  // namespace crankcase
