// The engine that a command tests: our JIT, or an external one. `check`, `fuzz`, `reduce` and
// `explain` know it only through this interface.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "fuzz/generate/generator.h"
#include "fuzz/oracle/checker.h"
#include "fuzz/targets/diagnosis.h"

namespace crankcase::fuzz {

// Contents by file name.
using Attachments = std::map<std::string, std::string>;

inline constexpr char kTextReportFile[] = "report.txt";
inline constexpr char kHtmlReportFile[] = "report.html";

// The command-line options that select a target, in a form that works on another machine.
struct Invocation {
  std::vector<std::string> arguments;
  Attachments files;   // Those that `arguments` name, such as the prelude.
  std::string engine;  // The external engine's command, for records; empty for our JIT.

  void AddPrelude(const runner::Prelude& prelude);
};

struct ReportRequest {
  std::string_view source;
  std::string_view file;
  const Diagnosis& diagnosis;  // That of `source`, with or without a finding.
  std::string command;         // Reproduces it.
  bool is_stored = false;      // Whether the reader gets every attachment, or only the reports.
};

// The operations of each frequent finding, listed once for every doubling of its count.
using KnownOperations = std::vector<std::vector<std::string>>;

// Its methods are called in processes that must stay fresh, so they run our JIT only through the
// checker that they are given, or in a worker.
class Target {
 public:
  enum class Purpose : uint8_t { kSearch, kConfirm };

  virtual ~Target() = default;

  // Called in the worker that will use the checker.
  [[nodiscard]] virtual absl::StatusOr<std::unique_ptr<Checker>> CreateChecker(
      Purpose purpose) const = 0;

  // A checker whose runs supply coverage, or null if the target's own checker does.
  [[nodiscard]] virtual absl::StatusOr<std::unique_ptr<Checker>> CreateCoverageChecker() const {
    return nullptr;
  }

  // The CPU time after which one check counts as a hang of the checking process.
  [[nodiscard]] virtual std::chrono::seconds GetCheckTimeout() const {
    return std::chrono::seconds(60);
  }

  // How long a finding is reduced before it is diagnosed.
  [[nodiscard]] virtual std::chrono::seconds GetReductionTimeout() const {
    return std::chrono::seconds(10);
  }

  [[nodiscard]] virtual Invocation GetInvocation() const = 0;

  // The names of the bits of RunStatistics::compiler_mask.
  [[nodiscard]] virtual std::vector<std::string> GetCompilerNames() const { return {}; }

  // Runs experiments on `source`. `result` is what a fresh process gave it, and holds a finding.
  [[nodiscard]] virtual absl::StatusOr<Diagnosis> Diagnose(std::string_view source,
                                                           const CheckResult& result,
                                                           Checker& checker) const = 0;

  // The files that explain a program. kTextReportFile is among them.
  [[nodiscard]] virtual absl::StatusOr<Attachments> CreateReport(
      const ReportRequest& request) const = 0;

  // What the next programs should avoid. Called with a new `seed` every few dozen programs.
  [[nodiscard]] virtual GeneratorOptions ChooseGeneratorOptions(const KnownOperations& known,
                                                                uint64_t seed) const {
    return {};
  }
};

// Recreates a target from Invocation::arguments, whose files are in `directory`.
using TargetFactory = std::function<absl::StatusOr<std::unique_ptr<Target>>(
    const std::vector<std::string>& arguments, const std::string& directory)>;

}  // namespace crankcase::fuzz
