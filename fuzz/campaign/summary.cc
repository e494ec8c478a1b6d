#include "fuzz/campaign/summary.h"

#include <algorithm>
#include <ranges>
#include <tuple>

#include "absl/strings/escaping.h"
#include "absl/time/clock.h"
#include "fuzz/campaign/templates.h"
#include "fuzz/targets/target.h"
#include "support/files.h"
#include "support/html/chart.h"
#include "support/html/render.h"
#include "support/json.h"

namespace crankcase::fuzz {
namespace {

using Json = nlohmann::json;

constexpr size_t kMaxShownRunCount = 10;

std::string FormatSeconds(double seconds) {
  return absl::FormatDuration(absl::Seconds(static_cast<int64_t>(seconds)));
}

Json DrawChart(const History& history, const std::string& title, uint64_t Sample::* quantity) {
  constexpr double kHour = 3600;
  const bool is_in_hours = history.samples.back().seconds > 2 * kHour;
  Curve curve;
  for (const Sample& sample : history.samples) {
    curve.points.push_back(
        {sample.seconds / (is_in_hours ? kHour : 1), static_cast<double>(sample.*quantity)});
  }
  const std::string svg = DrawSvg({title, is_in_hours ? "hours" : "seconds", {curve}});
  return {{"title", title}, {"base64", absl::Base64Escape(svg)}};
}

Json ListRuns(const History& history) {
  Json rows = Json::array();
  for (const RunRecord& run :
       history.runs | std::views::reverse | std::views::take(kMaxShownRunCount)) {
    rows.push_back({{"start_time", run.start_time.empty() ? "earlier" : run.start_time},
                    {"build", run.build},
                    {"options", run.options},
                    {"time", FormatSeconds(run.seconds)},
                    {"programs", run.programs}});
  }
  return rows;
}

// New findings come first, then the other active ones.
Json ListFindings(const CampaignDirectory& directory, const History& history,
                  std::span<const FindingRecord> records) {
  const auto is_new = [&](const FindingRecord& record) {
    return !history.runs.empty() && record.first_seen.run == history.runs.back().id;
  };
  std::vector<FindingRecord> sorted(records.begin(), records.end());
  std::ranges::stable_sort(sorted, {}, [&](const FindingRecord& record) {
    return std::tuple(!is_new(record), !record.IsActive());
  });
  Json rows = Json::array();
  for (const FindingRecord& record : sorted) {
    const auto has_file = [&](const char* file) {
      return Exists(directory.GetFindingPath(record.signature, file));
    };
    Json& row = rows.emplace_back(ToJson(record));
    row.update({{"is_new", is_new(record)},
                {"is_active", record.IsActive()},
                {"is_duplicate", record.status == FindingStatus::kDuplicate},
                {"has_reduced", has_file(CampaignDirectory::kReducedFile)},
                {"report", has_file(kHtmlReportFile) ? kHtmlReportFile : kTextReportFile}});
  }
  return rows;
}

Json ListReach(const Reach& reach) {
  Json groups = Json::array();
  for (const auto& [title, counts] : reach) {
    Json reached = Json::array();
    Json missed = Json::array();
    for (const auto& [name, count] : counts) {
      (count > 0 ? reached : missed).push_back({{"name", name}, {"count", count}});
    }
    groups.push_back({{"title", title},
                      {"reached", reached},
                      {"missed", missed},
                      {"has_ic_legend", title == kIcEdgesGroup}});
  }
  return groups;
}

Json ListYields(const YieldTable& table) {
  Json groups = Json::array();
  for (const auto& [title, yields] : table) {
    Json rows = Json::array();
    size_t idle_count = 0;
    for (const auto& [name, yield] : SortYields(yields)) {
      const bool is_idle = yield.new_coverage + yield.failed == 0;
      idle_count += is_idle ? 1 : 0;
      rows.push_back(
          {{"name", name},
           {"is_idle", is_idle},
           {"counts",
            {yield.programs, yield.valid, yield.optimized, yield.new_coverage, yield.failed}}});
    }
    groups.push_back({{"title", title}, {"rows", rows}, {"idle_count", idle_count}});
  }
  return groups;
}

}  // namespace

absl::Status WriteSummaryPage(const CampaignDirectory& directory, const History& history,
                              std::span<const FindingRecord> records,
                              const std::string& percentages) {
  const Sample& totals = history.samples.back();
  const Json findings = ListFindings(directory, history, records);
  const Json values = {
      {"date", FormatTimestamp(absl::Now())},
      {"programs", totals.programs},
      {"time", FormatSeconds(totals.seconds)},
      {"corpus", totals.corpus},
      {"percentages", percentages},
      {"runs", ListRuns(history)},
      {"findings", findings},
      {"new_count",
       std::ranges::count_if(findings, [](const Json& row) { return row["is_new"].get<bool>(); })},
      {"active_count", std::ranges::count_if(records, &FindingRecord::IsActive)},
      {"suspect_count", directory.ListSuspectIds().size()},
      {"charts", Json::array({DrawChart(history, "Coverage features", &Sample::features),
                              DrawChart(history, "Programs checked", &Sample::programs),
                              DrawChart(history, "Corpus programs", &Sample::corpus),
                              DrawChart(history, "Signatures", &Sample::signatures)})},
      {"reach", ListReach(history.reach)},
      {"yields", ListYields(history.yields)}};
  return WriteFile(directory.GetSummaryPath(),
                   Render(EmbeddedContents(GetCampaignTemplates(), "summary.html"), values));
}

}  // namespace crankcase::fuzz
