#include <iostream>
#include <random>

#include "absl/status/status_macros.h"
#include "cli/commands.h"
#include "cli/target_options.h"
#include "fuzz/campaign/campaign.h"
#include "fuzz/schedule/scheduler.h"
#include "support/json.h"

namespace crankcase::cli {
namespace {

class FuzzCommand : public Command {
 public:
  void Declare(Arguments& arguments) override {
    arguments.Time("--time", options_.duration, true, "How long to fuzz, or 'forever'");
    arguments.Number("--programs", program_count_, 1, INT64_MAX, "Stop each job after this many");
    arguments.Text("--dir", "DIR", options_.directory, "Holds corpus/ and findings/; is resumed");
    arguments.Number("--seed", seed_, 0, UINT64_MAX, "Random by default");
    arguments.Flag("--no-seeds", no_seeds_, "Leave out the built-in seed programs");
    arguments.Flag("--no-guidance", no_guidance_, "Ignore coverage, and keep no corpus");
    arguments.Flag("--stop-on-first", options_.stop_on_first, "Stop at the first finding");
    arguments.Flag("--show-skipped", options_.show_skipped, "Say why corpus files are skipped");
    target_.DeclareAll(arguments);
    arguments.Jobs(options_.job_count);
    arguments.Json(json_);
  }

  absl::StatusOr<ExitCode> Run() override {
    ABSL_ASSIGN_OR_RETURN(const auto target, target_.CreateTarget());
    options_.run = fuzz::CreateRunIdentity();
    options_.max_program_count = program_count_.value_or(UINT64_MAX);
    options_.seed = seed_.value_or(std::random_device()());
    options_.with_seeds = !no_seeds_;
    options_.is_guided = !no_guidance_;
    ABSL_ASSIGN_OR_RETURN(const fuzz::CampaignResult result,
                          RunCampaign(*target, target_.CreateFactory(), options_));
    if (json_) {
      std::cout << FormatJson(ToJson(result));
    } else {
      PrintCampaign(result, std::cout);
      std::cout << "seed " << options_.seed << "; see "
                << fuzz::CampaignDirectory(options_.directory).GetSummaryPath() << "\n";
    }
    if (!result.findings.empty()) return ExitCode::kFinding;
    // Suspects that wait behind dismissed findings are most likely more of the same.
    const bool has_unexplained_suspects =
        result.waiting_suspect_count > 0 && result.dismissed.empty();
    return result.totals.counters.agreed > 0 && !has_unexplained_suspects ? ExitCode::kAllWell
                                                                          : ExitCode::kInconclusive;
  }

 private:
  fuzz::CampaignOptions options_ = {.duration = Seconds(60)};
  TargetOptions target_{{.fuel = fuzz::kFuzzingFuel}};
  std::optional<uint64_t> program_count_;
  std::optional<uint64_t> seed_;
  bool no_seeds_ = false;
  bool no_guidance_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeFuzz() { return std::make_unique<FuzzCommand>(); }

}  // namespace crankcase::cli
