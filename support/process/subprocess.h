// Another program, started without a shell, with limits on its time, memory and output.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "support/clock.h"
#include "support/process/process.h"

namespace crankcase {

struct Reply {
  std::string output;  // Since the previous reply.
  std::string error_output;
  std::optional<ExitStatus> exit_status;  // Set if the process is gone.
};

class Subprocess {
 public:
  // `arguments` begins with the program. An empty `working_directory` is the current one.
  static absl::StatusOr<std::unique_ptr<Subprocess>> Start(
      const std::vector<std::string>& arguments, const std::string& working_directory = "");

  // Writes `input`, and reads until the output contains `terminator` or, if that is empty, until
  // the process exits. `timeout` is CPU time, and a process that sleeps gets some seconds more.
  // Time during which either process is suspended or waits for a CPU does not count.
  Reply Exchange(std::string_view input, std::string_view terminator, Seconds timeout);

  // Reads until the process exits, without a timeout. Kills it if `should_stop` returns true.
  Reply Wait(const std::function<bool()>& should_stop = nullptr);

 private:
  explicit Subprocess(std::unique_ptr<Process> process) : process_(std::move(process)) {}

  Reply TakeReply();

  std::unique_ptr<Process> process_;
};

// Runs a program to its end, and returns its output without trailing white space. Fails, with its
// error output, unless the exit code is 0.
absl::StatusOr<std::string> RunCommand(const std::vector<std::string>& arguments,
                                       const std::string& working_directory = "");

}  // namespace crankcase
