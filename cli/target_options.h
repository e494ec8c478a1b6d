// The options that choose the engine under test and how it is compared, for several subcommands.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "cli/command.h"
#include "fuzz/oracle/checker.h"
#include "fuzz/targets/target.h"
#include "jit/faults/faults.h"

namespace crankcase::cli {

// The empty name is no fault.
absl::StatusOr<jit::Fault> ParseFault(const std::string& name);

// The default of --fault: $CRANKCASE_FAULT, which the libFuzzer binary reads too.
std::string GetDefaultFault();

class TargetOptions {
 public:
  explicit TargetOptions(fuzz::CheckOptions defaults = {.cover = false})
      : options_(std::move(defaults)) {}

  void DeclareComparison(Arguments& arguments);
  // The above, and --fault, --prelude and --sweep.
  void DeclareJit(Arguments& arguments);
  // The above, and --engine.
  void DeclareAll(Arguments& arguments);

  [[nodiscard]] absl::StatusOr<fuzz::CheckOptions> GetCheckOptions() const;
  [[nodiscard]] absl::StatusOr<std::unique_ptr<fuzz::Target>> CreateTarget() const;

  // These options as arguments that select the same target from any working directory.
  [[nodiscard]] absl::StatusOr<std::vector<std::string>> FormatArguments() const;

  // Recreates recorded targets. It runs no external engine but the one that these options name.
  [[nodiscard]] fuzz::TargetFactory CreateFactory() const;
  // Recreates any recorded target. A nonempty `engine` replaces the recorded engine's command.
  static fuzz::TargetFactory CreateUnrestrictedFactory(const std::string& engine);

 private:
  static absl::StatusOr<TargetOptions> ParseRecorded(const std::vector<std::string>& arguments,
                                                     const std::string& directory);

  fuzz::CheckOptions options_;
  std::string default_fault_;
  std::string executor_ = "unicorn";
  std::string oracles_ = "all";
  std::string prelude_;
  std::string engine_;
  std::string profile_;
};

}  // namespace crankcase::cli
