#include <iostream>

#include "absl/status/status_macros.h"
#include "cli/commands.h"
#include "runner/test262/suite.h"
#include "support/json.h"

namespace crankcase::cli {
namespace {

class Test262Command : public Command {
 public:
  void Declare(Arguments& arguments) override {
    arguments.Paths("PATH", options_.paths, true, "Tests of test262, or directories of them");
    arguments.List("--tier", tiers_, {"reference", "baseline", "optimized", "tiered"},
                   "What runs them");
    arguments.Choice("--executor", executor_, {"unicorn", "native"}, "What runs the IA-32 code");
    arguments.Jobs(options_.jobs);
    arguments.Json(json_);
  }

  absl::StatusOr<ExitCode> Run() override {
    for (const std::string& name : tiers_) options_.tiers.push_back(*lang::TierNamed(name));
    if (executor_ == "native") options_.executor = jit::ExecutorKind::kNative;
    ABSL_ASSIGN_OR_RETURN(const std::vector<runner::TierReport> reports,
                          runner::RunSuite(options_));
    nlohmann::json json;
    bool all_pass = true;
    for (const runner::TierReport& report : reports) {
      nlohmann::json failures = nlohmann::json::array();
      for (const auto& [file, cause, detail] : report.failures) {
        failures.push_back({{"file", file}, {"cause", cause}, {"detail", detail}});
      }
      all_pass &= failures.empty();
      json[lang::TierName(report.tier)] = {{"passed", report.passed}, {"failures", failures}};
    }
    std::cout << (json_ ? FormatJson(json) : Tabulate(reports));
    return all_pass ? ExitCode::kAllWell : ExitCode::kFinding;
  }

 private:
  runner::SuiteOptions options_;
  std::vector<std::string> tiers_ = {"reference", "baseline", "optimized"};
  std::string executor_ = "unicorn";
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeTest262() { return std::make_unique<Test262Command>(); }

}  // namespace crankcase::cli
