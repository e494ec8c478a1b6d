#include <iostream>

#include "absl/status/status_macros.h"
#include "cli/commands.h"
#include "cli/target_options.h"
#include "fuzz/triage/explain_file.h"
#include "support/files.h"
#include "support/json.h"
#include "support/process/shell.h"

namespace crankcase::cli {
namespace {

class ExplainCommand : public Command {
 public:
  void Declare(Arguments& arguments) override {
    arguments.File(file_, "A program, with or without a finding");
    arguments.Text("--html", "FILE", page_file_, "Also write a self-contained page");
    target_.DeclareAll(arguments);
    arguments.Json(json_);
  }

  absl::StatusOr<ExitCode> Run() override {
    ABSL_ASSIGN_OR_RETURN(const auto target, target_.CreateTarget());
    if (IsSameFile(file_, page_file_)) {
      return absl::InvalidArgumentError("--html would overwrite the program " + file_);
    }
    ABSL_ASSIGN_OR_RETURN(std::vector<std::string> command, target_.FormatArguments());
    command.insert(command.begin(), {"crankcase", "check"});
    command.push_back(file_);
    ABSL_ASSIGN_OR_RETURN((auto [diagnosis, files]),
                          ExplainFile(*target, file_, JoinShellWords(command)));
    std::cout << (json_ ? FormatJson(ToJson(diagnosis)) : files[fuzz::kTextReportFile]);
    if (!page_file_.empty() && !files.contains(fuzz::kHtmlReportFile)) {
      std::cerr << "crankcase: no page was written, since no run of our JIT could be recorded\n";
    } else if (!page_file_.empty()) {
      ABSL_RETURN_IF_ERROR(WriteFile(page_file_, files[fuzz::kHtmlReportFile]));
    }
    if (diagnosis.result.finding) return ExitCode::kFinding;
    return diagnosis.result.verdict == fuzz::Verdict::kAgreed ? ExitCode::kAllWell
                                                              : ExitCode::kInconclusive;
  }

 private:
  static nlohmann::json ToJson(const fuzz::Diagnosis& diagnosis) {
    const std::optional<fuzz::Finding>& finding = diagnosis.result.finding;
    if (!finding) return {{"kind", nullptr}, {"signature", nullptr}, {"blame", nullptr}};
    return {{"kind", GetKindName(finding->kind)},
            {"signature", FormatSignature(diagnosis.signature)},
            {"blame", GetStageName(diagnosis.blame)},
            {"message", Summarize(*finding)}};
  }

  std::string file_;
  std::string page_file_;
  TargetOptions target_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeExplain() { return std::make_unique<ExplainCommand>(); }

}  // namespace crankcase::cli
