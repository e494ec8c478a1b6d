// Writes the report as one HTML file. The data goes in as JSON, and page.js draws it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "fuzz/oracle/execution_trace.h"
#include "fuzz/report/changes.h"
#include "fuzz/report/summary.h"

namespace crankcase::fuzz {

struct PageContents {
  std::string_view source;
  std::string_view command;  // Reproduces the result.
  std::string blamed_stage;
  int32_t compilation = -1;  // The optimized code to show first, if any.
  std::span<const ListedLine> step;
};

// Long listings are cut to the lines around `summary.line`, and the page as a whole is bounded.
std::string RenderFindingPage(const Summary& summary, const ExecutionTrace& trace,
                              const PageContents& contents);

}  // namespace crankcase::fuzz
