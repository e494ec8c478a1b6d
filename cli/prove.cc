#include "prove/prove.h"

#include <iostream>

#include "absl/status/status_macros.h"
#include "cli/commands.h"
#include "cli/target_options.h"
#include "runner/program_files.h"
#include "support/json.h"

namespace crankcase::cli {
namespace {

class ProveCommand : public Command {
 public:
  void Declare(Arguments& arguments) override {
    constexpr uint64_t kMaxIterations = 64;
    arguments.Paths("PATH", paths_, false,
                    "Programs, or directories of them; without any, the rules");
    arguments.Text("--fault", "NAME", options_.check.fault, "Switch a planted fault on");
    arguments.Prelude(prelude_);
    arguments.Time("--time", time_, false, "When a query ends as unknown");
    arguments.Number("--unroll", iterations_, 1, kMaxIterations,
                     "Iterations of each loop, where induction does not prove it");
    arguments.Text("--dir", "DIR", options_.output_directory,
                   "Holds programs that show a refutation");
    arguments.Jobs(jobs_);
    arguments.Json(json_);
  }

  absl::StatusOr<ExitCode> Run() override {
    ABSL_ASSIGN_OR_RETURN(const prove::Report report, Prove());
    for (const std::string& error : report.errors) std::cerr << error << "\n";
    if (json_) {
      std::cout << FormatJson(ToJson(report));
    } else if (report.errors.empty() || !report.queries.empty()) {
      Print(report, std::cout);
    }
    if (report.Count(prove::Verdict::kRefuted) > 0) return ExitCode::kFinding;
    if (!report.errors.empty()) return ExitCode::kBadInput;
    return report.Count(prove::Verdict::kProved) > 0 ? ExitCode::kAllWell : ExitCode::kInconclusive;
  }

 private:
  absl::StatusOr<prove::Report> Prove() {
    ABSL_RETURN_IF_ERROR(ParseFault(options_.check.fault).status());
    ABSL_ASSIGN_OR_RETURN(options_.check.prelude, runner::LoadPrelude(prelude_));
    options_.limits = {std::chrono::ceil<std::chrono::milliseconds>(*time_),
                       static_cast<int>(iterations_)};
    options_.jobs = jobs_;
    if (paths_.empty()) return ProveRules(options_);
    ABSL_ASSIGN_OR_RETURN(const std::vector<std::string> files, runner::ListPrograms(paths_));
    if (files.empty()) return absl::NotFoundError("no .js file in " + paths_.front());
    return ProvePrograms(files, options_);
  }

  std::vector<std::string> paths_;
  std::string prelude_;
  prove::Options options_ = {.check = {.fault = GetDefaultFault()},
                             .output_directory = "crankcase-proofs"};
  std::optional<Arguments::Duration> time_ = options_.limits.time;
  uint64_t iterations_ = options_.limits.iterations;
  uint64_t jobs_ = 1;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeProve() { return std::make_unique<ProveCommand>(); }

}  // namespace crankcase::cli
