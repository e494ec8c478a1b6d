// Finds the programs that a list of files and directories stands for.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace crankcase::runner {

// A file stands for itself. A directory stands for the programs anywhere below it, sorted: `.js`,
// `.mjs` and `.cjs` files in any letter case, and files that libFuzzer named.
absl::StatusOr<std::vector<std::string>> ListPrograms(std::span<const std::string> paths);

}  // namespace crankcase::runner
