// Finds the stage of our JIT that is to blame for a finding, by running the program again under
// other settings. It knows nothing of planted faults.
#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "fuzz/oracle/checker.h"
#include "fuzz/targets/diagnosis.h"

namespace crankcase::fuzz {

// `result` is that of `source`, and holds a finding. Takes some tens of runs. A reduced program
// gives the most reliable blame, since fewer passes then merely enable the bug.
absl::StatusOr<Diagnosis> DiagnoseByExperiment(std::string_view source, const CheckResult& result,
                                               Checker& checker);

}  // namespace crankcase::fuzz
