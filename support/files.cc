#include "support/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <set>
#include <system_error>

#include "absl/cleanup/cleanup.h"
#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"

namespace crankcase {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kUnfinishedPrefix = ".crankcase-unfinished-";
// No write takes this long, so an older temporary file belongs to no running process.
constexpr std::chrono::minutes kMaxWriteTime{10};

absl::Status CreateError(std::string_view verb, const std::string& path, int error = errno) {
  return absl::ErrnoToStatus(error, absl::StrCat("cannot ", verb, " ", path));
}

absl::Status AppendFiles(const fs::path& directory, std::set<fs::path>& visited,
                         std::vector<std::string>& files) {
  if (access(directory.c_str(), R_OK | X_OK) != 0) return CreateError("read", directory);
  std::error_code ignored;
  if (!visited.insert(fs::canonical(directory, ignored)).second) return absl::OkStatus();
  for (const std::string& name : ListDirectory(directory)) {
    const fs::path path = directory / name;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_directory(status)) {
      ABSL_RETURN_IF_ERROR(AppendFiles(path, visited, files));
    } else if (!fs::is_other(status)) {
      files.push_back(path);
    }
  }
  return absl::OkStatus();
}

// Returns 0 or the errno value.
int WriteAndClose(const std::string& path, std::string_view contents, Durability durability) {
  std::FILE* file = std::fopen(path.c_str(), "we");
  if (file == nullptr) return errno;
  const bool is_written =
      std::fwrite(contents.data(), 1, contents.size(), file) == contents.size() &&
      std::fflush(file) == 0 && (durability == Durability::kCached || fsync(fileno(file)) == 0);
  const int write_error = is_written ? 0 : errno;
  return std::fclose(file) != 0 && is_written ? errno : write_error;
}

// Some file systems cannot sync a directory, so a failure is not an error.
void SyncParentDirectory(const std::string& path) {
  const fs::path parent = fs::path(GetAbsolutePath(path)).parent_path();
  const int descriptor = open(parent.c_str(), O_RDONLY | O_CLOEXEC);
  fsync(descriptor);
  close(descriptor);
}

}  // namespace

absl::StatusOr<std::string> ReadFile(const std::string& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return CreateError("read", path);
  const absl::Cleanup closer = [file] { close(file); };
  std::string contents;
  char buffer[1 << 16];
  while (const ssize_t count = TEMP_FAILURE_RETRY(read(file, buffer, sizeof buffer))) {
    if (count < 0) return CreateError("read", path);
    if (contents.size() + count > kMaxFileSize) return CreateError("read", path, EFBIG);
    contents.append(buffer, count);
  }
  return contents;
}

absl::Status WriteFile(const std::string& path, std::string_view contents, Durability durability) {
  // A device, a pipe or a link is written through, not replaced.
  std::error_code ignored;
  if (fs::is_other(path, ignored) || fs::is_symlink(path, ignored)) {
    const int error = WriteAndClose(path, contents, Durability::kCached);
    return error == 0 ? absl::OkStatus() : CreateError("write", path, error);
  }
  const std::string temporary_path =
      fs::path(path).replace_filename(absl::StrCat(kUnfinishedPrefix, getpid()));
  int error = WriteAndClose(temporary_path, contents, durability);
  if (error == 0 && std::rename(temporary_path.c_str(), path.c_str()) != 0) error = errno;
  if (error != 0) {
    unlink(temporary_path.c_str());
    return CreateError("write", path, error);
  }
  if (durability == Durability::kSynced) SyncParentDirectory(path);
  return absl::OkStatus();
}

void RemoveAbandonedWrites(const std::string& directory) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(directory, ignored)) {
    if (entry.path().filename().string().starts_with(kUnfinishedPrefix) &&
        entry.last_write_time(ignored) + kMaxWriteTime < fs::file_time_type::clock::now()) {
      fs::remove(entry, ignored);
    }
  }
}

absl::Status CreateDirectories(const std::string& path, Durability durability) {
  std::error_code error;
  const bool is_new = fs::create_directories(path, error);
  if (error) return CreateError("create the directory", path, error.value());
  if (is_new && durability == Durability::kSynced) SyncParentDirectory(path);
  return access(path.c_str(), W_OK | X_OK) == 0 ? absl::OkStatus() : CreateError("write to", path);
}

bool Exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

bool IsSameFile(const std::string& first, const std::string& second) {
  std::error_code ignored;
  return fs::equivalent(first, second, ignored);
}

std::string GetAbsolutePath(const std::string& path) {
  std::error_code ignored;
  const fs::path absolute = fs::absolute(path, ignored).lexically_normal();
  return absolute.has_filename() ? absolute : absolute.parent_path();
}

std::vector<std::string> ListDirectory(const std::string& path) {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, ignored)) {
    std::string name = entry.path().filename();
    if (!name.starts_with('.')) names.push_back(std::move(name));
  }
  std::ranges::sort(names);
  return names;
}

absl::StatusOr<std::vector<std::string>> ListFilesRecursively(const std::string& directory) {
  std::set<fs::path> visited;
  std::vector<std::string> files;
  ABSL_RETURN_IF_ERROR(AppendFiles(directory, visited, files));
  return files;
}

std::string HashContents(std::string_view contents) {
  return absl::StrCat(absl::Hex(std::hash<std::string_view>()(contents), absl::kZeroPad16));
}

FileLock::FileLock(const std::string& path)
    : descriptor_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  TEMP_FAILURE_RETRY(flock(descriptor_, LOCK_EX));
}

std::optional<FileLock> FileLock::TryAcquire(const std::string& path) {
  FileLock lock(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (lock.descriptor_ < 0) return std::nullopt;
  if (flock(lock.descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return std::nullopt;
  return lock;
}

FileLock::~FileLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace crankcase
