// A directory that is removed with its contents when its owner is destroyed. It stays locked while
// its process runs, so a later process can remove those of killed ones.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "support/files.h"

namespace crankcase {

class TemporaryDirectory {
 public:
  // Creates it in `parent`, or in $TMPDIR if that is empty, and removes abandoned ones there.
  static absl::StatusOr<std::unique_ptr<TemporaryDirectory>> Create(std::string parent = "");

  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;
  ~TemporaryDirectory();

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  explicit TemporaryDirectory(std::string path) : path_(std::move(path)), lock_(path_) {}

  std::string path_;
  FileLock lock_;
};

}  // namespace crankcase
