#include "fuzz/targets/jit/jit_target.h"

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "fuzz/report/text.h"
#include "fuzz/targets/jit/blame.h"
#include "fuzz/targets/jit/record_report.h"
#include "runner/run_limits.h"
#include "support/process/pool.h"

namespace crankcase::fuzz {
namespace {

// For the work that no limit of a run covers, such as parsing and a compilation in progress.
constexpr std::chrono::seconds kExtraTime{40};
constexpr int kSweepSlowdown = 20;

}  // namespace

absl::StatusOr<std::unique_ptr<Checker>> JitTarget::CreateChecker(Purpose purpose) const {
  CheckOptions options = options_;
  // A native finding is replayed on Unicorn.
  if (purpose == Purpose::kConfirm && options.executors == Executors::kNative) {
    options.executors = Executors::kBoth;
  }
  return MakeChecker(options);
}

std::chrono::seconds JitTarget::GetCheckTimeout() const {
  const int run_count = options_.executors == Executors::kUnicorn ? 2 : 4;
  return (kExtraTime + std::chrono::seconds(run_count * runner::SecondsFor(options_.fuel))) *
         (options_.sweep ? kSweepSlowdown : 1);
}

Invocation JitTarget::GetInvocation() const {
  Invocation invocation;
  std::vector<std::string>& arguments = invocation.arguments;
  if (!options_.fault.empty()) arguments.push_back("--fault=" + options_.fault);
  if (options_.executors == Executors::kNative) arguments.emplace_back("--executor=native");
  if (options_.executors == Executors::kBoth) arguments.emplace_back("--executor=both");
  if (options_.oracles == Oracles::kResult) arguments.emplace_back("--oracles=result");
  if (options_.fuel != kDefaultFuel) arguments.push_back(absl::StrCat("--fuel=", options_.fuel));
  if (options_.sweep) arguments.emplace_back("--sweep");
  invocation.AddPrelude(options_.prelude);
  return invocation;
}

absl::StatusOr<Diagnosis> JitTarget::Diagnose(std::string_view source, const CheckResult& result,
                                              Checker& checker) const {
  return DiagnoseByExperiment(source, result, checker);
}

absl::StatusOr<Attachments> JitTarget::CreateReport(const ReportRequest& request) const {
  const absl::StatusOr<Message> files = RunInWorker([&]() -> absl::StatusOr<Message> {
    LimitCpuTime(GetCheckTimeout());
    ABSL_ASSIGN_OR_RETURN(const Attachments report, RecordReport(request, options_));
    return Message(report);
  });
  if (absl::IsInternal(files.status())) {
    const Summary summary = SummarizeDiagnosis(request.diagnosis, request.source, request.file);
    return Attachments{
        {kTextReportFile, absl::StrCat(FormatSummary(summary), "\n", files.status().message())}};
  }
  ABSL_RETURN_IF_ERROR(files.status());
  return files->get<Attachments>();
}

}  // namespace crankcase::fuzz
