// The `result` and `hang` comparisons, on what the two sides observed.
#pragma once

#include <optional>

#include "fuzz/oracle/finding.h"
#include "lang/observation/observation.h"

namespace crankcase::fuzz {

// Where a side stopped at a limit, only what came before is compared. The
// finding's clock is when the difference is first known to exist.
std::optional<Finding> CompareObservations(const lang::Observation& expected,
                                           const lang::Observation& actual);

}  // namespace crankcase::fuzz
