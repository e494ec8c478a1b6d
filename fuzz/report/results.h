// The totals and findings of many programs, as `check` and `fuzz` print them.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <vector>

#include "fuzz/oracle/counters.h"

namespace crankcase::fuzz {

struct Totals {
  Counters counters;
  double seconds = 0;
  std::vector<std::string> compiler_names;  // Of an external engine.
};

// A finding in its final, textual form.
struct ReportedFinding {
  std::string file;
  std::string kind;
  std::string signature;
  std::string message;
  uint64_t count = 1;
};

// Its lists are in the order of the files, whatever the number of jobs.
struct BatchResult {
  Totals totals;
  std::vector<ReportedFinding> findings;
  std::vector<std::string> inconclusive;  // "file: reason".
  std::vector<std::string> exceptions;    // "file: exception", for each uncaught one.
  std::vector<std::string> errors;        // One line for each file that is no program.
  uint64_t unchecked_count = 0;           // Files that an interrupt left out.
};

// Zero if `whole` is.
inline double ComputeRatio(double part, double whole) { return whole > 0 ? part / whole : 0; }

// "93% optimized, 51% deoptimized, 2% ended in an exception, 0.4% inconclusive".
std::string FormatPercentages(const Totals& totals);

// The keys that `check` and `fuzz` share.
nlohmann::json ToJson(const Totals& totals, std::span<const ReportedFinding> findings);

// The findings grouped by signature, and the totals.
void PrintBatch(const BatchResult& result, std::ostream& out);
nlohmann::json ToJson(const BatchResult& result);

}  // namespace crankcase::fuzz
