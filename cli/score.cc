#include "fuzz/score/score.h"

#include <iostream>

#include "absl/status/status_macros.h"
#include "cli/commands.h"
#include "cli/target_options.h"
#include "fuzz/schedule/scheduler.h"
#include "fuzz/score/scoreboard.h"
#include "support/files.h"
#include "support/json.h"

namespace crankcase::cli {
namespace {

class ScoreCommand : public Command {
 public:
  void Declare(Arguments& arguments) override {
    constexpr uint64_t kMaxTrials = 1000;
    arguments.List("--fault", options_.faults, {}, "The faults to look for; all by default");
    arguments.Number("--trials", options_.trials, 1, kMaxTrials, "Trials for each fault");
    arguments.Time("--time", time_, false, "When a trial gives up");
    arguments.Number("--seed", options_.trial.seed, 0, INT64_MAX, "The seed of the first trial");
    arguments.Text("--dir", "DIR", options_.directory, "Holds trials, score.json and survival.svg");
    arguments.Flag("--no-guidance", no_guidance_, "Ignore coverage");
    target_.DeclareComparison(arguments);
    arguments.Jobs(options_.jobs);
    arguments.Json(json_);
  }

  absl::StatusOr<ExitCode> Run() override {
    for (const std::string& name : options_.faults) ABSL_RETURN_IF_ERROR(ParseFault(name).status());
    ABSL_ASSIGN_OR_RETURN(options_.trial.check, target_.GetCheckOptions());
    options_.trial.time = *time_;
    options_.trial.guided = !no_guidance_;
    ABSL_ASSIGN_OR_RETURN(const std::vector<fuzz::Trial> trials, RunTrials(options_));
    const std::vector<fuzz::FaultScore> scores = ScoreFaults(trials);
    const std::string json = FormatJson(fuzz::ToJson(scores));
    if (json_) {
      std::cout << json;
    } else {
      PrintScores(scores, std::cout);
    }
    ABSL_RETURN_IF_ERROR(WriteFile(options_.directory + "/score.json", json));
    ABSL_RETURN_IF_ERROR(WriteFile(options_.directory + "/survival.svg", DrawSurvival(trials)));
    std::cerr << "wrote score.json and survival.svg in " << options_.directory << "\n";
    return trials.empty() ? ExitCode::kInconclusive : ExitCode::kAllWell;
  }

 private:
  fuzz::ScoreOptions options_ = {.trial = {.seed = 1}, .directory = "crankcase-score"};
  std::optional<Seconds> time_ = Seconds(20);
  TargetOptions target_{{.fuel = fuzz::kFuzzingFuel}};
  bool no_guidance_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeScore() { return std::make_unique<ScoreCommand>(); }

}  // namespace crankcase::cli
