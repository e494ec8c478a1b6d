// Which passes, LIR instructions, deopt reasons and IC edges have been reached, and which have not.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "fuzz/campaign/progress.h"

namespace crankcase::fuzz {

// Counts by group and name. Names, unlike numbers, keep their meaning across a rebuild.
using Reach = std::map<std::string, std::map<std::string, uint64_t>>;

inline constexpr char kIcEdgesGroup[] = "IC edges";

// Holds everything that this build can reach, with zero for what it has not.
Reach NameSubjects(const ReachCounts& counts);

// Highest share of failing programs first: a rule that restates one bug stands out.
std::vector<std::pair<std::string, Yield>> SortYields(const std::map<std::string, Yield>& yields);

void PrintReach(const Reach& reach, const YieldTable& yields, std::ostream& out);

}  // namespace crankcase::fuzz
