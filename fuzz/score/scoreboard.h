// Sums trials up as a table, JSON and survival curves. A trial that found nothing counts as slower
// than any that did, so a median exists only where more than half of the trials succeeded.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fuzz/score/trial.h"

namespace crankcase::fuzz {

struct FaultScore {
  std::string name;
  std::string component;
  uint32_t trials = 0;
  uint32_t found = 0;
  std::optional<double> median_seconds;
  std::optional<double> median_programs;
  std::map<std::string, uint32_t> caught_by;  // Trials by kind of finding.
  uint64_t unrelated = 0;
};

// In the order of the list of faults; those without a trial are left out.
std::vector<FaultScore> ScoreFaults(std::span<const Trial> trials);

void PrintScores(std::span<const FaultScore> scores, std::ostream& out);
nlohmann::json ToJson(std::span<const FaultScore> scores);

// The share of trials that have not found their fault yet, over time, for each component.
std::string DrawSurvival(std::span<const Trial> trials);

}  // namespace crankcase::fuzz
