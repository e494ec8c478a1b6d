// A failing program as a fuzzing worker saw it, before a fresh process has confirmed it.
#pragma once

#include <string>
#include <vector>

#include "fuzz/oracle/finding.h"

namespace crankcase::fuzz {

struct UnconfirmedFinding {
  std::string source;
  Finding finding;
  std::vector<std::string> previous_inputs;  // Oldest first.
};

}  // namespace crankcase::fuzz
