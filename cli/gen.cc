#include <iostream>
#include <random>

#include "absl/status/status_macros.h"
#include "absl/strings/str_format.h"
#include "cli/commands.h"
#include "fuzz/generate/generator.h"
#include "support/files.h"
#include "support/json.h"

namespace crankcase::cli {
namespace {

class GenCommand : public Command {
 public:
  void Declare(Arguments& arguments) override {
    constexpr uint64_t kMaxCount = 10'000'000;
    arguments.Number("--seed", seed_, 0, UINT64_MAX, "The same seed gives the same programs");
    arguments.Number("--count", count_, 1, kMaxCount, "How many programs");
    arguments.Text("--out", "DIR", directory_, "Where they go; without it, one is printed");
    arguments.Choice("--scale", scale_, {"small", "usual", "large"}, "Their size");
    arguments.Json(json_);
  }

  absl::StatusOr<ExitCode> Run() override {
    fuzz::GeneratorOptions options;
    if (scale_ == "small") options.scale = fuzz::Scale::kSmall;
    if (scale_ == "large") options.scale = fuzz::Scale::kLarge;
    std::mt19937_64 seeds(seed_);
    if (directory_.empty()) {
      if (count_ > 1 || json_) return absl::InvalidArgumentError("--count and --json need --out");
      std::cout << GenerateProgram(seeds(), options);
      return ExitCode::kAllWell;
    }
    ABSL_RETURN_IF_ERROR(CreateDirectories(directory_));
    for (uint64_t i = 0; i < count_; ++i) {
      ABSL_RETURN_IF_ERROR(WriteFile(absl::StrFormat("%s/gen-%d-%06d.js", directory_, seed_, i),
                                     GenerateProgram(seeds(), options)));
    }
    if (json_) std::cout << FormatJson({{"programs", count_}, {"out", directory_}});
    return ExitCode::kAllWell;
  }

 private:
  uint64_t seed_ = 1;
  uint64_t count_ = 1;
  std::string directory_;
  std::string scale_ = "usual";
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeGen() { return std::make_unique<GenCommand>(); }

}  // namespace crankcase::cli
