#include "fuzz/score/scoreboard.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ostream>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "jit/faults/faults.h"
#include "support/html/chart.h"
#include "support/json.h"

namespace crankcase::fuzz {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

std::optional<double> Median(std::vector<double> values) {
  if (values.empty()) return std::nullopt;
  std::ranges::sort(values);
  const double median = (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
  return std::isinf(median) ? std::nullopt : std::optional(median);
}

std::optional<double> MedianOverFaults(std::span<const FaultScore> scores) {
  std::vector<double> medians;
  for (const FaultScore& score : scores) medians.push_back(score.median_seconds.value_or(kNever));
  return Median(medians);
}

std::string Show(std::optional<double> value, int decimals) {
  return value ? absl::StrFormat("%.*f", decimals, *value) : "-";
}

Curve Survival(const std::string& name, std::vector<double> times, double end) {
  std::ranges::sort(times);
  Curve curve = {name, {{0, 100}}};
  for (size_t i = 0; i < times.size() && times[i] != kNever; ++i) {
    curve.points.push_back({times[i], curve.points.back().y});
    curve.points.push_back({times[i], 100.0 * (times.size() - i - 1) / times.size()});
  }
  curve.points.push_back({end, curve.points.back().y});
  return curve;
}

}  // namespace

std::vector<FaultScore> ScoreFaults(std::span<const Trial> trials) {
  std::vector<FaultScore> scores;
  for (const jit::FaultInfo& fault : jit::AllFaults()) {
    FaultScore score = {std::string(fault.name), std::string(fault.component)};
    std::vector<double> seconds;
    std::vector<double> programs;
    for (const Trial& trial : trials) {
      if (trial.fault != fault.name) continue;
      ++score.trials;
      score.unrelated += trial.unrelated;
      seconds.push_back(trial.found ? trial.seconds : kNever);
      programs.push_back(trial.found ? trial.programs : kNever);
      if (!trial.found) continue;
      ++score.found;
      ++score.caught_by[trial.kind];
    }
    score.median_seconds = Median(seconds);
    score.median_programs = Median(programs);
    if (score.trials > 0) scores.push_back(score);
  }
  return scores;
}

void PrintScores(std::span<const FaultScore> scores, std::ostream& out) {
  constexpr std::string_view kRow = "%-40s %-14s %5s %9s %9s  %s\n";
  out << absl::StrFormat(kRow, "fault", "component", "found", "seconds", "programs", "caught by");
  size_t found = 0;
  uint64_t unrelated = 0;
  for (const FaultScore& score : scores) {
    out << absl::StrFormat(kRow, score.name, score.component,
                           absl::StrFormat("%d/%d", score.found, score.trials),
                           Show(score.median_seconds, 2), Show(score.median_programs, 0),
                           absl::StrJoin(score.caught_by, ", ", absl::PairFormatter(" ")));
    found += score.found > 0 ? 1 : 0;
    unrelated += score.unrelated;
  }
  out << absl::StrFormat("%d of %d faults found; median seconds over faults: %s\n", found,
                         scores.size(), Show(MedianOverFaults(scores), 2));
  if (unrelated > 0) {
    out << unrelated << " findings were not the planted fault's; run `fuzz` to collect them\n";
  }
}

nlohmann::json ToJson(std::span<const FaultScore> scores) {
  nlohmann::json faults = nlohmann::json::array();
  for (const FaultScore& score : scores) {
    faults.push_back({{"name", score.name},
                      {"component", score.component},
                      {"trials", score.trials},
                      {"found", score.found},
                      {"median_seconds", score.median_seconds},
                      {"median_programs", score.median_programs},
                      {"caught_by", score.caught_by},
                      {"unrelated", score.unrelated}});
  }
  return {{"faults", faults}, {"median_seconds", MedianOverFaults(scores)}};
}

std::string DrawSurvival(std::span<const Trial> trials) {
  std::map<std::string, std::vector<double>> times;
  double end = 0;
  for (const Trial& trial : trials) {
    const auto fault = std::ranges::find(jit::AllFaults(), trial.fault, &jit::FaultInfo::name);
    for (const std::string_view group : {std::string_view("all"), fault->component}) {
      times[std::string(group)].push_back(trial.found ? trial.seconds : kNever);
    }
    end = std::max(end, trial.seconds);
  }
  Chart chart = {"Trials that have not found their fault, in percent", "seconds"};
  for (const auto& [name, group] : times) chart.curves.push_back(Survival(name, group, end));
  return DrawSvg(chart);
}

}  // namespace crankcase::fuzz
