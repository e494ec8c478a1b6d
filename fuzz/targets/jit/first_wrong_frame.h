// A wrong result shows long after the value went wrong. Forcing deopts lets the
// reference see the value where it is made.
#pragma once

#include <optional>
#include <string_view>

#include "fuzz/oracle/checker.h"
#include "fuzz/oracle/finding.h"

namespace crankcase::fuzz {

// The earliest frame seen to differ, in a program that prints or ends wrongly at
// `symptom`. Tries each of the first few hundred frame states, and samples the rest.
std::optional<Finding> FindFirstWrongFrame(std::string_view source, const Finding& symptom,
                                           Checker& checker);

}  // namespace crankcase::fuzz
