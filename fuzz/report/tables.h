// The engine's event log as the tables of a report.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "fuzz/oracle/execution_trace.h"

namespace crankcase::fuzz {

struct Row {
  std::vector<std::string> cells;
  int32_t line = 0;          // In the source, or 0.
  bool is_wrong = false;     // The finding is about this row.
  int32_t compilation = -1;  // The optimized code that it concerns, if any.
};

// Clock, location, event: compiles, OSR entries and deopts.
std::vector<Row> ListTimeline(const ExecutionTrace& trace);
// Location, instruction, and the site's events a line each.
std::vector<Row> ListSiteHistories(const ExecutionTrace& trace);
// Frame, variable, the reference's value, the JIT's, and where that lived.
// Empty unless the finding is about a deopt's frames.
std::vector<Row> ListFrameSlots(const ExecutionTrace& trace);

}  // namespace crankcase::fuzz
