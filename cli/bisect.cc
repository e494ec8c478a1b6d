#include "fuzz/triage/bisect.h"

#include <iostream>

#include "absl/status/status_macros.h"
#include "cli/commands.h"
#include "cli/target_options.h"
#include "fuzz/campaign/run_identity.h"
#include "support/json.h"

namespace crankcase::cli {
namespace {

class BisectCommand : public Command {
 public:
  void Declare(Arguments& arguments) override {
    arguments.File(options_.file, "A program with a finding");
    arguments.Text("--good", "REVISION", options_.good_revision, "A commit on which it agrees");
    arguments.Text("--bad", "REVISION", options_.bad_revision, "A commit on which it fails");
    arguments.Text("--repository", "DIR", options_.repository,
                   "By default the checkout of ./crankcase, or else the working directory");
    target_.DeclareJit(arguments);
    arguments.Json(json_);
  }

  absl::StatusOr<ExitCode> Run() override {
    if (options_.good_revision.empty()) return absl::InvalidArgumentError("--good is required");
    if (options_.repository.empty()) options_.repository = fuzz::FindCheckout();
    if (options_.repository.empty()) options_.repository = ".";
    ABSL_ASSIGN_OR_RETURN(options_.check_arguments, target_.FormatArguments());
    ABSL_ASSIGN_OR_RETURN((const auto [candidates, skipped]), Bisect(options_));
    const bool is_unique = candidates.size() == 1;
    if (json_) {
      std::cout << FormatJson({{"commit", is_unique ? nlohmann::json(candidates[0].hash) : nullptr},
                               {"candidates", ListHashes(candidates)},
                               {"skipped", ListHashes(skipped)}});
    } else {
      std::cout << (is_unique ? "the first bad commit is\n"
                              : "because of skipped commits, the first bad one is any of\n");
      for (const auto& [hash, subject] : candidates) std::cout << hash << " " << subject << "\n";
    }
    return is_unique ? ExitCode::kAllWell : ExitCode::kInconclusive;
  }

 private:
  static std::vector<std::string> ListHashes(const std::vector<fuzz::Commit>& commits) {
    std::vector<std::string> hashes;
    for (const fuzz::Commit& commit : commits) hashes.push_back(commit.hash);
    return hashes;
  }

  fuzz::BisectOptions options_;
  TargetOptions target_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeBisect() { return std::make_unique<BisectCommand>(); }

}  // namespace crankcase::cli
