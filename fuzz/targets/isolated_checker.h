// A checker that runs in a worker process, so that a crash or hang of the host is a finding like
// any other. A memory limit, or a kill from outside, is never a finding.
#pragma once

#include <memory>
#include <string_view>

#include "fuzz/oracle/checker.h"
#include "fuzz/targets/target.h"

namespace crankcase {
class Worker;
struct ExitStatus;
}  // namespace crankcase

namespace crankcase::fuzz {

// The first check, and the first after a worker exits, runs in a fresh process.
class IsolatedChecker : public Checker {
 public:
  IsolatedChecker(const Target& target, Target::Purpose purpose);
  ~IsolatedChecker() override;

  // InvalidArgument is about the program; any other error means that no program can be checked.
  absl::StatusOr<CheckResult> Check(std::string_view source, std::string_view file) override;

 private:
  absl::Status StartWorker();

  const Target& target_;
  Target::Purpose purpose_;
  std::unique_ptr<Worker> worker_;
};

absl::StatusOr<CheckResult> CheckInFreshProcess(const Target& target, std::string_view source,
                                                std::string_view file);

// The result for a program during whose check the worker exited.
CheckResult ConvertExitStatus(const ExitStatus& status);

// The error for a checker that could not be created. It is never InvalidArgument.
absl::Status ConvertCreationError(const absl::Status& error);

}  // namespace crankcase::fuzz
