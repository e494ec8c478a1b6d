#include "fuzz/campaign/merge.h"

#include <iostream>

#include "absl/status/status_macros.h"
#include "absl/strings/str_format.h"
#include "cli/commands.h"
#include "fuzz/schedule/scheduler.h"
#include "fuzz/targets/jit/jit_target.h"
#include "support/json.h"

namespace crankcase::cli {
namespace {

class MergeCommand : public Command {
 public:
  void Declare(Arguments& arguments) override {
    arguments.Paths("DIR", sources_, true, "Directories of campaigns, or of single findings");
    arguments.Text("--out", "DIR", output_directory_, "A new directory, or a campaign to add to");
    arguments.Json(json_);
  }

  absl::StatusOr<ExitCode> Run() override {
    if (output_directory_.empty()) return absl::InvalidArgumentError("--out is required");
    const fuzz::FindingStore output(fuzz::CampaignDirectory(output_directory_),
                                    fuzz::CreateRunIdentity());
    ABSL_ASSIGN_OR_RETURN(
        const fuzz::MergeResult result,
        MergeCampaigns(sources_, output, fuzz::JitTarget({.fuel = fuzz::kFuzzingFuel})));
    if (json_) {
      std::cout << FormatJson({{"findings", result.finding_count},
                               {"suspects", result.suspect_count},
                               {"programs", result.program_count},
                               {"corpus", result.corpus_size},
                               {"corpus_before", result.corpus_size_before_minimizing}});
    } else {
      std::cout << absl::StrFormat(
          "%s: %d findings and %d suspects from %d programs; corpus minimized from %d to %d\n",
          output_directory_, result.finding_count, result.suspect_count, result.program_count,
          result.corpus_size_before_minimizing, result.corpus_size);
    }
    return ExitCode::kAllWell;
  }

 private:
  std::vector<std::string> sources_;
  std::string output_directory_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeMerge() { return std::make_unique<MergeCommand>(); }

}  // namespace crankcase::cli
