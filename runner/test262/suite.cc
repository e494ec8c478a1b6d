#include "runner/test262/suite.h"

#include <algorithm>
#include <string_view>
#include <tuple>

#include "absl/status/status_macros.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "runner/program_files.h"
#include "runner/test262/test_runner.h"
#include "support/process/pool.h"

namespace crankcase::runner {

absl::StatusOr<std::vector<TierReport>> RunSuite(const SuiteOptions& options) {
  ABSL_ASSIGN_OR_RETURN(std::vector<std::string> files, ListPrograms(options.paths));
  std::erase_if(files, [](const std::string& file) { return absl::EndsWith(file, "_FIXTURE.js"); });
  if (files.empty()) return absl::InvalidArgumentError("there are no tests in the given paths");
  std::vector<TierReport> reports;
  for (const lang::Tier tier : options.tiers) reports.push_back({.tier = tier});

  TestRunner runner(options.executor);
  const auto get_file = [&](size_t task) -> const std::string& {
    return files[task % files.size()];
  };
  const auto get_report = [&](size_t task) -> TierReport& { return reports[task / files.size()]; };
  // It runs in a child process. The message is null for a pass.
  const auto run_task = [&](size_t task) -> absl::StatusOr<Message> {
    const lang::Settings settings = {.tier = get_report(task).tier, .gc_every = options.gc_every};
    ABSL_ASSIGN_OR_RETURN(const TestOutcome outcome, runner.RunTest(get_file(task), settings));
    return outcome ? Message::array({outcome->cause, outcome->detail}) : Message();
  };
  const auto collect_result = [&](size_t task, const Message& message) {
    if (message.is_null()) {
      ++get_report(task).passed;
    } else {
      get_report(task).failures.push_back({.file = get_file(task),
                                           .cause = message[0].get<std::string>(),
                                           .detail = message[1].get<std::string>()});
    }
    return absl::OkStatus();
  };
  ABSL_RETURN_IF_ERROR(RunPool({.job_count = options.jobs,
                                .task_count = files.size() * reports.size(),
                                .run_task = run_task,
                                .collect_result = collect_result}));
  for (TierReport& report : reports) {
    std::ranges::sort(report.failures, {}, [](const TestFailure& failure) {
      return std::tie(failure.cause, failure.file);
    });
  }
  return reports;
}

std::string Tabulate(const std::vector<TierReport>& reports) {
  std::string text;
  for (const TierReport& report : reports) {
    std::string_view cause;
    for (const TestFailure& failure : report.failures) {
      if (failure.cause != cause)
        absl::StrAppend(&text, lang::TierName(report.tier), ", ", failure.cause, ":\n");
      cause = failure.cause;
      absl::StrAppend(&text, "  ", failure.file, ": ", failure.detail, "\n");
    }
  }
  for (const TierReport& report : reports) {
    const size_t total = report.passed + report.failures.size();
    absl::StrAppendFormat(&text, "%-10s %d of %d pass (%.2f%%)\n", lang::TierName(report.tier),
                          report.passed, total, 100.0 * report.passed / total);
  }
  return text;
}

}  // namespace crankcase::runner
