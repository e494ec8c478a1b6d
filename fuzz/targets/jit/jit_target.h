// Our own JIT as the engine under test.
#pragma once

#include <utility>

#include "fuzz/targets/target.h"

namespace crankcase::fuzz {

class JitTarget : public Target {
 public:
  explicit JitTarget(CheckOptions options) : options_(std::move(options)) {}

  [[nodiscard]] absl::StatusOr<std::unique_ptr<Checker>> CreateChecker(
      Purpose purpose) const override;
  [[nodiscard]] std::chrono::seconds GetCheckTimeout() const override;
  [[nodiscard]] Invocation GetInvocation() const override;
  [[nodiscard]] absl::StatusOr<Diagnosis> Diagnose(std::string_view source,
                                                   const CheckResult& result,
                                                   Checker& checker) const override;
  // If recording kills its worker, the result is a short text report alone.
  [[nodiscard]] absl::StatusOr<Attachments> CreateReport(
      const ReportRequest& request) const override;

 private:
  CheckOptions options_;
};

}  // namespace crankcase::fuzz
