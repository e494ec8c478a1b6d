#include "cli/target_options.h"

#include <cstdlib>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "fuzz/targets/external/engine_target.h"
#include "fuzz/targets/jit/jit_target.h"
#include "runner/prelude.h"
#include "support/files.h"

namespace crankcase::cli {
namespace {

// A record must name the engine in a way that does not depend on the working directory.
std::string ResolveEngine(const std::string& command) {
  return command.contains('/') && Exists(command) ? GetAbsolutePath(command) : command;
}

}  // namespace

absl::StatusOr<jit::Fault> ParseFault(const std::string& name) {
  if (name.empty()) return jit::Fault::kNone;
  if (const std::optional<jit::Fault> fault = jit::FindFault(name)) return *fault;
  return absl::InvalidArgumentError(absl::StrCat(
      "unknown fault '", name, "'", name == GetDefaultFault() ? " in CRANKCASE_FAULT" : "",
      "; `crankcase faults` lists them"));
}

std::string GetDefaultFault() {
  const char* name = std::getenv("CRANKCASE_FAULT");
  return name == nullptr ? "" : name;
}

void TargetOptions::DeclareComparison(Arguments& arguments) {
  arguments.Choice("--executor", executor_, {"unicorn", "native", "both"},
                   "What runs the IA-32 code");
  arguments.Choice("--oracles", oracles_, {"all", "result"},
                   "With 'result', see only results, crashes and hangs");
  arguments.Number("--fuel", options_.fuel, 1, INT64_MAX,
                   "Calls and loop iterations after which a run is inconclusive");
}

void TargetOptions::DeclareJit(Arguments& arguments) {
  default_fault_ = GetDefaultFault();
  arguments.Text("--fault", "NAME", options_.fault,
                 "Switch a planted fault on; by default $CRANKCASE_FAULT");
  arguments.Prelude(prelude_);
  DeclareComparison(arguments);
  arguments.Flag("--sweep", options_.sweep, "Also force a deopt at each reached point in turn");
}

void TargetOptions::DeclareAll(Arguments& arguments) {
  DeclareJit(arguments);
  arguments.Text("--engine", "COMMAND", engine_, "Test this JavaScript engine instead of our JIT");
  arguments.Text("--profile", "NAME|FILE", profile_,
                 "How to drive that engine, if it is not recognized");
}

absl::StatusOr<fuzz::CheckOptions> TargetOptions::GetCheckOptions() const {
  fuzz::CheckOptions options = options_;
  if (options.fault.empty() && engine_.empty()) options.fault = default_fault_;
  ABSL_RETURN_IF_ERROR(ParseFault(options.fault).status());
  ABSL_ASSIGN_OR_RETURN(options.prelude, runner::LoadPrelude(prelude_));
  if (executor_ == "native") options.executors = fuzz::Executors::kNative;
  if (executor_ == "both") options.executors = fuzz::Executors::kBoth;
  if (oracles_ == "result") options.oracles = fuzz::Oracles::kResult;
  return options;
}

absl::StatusOr<std::unique_ptr<fuzz::Target>> TargetOptions::CreateTarget() const {
  ABSL_ASSIGN_OR_RETURN(const fuzz::CheckOptions options, GetCheckOptions());
  if (engine_.empty()) {
    if (!profile_.empty()) return absl::InvalidArgumentError("--profile needs --engine");
    // Otherwise a campaign would skip every program.
    if (!prelude_.empty()) {
      ABSL_RETURN_IF_ERROR(runner::CheckPrelude(options.prelude));
    }
    return std::make_unique<fuzz::JitTarget>(options);
  }
  if (!options.fault.empty() || options.sweep || options.executors != fuzz::Executors::kUnicorn) {
    return absl::InvalidArgumentError(
        "--fault, --sweep and --executor are for our JIT, not for --engine");
  }
  return fuzz::CreateEngineTarget(ResolveEngine(engine_), profile_, options.fuel, options.prelude);
}

absl::StatusOr<std::vector<std::string>> TargetOptions::FormatArguments() const {
  ABSL_ASSIGN_OR_RETURN(fuzz::CheckOptions options, GetCheckOptions());
  options.prelude = {};
  std::vector<std::string> arguments = fuzz::JitTarget(options).GetInvocation().arguments;
  const auto resolve = [](const std::string& name) {
    return name != runner::kMjsunitPrelude && Exists(name) ? GetAbsolutePath(name) : name;
  };
  if (!prelude_.empty()) arguments.push_back("--prelude=" + resolve(prelude_));
  if (!engine_.empty()) arguments.push_back("--engine=" + ResolveEngine(engine_));
  if (!profile_.empty()) arguments.push_back("--profile=" + resolve(profile_));
  return arguments;
}

absl::StatusOr<TargetOptions> TargetOptions::ParseRecorded(
    const std::vector<std::string>& arguments, const std::string& directory) {
  TargetOptions options;
  ABSL_RETURN_IF_ERROR(
      ParseArguments(arguments, [&](Arguments& declared) { options.DeclareAll(declared); }));
  options.default_fault_.clear();
  for (std::string* file : {&options.prelude_, &options.profile_}) {
    const std::string path = absl::StrCat(directory, "/", *file);
    if (!file->empty() && Exists(path)) *file = path;
  }
  return options;
}

fuzz::TargetFactory TargetOptions::CreateFactory() const {
  return [engine = ResolveEngine(engine_)](
             const std::vector<std::string>& arguments,
             const std::string& directory) -> absl::StatusOr<std::unique_ptr<fuzz::Target>> {
    ABSL_ASSIGN_OR_RETURN(const TargetOptions options, ParseRecorded(arguments, directory));
    if (options.engine_.empty() || ResolveEngine(options.engine_) == engine) {
      return options.CreateTarget();
    }
    return absl::FailedPreconditionError("it was found with --engine=" + options.engine_);
  };
}

fuzz::TargetFactory TargetOptions::CreateUnrestrictedFactory(const std::string& engine) {
  return [engine](const std::vector<std::string>& arguments,
                  const std::string& directory) -> absl::StatusOr<std::unique_ptr<fuzz::Target>> {
    ABSL_ASSIGN_OR_RETURN(TargetOptions options, ParseRecorded(arguments, directory));
    if (!engine.empty() && !options.engine_.empty()) options.engine_ = engine;
    return options.CreateTarget();
  };
}

}  // namespace crankcase::cli
