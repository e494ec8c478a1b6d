// The `check` command: checks a list of files on a pool of workers, then triages those that fail.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "fuzz/report/results.h"
#include "fuzz/targets/target.h"

namespace crankcase::fuzz {

// Shows progress on stderr. SIGINT ends it early, with the results so far.
absl::StatusOr<BatchResult> CheckFiles(const Target& target, std::span<const std::string> files,
                                       size_t job_count);

}  // namespace crankcase::fuzz
