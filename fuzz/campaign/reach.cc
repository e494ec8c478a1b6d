#include "fuzz/campaign/reach.h"

#include <algorithm>
#include <ostream>
#include <string_view>

#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "jit/hir/deopt_reason.h"
#include "jit/hir/passes/pass.h"
#include "jit/lir/opcodes.h"
#include "lang/events/ic_states.h"

namespace crankcase::fuzz {
namespace {

using Counts = std::map<std::string, uint64_t>;
using Subjects = ReachCounts::value_type;

// The rows of an engine's table are in the order of a feature's subjects.
template <typename Rows>
Counts NameRows(const Rows& rows, const Subjects& subjects) {
  Counts counts;
  for (size_t i = 0; i < std::size(rows); ++i) counts[std::string(rows[i].name)] = subjects[i];
  return counts;
}

// An edge's subject is 64 * family + 8 * old state + new state. The edges are those of the tables
// in docs/inline-caches.md, each as the letters of its two states.
Counts NameIcEdges(const Subjects& subjects) {
  struct Family {
    std::string_view name;
    std::string_view edges;
  };
  constexpr Family kFamilies[] = {{"named", "0. 01 .1 11 1P PP P1 PN"},
                                  {"keyed", "01 0G 11 1P 1G PP P1 PG"},
                                  {"global", "01 0. .1 .. 11 1."},
                                  {"call", "0. 0A 0N .1 .A .N 1N AN"}};
  Counts counts;
  constexpr size_t kStates = static_cast<size_t>(lang::IcState::kAllocationSite) + 1;
  for (size_t family = 0; family < std::size(kFamilies); ++family) {
    for (size_t pair = 0; pair < kStates * kStates; ++pair) {
      const std::string edge = {Letter(static_cast<lang::IcState>(pair / kStates)),
                                Letter(static_cast<lang::IcState>(pair % kStates))};
      const uint64_t count = subjects[64 * family + 8 * (pair / kStates) + pair % kStates];
      if (count == 0 && !absl::StrContains(kFamilies[family].edges, edge)) continue;
      counts[absl::StrFormat("%s %c -> %c", kFamilies[family].name, edge[0], edge[1])] = count;
    }
  }
  return counts;
}

}  // namespace

Reach NameSubjects(const ReachCounts& counts) {
  const auto get_counts = [&](jit::Feature feature) {
    return counts[static_cast<size_t>(feature)];
  };
  return {
      {"Deopt reasons", NameRows(jit::hir::kDeoptReasons, get_counts(jit::Feature::kDeoptReason))},
      {kIcEdgesGroup, NameIcEdges(get_counts(jit::Feature::kIcEdge))},
      {"LIR instructions", NameRows(jit::lir::kOpcodes, get_counts(jit::Feature::kLirExecuted))},
      {"Passes", NameRows(jit::hir::Passes(), get_counts(jit::Feature::kPassChanged))},
  };
}

std::vector<std::pair<std::string, Yield>> SortYields(const std::map<std::string, Yield>& yields) {
  std::vector<std::pair<std::string, Yield>> rows(yields.begin(), yields.end());
  std::ranges::stable_sort(rows, std::greater(), [](const auto& row) {
    return static_cast<double>(row.second.failed) / static_cast<double>(row.second.programs + 1);
  });
  return rows;
}

void PrintReach(const Reach& reach, const YieldTable& yields, std::ostream& out) {
  for (const auto& [group, counts] : reach) {
    const auto reached =
        std::ranges::count_if(counts, [](const auto& row) { return row.second > 0; });
    out << absl::StrFormat("%s: %d of %d reached\n", group, reached, counts.size());
    for (const auto& [name, count] : counts) {
      out << absl::StrFormat("  %-36s %12s\n", name,
                             count > 0 ? std::to_string(count) : "NOT REACHED");
    }
  }
  for (const auto& [group, rows] : yields) {
    const auto used_count =
        std::ranges::count_if(rows, [](const auto& row) { return row.second.programs > 0; });
    out << absl::StrFormat("%s: %d of %d used\n  %10s %10s %10s %12s %8s\n", group, used_count,
                           rows.size(), "programs", "valid", "optimized", "new coverage", "failed");
    for (const auto& [name, yield] : SortYields(rows)) {
      out << absl::StrFormat("  %10d %10d %10d %12d %8d  %s\n", yield.programs, yield.valid,
                             yield.optimized, yield.new_coverage, yield.failed, name);
    }
  }
}

}  // namespace crankcase::fuzz
