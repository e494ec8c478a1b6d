// Converts between argument lists and shell syntax. Crankcase itself starts no shell.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace crankcase {

std::string JoinShellWords(const std::vector<std::string>& words);

// Returns nothing unless `command` is a simple command without command substitution.
std::optional<std::vector<std::string>> SplitShellWords(const std::string& command);

}  // namespace crankcase
