#include <iostream>

#include "absl/status/status_macros.h"
#include "cli/commands.h"
#include "cli/target_options.h"
#include "fuzz/triage/check_files.h"
#include "runner/program_files.h"
#include "support/json.h"

namespace crankcase::cli {
namespace {

class CheckCommand : public Command {
 public:
  void Declare(Arguments& arguments) override {
    arguments.Paths("PATH", paths_, true, "Programs, or directories of them");
    target_.DeclareAll(arguments);
    arguments.Jobs(job_count_);
    arguments.Json(json_);
  }

  absl::StatusOr<ExitCode> Run() override {
    ABSL_ASSIGN_OR_RETURN(const auto target, target_.CreateTarget());
    ABSL_ASSIGN_OR_RETURN(const std::vector<std::string> files, runner::ListPrograms(paths_));
    if (files.empty()) return absl::NotFoundError("no .js file in " + paths_.front());
    ABSL_ASSIGN_OR_RETURN(const fuzz::BatchResult result,
                          fuzz::CheckFiles(*target, files, job_count_));
    for (const std::string& error : result.errors) std::cerr << error << "\n";
    if (json_) {
      std::cout << FormatJson(ToJson(result));
    } else if (result.errors.size() < files.size()) {
      PrintBatch(result, std::cout);
    }
    if (!result.findings.empty()) return ExitCode::kFinding;
    if (!result.errors.empty()) return ExitCode::kBadInput;
    return result.totals.counters.agreed > 0 && result.unchecked_count == 0
               ? ExitCode::kAllWell
               : ExitCode::kInconclusive;
  }

 private:
  std::vector<std::string> paths_;
  TargetOptions target_;
  uint64_t job_count_ = 1;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeCheck() { return std::make_unique<CheckCommand>(); }

}  // namespace crankcase::cli
