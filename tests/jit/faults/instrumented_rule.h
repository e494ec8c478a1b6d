// A rule with a planted fault, compiled with coverage counters.
#pragma once

#include <span>

#include "jit/faults/faults.h"

namespace crankcase::jit {

// Returns the size of `values`. Fault::kGvnIgnoresFlags omits the negative ones, and counts each
// evaluation in `trigger_count`.
int CountValues(std::span<const int> values, Faults faults, int& trigger_count);

}  // namespace crankcase::jit
