// The report on one program as a screen of text.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "fuzz/oracle/execution_trace.h"
#include "fuzz/report/changes.h"
#include "fuzz/report/summary.h"

namespace crankcase::fuzz {

std::string FormatSummary(const Summary& summary);

// The summary, the listing before and after the guilty step, and the history of a wrong site.
std::string FormatReport(const Summary& summary, std::string_view step_title,
                         std::span<const ListedLine> step, const ExecutionTrace& trace);

}  // namespace crankcase::fuzz
