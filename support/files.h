// Reads and writes files. Every error is one line that names the path and the cause.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"

namespace crankcase {

inline constexpr uint64_t kMaxFileSize = uint64_t{256} << 20;

enum class Durability : uint8_t {
  kCached,
  kSynced,  // On disk when the call returns, with its directory entry.
};

absl::StatusOr<std::string> ReadFile(const std::string& path);

// Replaces the file atomically: after a kill or a full disk it is the old file or the new one.
absl::Status WriteFile(const std::string& path, std::string_view contents,
                       Durability durability = Durability::kCached);

// Removes from `directory` the temporary files of WriteFile calls whose process was killed.
void RemoveAbandonedWrites(const std::string& directory);

// Creates the directory and its parents, and fails unless it is writable.
absl::Status CreateDirectories(const std::string& path,
                               Durability durability = Durability::kCached);

bool Exists(const std::string& path);
bool IsSameFile(const std::string& first, const std::string& second);
std::string GetAbsolutePath(const std::string& path);

// The names in a directory, sorted, without hidden ones. A missing directory has none.
std::vector<std::string> ListDirectory(const std::string& path);

// The paths of the files below `directory`, sorted, without hidden ones, devices and pipes.
// Symbolic links are followed, and each directory is visited once.
absl::StatusOr<std::vector<std::string>> ListFilesRecursively(const std::string& directory);

// Sixteen hexadecimal digits that identify `contents`.
std::string HashContents(std::string_view contents);

// An exclusive advisory lock on a file or directory. The kernel releases it when its process and
// the children forked while it was held have exited.
class FileLock {
 public:
  // Blocks until the lock is free.
  explicit FileLock(const std::string& path);
  // Returns nothing if the lock is held or `path` does not exist.
  static std::optional<FileLock> TryAcquire(const std::string& path);

  FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  FileLock& operator=(FileLock&&) = delete;
  ~FileLock();

 private:
  explicit FileLock(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

}  // namespace crankcase
