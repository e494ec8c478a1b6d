#include <algorithm>
#include <iostream>

#include "absl/status/status_macros.h"
#include "cli/commands.h"
#include "cli/target_options.h"
#include "fuzz/triage/reduce_file.h"
#include "support/json.h"

namespace crankcase::cli {
namespace {

class ReduceCommand : public Command {
 public:
  void Declare(Arguments& arguments) override {
    arguments.File(options_.file, "A program with a finding");
    arguments.Text("--out", "FILE", options_.output_file,
                   "Always holds the best so far; else it is printed");
    arguments.Time("--time", options_.timeout, true, "When to settle for the best so far");
    target_.DeclareAll(arguments);
    arguments.Json(json_);
  }

  absl::StatusOr<ExitCode> Run() override {
    ABSL_ASSIGN_OR_RETURN(const auto target, target_.CreateTarget());
    ABSL_ASSIGN_OR_RETURN(const fuzz::TriageResult result, ReduceFile(*target, options_));
    const fuzz::ReportedFinding finding = result.Format();
    const auto lines = std::ranges::count(result.reduced, '\n');
    if (json_) {
      std::cout << FormatJson({{"kind", finding.kind},
                               {"signature", finding.signature},
                               {"lines", lines},
                               {"program", result.reduced}});
    } else if (options_.output_file.empty()) {
      std::cout << result.reduced;
    } else {
      std::cout << options_.output_file << ": " << lines << " lines, " << finding.signature << "\n";
    }
    return ExitCode::kAllWell;
  }

 private:
  fuzz::ReduceFileOptions options_;
  TargetOptions target_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeReduce() { return std::make_unique<ReduceCommand>(); }

}  // namespace crankcase::cli
