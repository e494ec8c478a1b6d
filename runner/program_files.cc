#include "runner/program_files.h"

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "support/files.h"

namespace crankcase::runner {
namespace {

// libFuzzer ends the names of corpus files and artifacts with a SHA-1.
bool IsProgramPath(std::string_view path) {
  constexpr size_t kDigitCount = 40;
  for (const std::string_view extension : {".js", ".mjs", ".cjs"}) {
    if (absl::EndsWithIgnoreCase(path, extension)) return true;
  }
  return path.size() >= kDigitCount &&
         std::ranges::all_of(path.substr(path.size() - kDigitCount), absl::ascii_isxdigit);
}

}  // namespace

absl::StatusOr<std::vector<std::string>> ListPrograms(std::span<const std::string> paths) {
  std::vector<std::string> programs;
  for (const std::string& path : paths) {
    std::error_code error;
    if (!std::filesystem::is_directory(path, error)) {
      if (error) return absl::ErrnoToStatus(error.value(), "cannot read " + path);
      programs.push_back(path);
      continue;
    }
    ABSL_ASSIGN_OR_RETURN(std::vector<std::string> files, ListFilesRecursively(path));
    for (std::string& file : files) {
      if (IsProgramPath(file)) programs.push_back(std::move(file));
    }
  }
  return programs;
}

}  // namespace crankcase::runner
