#include "prove/report.h"

#include <algorithm>
#include <ctime>
#include <map>
#include <ostream>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_format.h"
#include "support/process/pool.h"
#include "support/process/resources.h"

namespace crankcase::prove {

// The arguments of a refutation are used within its worker.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Result, verdict, detail)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Query, group, subject, result, seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Report, queries, errors)

namespace {

// For each worker. A query that needs more ends as unknown.
constexpr uint64_t kMemoryLimit = uint64_t{2} << 30;

// By Verdict.
constexpr const char* kVerdicts[] = {"proved", "refuted", "unknown", "unsupported"};

const char* NameOf(Verdict verdict) { return kVerdicts[static_cast<size_t>(verdict)]; }

bool IsBounded(const Query& query) {
  return query.result.verdict == Verdict::kProved && !query.result.detail.empty();
}

double MedianSeconds(const Report& report) {
  std::vector<double> times;
  for (const Query& query : report.queries) times.push_back(query.seconds);
  std::ranges::sort(times);
  return times.empty() ? 0 : times[times.size() / 2];
}

void PrintRow(const std::string& name, const Report& report, std::ostream& out) {
  out << absl::StrFormat("%-18s %7d %8d %8d %12d %9.3f\n", name, report.Count(Verdict::kProved),
                         report.Count(Verdict::kRefuted), report.Count(Verdict::kUnknown),
                         report.Count(Verdict::kUnsupported), MedianSeconds(report));
}

}  // namespace

Query Ask(std::string group, std::string subject, const std::function<Result()>& prove) {
  const std::clock_t start = std::clock();
  Result result = prove();
  return {std::move(group), std::move(subject), std::move(result),
          static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC};
}

size_t Report::Count(Verdict verdict) const {
  return std::ranges::count(queries, verdict,
                            [](const Query& query) { return query.result.verdict; });
}

absl::StatusOr<Report> Gather(size_t tasks, size_t jobs,
                              const std::function<absl::StatusOr<Report>(size_t task)>& work,
                              const std::function<Query(size_t task)>& describe) {
  std::vector<Report> parts(tasks);
  ABSL_RETURN_IF_ERROR(RunPool({
      .job_count = jobs,
      .task_count = tasks,
      .run_task = [&](size_t task) -> absl::StatusOr<Message> {
        ABSL_ASSIGN_OR_RETURN(const Report part, work(task));
        return Message(part);
      },
      .collect_result =
          [&](size_t task, const Message& message) {
            message.get_to(parts[task]);
            return absl::OkStatus();
          },
      .handle_exit =
          [&](size_t task, const ExitStatus& status) {
            Query& query = parts[task].queries.emplace_back(describe(task));
            query.result = {Verdict::kUnknown, "its worker ended: " + status.description};
          },
      .memory_limit = std::min(kMemoryLimit, GetAvailableResources().memory_bytes),
  }));
  Report report;
  for (const Report& part : parts) {
    report.queries.append_range(part.queries);
    report.errors.append_range(part.errors);
  }
  return report;
}

void Print(const Report& report, std::ostream& out) {
  if (report.queries.empty()) {
    out << "nothing to prove: no pass changed any function\n";
    return;
  }
  std::map<std::string, Report> groups;
  std::map<std::string, size_t> bounds;
  for (const Query& query : report.queries) {
    groups[query.group].queries.push_back(query);
    if (IsBounded(query)) ++bounds[query.result.detail];
    if (query.result.verdict == Verdict::kProved) continue;
    // One example shows why a pass is unsupported, and the table counts them all.
    const bool is_unsupported = query.result.verdict == Verdict::kUnsupported;
    if (is_unsupported && groups[query.group].Count(Verdict::kUnsupported) > 1) continue;
    out << NameOf(query.result.verdict) << ": " << query.subject << "\n  " << query.result.detail
        << "\n\n";
  }
  out << absl::StrFormat("%-18s %7s %8s %8s %12s %9s\n", "", kVerdicts[0], kVerdicts[1],
                         kVerdicts[2], kVerdicts[3], "median s");
  for (const auto& [name, group] : groups) PrintRow(name, group, out);
  PrintRow("all", report, out);
  for (const auto& [bound, count] : bounds) out << count << " proved only " << bound << "\n";
}

nlohmann::json ToJson(const Report& report) {
  nlohmann::json json = {{"bounded", std::ranges::count_if(report.queries, IsBounded)},
                         {"median_seconds", MedianSeconds(report)},
                         {"errors", report.errors},
                         {"queries", nlohmann::json::array()}};
  for (size_t i = 0; i < std::size(kVerdicts); ++i) {
    json[kVerdicts[i]] = report.Count(static_cast<Verdict>(i));
  }
  for (const auto& [group, subject, result, seconds] : report.queries) {
    json["queries"].push_back({{"group", group},
                               {"subject", subject},
                               {"verdict", NameOf(result.verdict)},
                               {"detail", result.detail},
                               {"seconds", seconds}});
  }
  return json;
}

}  // namespace crankcase::prove
