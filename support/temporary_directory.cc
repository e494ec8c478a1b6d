#include "support/temporary_directory.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <string_view>
#include <system_error>

#include "absl/strings/str_cat.h"

namespace crankcase {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPrefix = "crankcase-temporary-";
constexpr std::string_view kTemplate = "XXXXXX";

void RemoveAbandonedDirectories(const std::string& parent) {
  for (const std::string& name : ListDirectory(parent)) {
    if (!name.starts_with(kPrefix) || name.size() != kPrefix.size() + kTemplate.size()) continue;
    const std::string path = absl::StrCat(parent, "/", name);
    struct stat status = {};
    if (lstat(path.c_str(), &status) != 0 || !S_ISDIR(status.st_mode) ||
        status.st_uid != geteuid()) {
      continue;
    }
    std::error_code ignored;
    if (const auto lock = FileLock::TryAcquire(path)) fs::remove_all(path, ignored);
  }
}

}  // namespace

absl::StatusOr<std::unique_ptr<TemporaryDirectory>> TemporaryDirectory::Create(std::string parent) {
  std::error_code error;
  if (parent.empty()) parent = fs::temp_directory_path(error);
  if (error) return absl::ErrnoToStatus(error.value(), "cannot use $TMPDIR");
  RemoveAbandonedDirectories(parent);
  while (true) {
    std::string path = absl::StrCat(parent, "/", kPrefix, kTemplate);
    if (mkdtemp(path.data()) == nullptr) {
      return absl::ErrnoToStatus(errno, "cannot create a directory in " + parent);
    }
    std::unique_ptr<TemporaryDirectory> directory(new TemporaryDirectory(path));
    // Another process may have removed it as abandoned before it was locked.
    if (Exists(path)) return directory;
  }
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace crankcase
