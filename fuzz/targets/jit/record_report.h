// Runs a program again with every listing recorded, and makes its text and HTML reports.
#pragma once

#include "absl/status/statusor.h"
#include "fuzz/oracle/checker.h"
#include "fuzz/targets/target.h"

namespace crankcase::fuzz {

// Runs the engine in this process.
absl::StatusOr<Attachments> RecordReport(const ReportRequest& request, const CheckOptions& options);

}  // namespace crankcase::fuzz
