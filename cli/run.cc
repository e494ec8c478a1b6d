#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "absl/status/status_macros.h"
#include "cli/commands.h"
#include "cli/target_options.h"
#include "runner/run_files.h"

namespace crankcase::cli {
namespace {

class RunCommand : public Command {
 public:
  void Declare(Arguments& arguments) override {
    arguments.Paths("FILE", options_.files, true, "Scripts, run in order");
    arguments.Prelude(prelude_);
    arguments.Choice("--tier", tier_, {"tiered", "reference", "baseline", "optimized"},
                     "What runs them; by default the settings line's choice, or tiered");
    arguments.List("--trace", traces_, kTraces, "Log the engine's decisions to stderr");
    arguments.List("--print", listings_, kListings, "List compiled code on stderr");
    arguments.List("--disable", options_.disable, {}, "Optional passes to switch off");
    arguments.Number("--gc-every", options_.gc_every, 1, INT32_MAX,
                     "Collect at every Nth allocation");
    arguments.Number("--deopt-every", options_.deopt_every, 1, INT32_MAX,
                     "Force a deopt at every Nth point passed");
    arguments.Flag("--assertions", options_.assertions, "Check at run time what analyses claim");
    arguments.Flag("--verify", options_.verify, "Run the verifiers of HIR, allocation and heap");
    arguments.Text("--fault", "NAME", fault_, "Switch a planted fault on");
    arguments.Choice("--executor", executor_, {"unicorn", "native"}, "What runs the IA-32 code");
    arguments.Number("--fuel", options_.fuel, 1, INT64_MAX, "Limit calls and loop iterations");
  }

  absl::StatusOr<ExitCode> Run() override {
    ABSL_ASSIGN_OR_RETURN(options_.fault, ParseFault(fault_));
    ABSL_ASSIGN_OR_RETURN(options_.prelude, runner::LoadPrelude(prelude_));
    options_.tier = lang::TierNamed(tier_);
    if (executor_ == "native") options_.executor = jit::ExecutorKind::kNative;
    options_.diagnostics = {.traces = BitsOf(traces_, kTraces),
                            .listings = BitsOf(listings_, kListings),
                            .stream = &std::cerr};
    std::ios::sync_with_stdio(isatty(STDOUT_FILENO) != 0);
    ABSL_ASSIGN_OR_RETURN(const runner::RunEnding ending, RunFiles(options_, std::cout));
    if (ending.message.empty()) return ExitCode::kAllWell;
    std::cerr << ending.message << "\n";
    return ending.hit_limit ? ExitCode::kInconclusive : ExitCode::kFinding;
  }

 private:
  // In the order of jit::Trace and jit::Listing.
  inline static const std::vector<std::string> kTraces = {"ic", "deopt", "opt", "gc"};
  inline static const std::vector<std::string> kListings = {"bytecode", "hir", "lir", "asm"};

  static uint8_t BitsOf(const std::vector<std::string>& chosen,
                        const std::vector<std::string>& all) {
    uint8_t bits = 0;
    for (const std::string& name : chosen)
      bits |= jit::Bit(std::ranges::find(all, name) - all.begin());
    return bits;
  }

  runner::RunFilesOptions options_;
  std::string prelude_;
  std::string tier_;
  std::string fault_ = GetDefaultFault();
  std::string executor_ = "unicorn";
  std::vector<std::string> traces_;
  std::vector<std::string> listings_;
};

}  // namespace

std::unique_ptr<Command> MakeRun() { return std::make_unique<RunCommand>(); }

}  // namespace crankcase::cli
