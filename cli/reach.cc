#include <iostream>

#include "absl/status/status_macros.h"
#include "cli/commands.h"
#include "fuzz/campaign/campaign_directory.h"
#include "fuzz/campaign/history.h"
#include "support/json.h"

namespace crankcase::cli {
namespace {

class ReachCommand : public Command {
 public:
  void Declare(Arguments& arguments) override {
    arguments.Text("--dir", "DIR", directory_, "The campaign's directory");
    arguments.Json(json_);
  }

  absl::StatusOr<ExitCode> Run() override {
    ABSL_ASSIGN_OR_RETURN(const fuzz::History history,
                          fuzz::ReadHistory(fuzz::CampaignDirectory(directory_)));
    if (json_) {
      std::cout << FormatJson(EncodeReach(history));
    } else {
      fuzz::PrintReach(history.reach, history.yields, std::cout);
    }
    return ExitCode::kAllWell;
  }

 private:
  std::string directory_ = fuzz::kDefaultCampaignDirectory;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeReach() { return std::make_unique<ReachCommand>(); }

}  // namespace crankcase::cli
