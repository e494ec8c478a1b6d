// What a subcommand is. Only command.cc sees CLI11, whose header is slow to compile.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace CLI {
class App;
}

namespace crankcase::cli {

enum class ExitCode : uint8_t { kAllWell = 0, kFinding = 1, kBadInput = 2, kInconclusive = 3 };

// Declares a subcommand's arguments. A variable's value at that time is its default.
class Arguments {
 public:
  using Duration = std::chrono::duration<double>;

  explicit Arguments(CLI::App& app) : app_(app) {}

  void Flag(const std::string& name, bool& value, const std::string& help);
  // `kind` names the value in the help: "DIR".
  void Text(const std::string& name, const std::string& kind, std::string& value,
            const std::string& help);
  void Number(const std::string& name, uint64_t& value, uint64_t min, uint64_t max,
              const std::string& help);
  // Without a default.
  void Number(const std::string& name, std::optional<uint64_t>& value, uint64_t min, uint64_t max,
              const std::string& help);
  // "90", "90s", "1h30m" or "7d"; with `endless`, also "forever", which gives nothing.
  void Time(const std::string& name, std::optional<Duration>& value, bool endless,
            const std::string& help);
  void Choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
              const std::string& help);
  // Separated by commas. Without `choices`, any words.
  void List(const std::string& name, std::vector<std::string>& values,
            const std::vector<std::string>& choices, const std::string& help);

  void File(std::string& path, const std::string& help);
  void Paths(const std::string& kind, std::vector<std::string>& paths, bool required,
             const std::string& help);

  void Prelude(std::string& name);
  void Json(bool& value);
  // The default becomes the number of jobs that the available CPUs and memory allow.
  void Jobs(uint64_t& value);

 private:
  CLI::App& app_;
};

// Parses `words` as the options that `declare` declares.
absl::Status ParseArguments(const std::vector<std::string>& words,
                            const std::function<void(Arguments&)>& declare);

class Command {
 public:
  virtual ~Command() = default;

  virtual void Declare(Arguments& arguments) = 0;
  // An error is printed as one line.
  virtual absl::StatusOr<ExitCode> Run() = 0;
};

struct CommandRow {
  const char* name;
  const char* help;
  std::unique_ptr<Command> (*make)();
};

// Parses the command line, runs the subcommand that it names, and reports errors.
ExitCode Dispatch(std::span<const CommandRow> rows, int argc, const char* const* argv);

}  // namespace crankcase::cli
