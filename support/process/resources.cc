#include "support/process/resources.h"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "support/files.h"

namespace crankcase {
namespace {

constexpr uint64_t kMemoryBytesPerJob = uint64_t{512} << 20;

std::vector<std::string> ReadWords(const std::string& path) {
  return absl::StrSplit(ReadFile(path).value_or(""), absl::ByAnyChar(" \n"), absl::SkipEmpty());
}

// Returns nothing for an absent limit, which is written "max" or "-1".
std::optional<uint64_t> ReadNumber(const std::string& path, size_t word_index = 0) {
  const std::vector<std::string> words = ReadWords(path);
  uint64_t number = 0;
  if (word_index >= words.size() || !absl::SimpleAtoi(words[word_index], &number)) return {};
  return number;
}

void ApplyCpuQuota(std::optional<uint64_t> quota, std::optional<uint64_t> period,
                   Resources& resources) {
  if (!quota || !period || *period == 0) return;
  resources.cpu_count = std::min(resources.cpu_count, (*quota + *period - 1) / *period);
}

// Applies the limits of one cgroup, of version 2 or 1.
void ApplyCgroup(const std::string& directory, Resources& resources) {
  ApplyCpuQuota(ReadNumber(directory + "/cpu.max"), ReadNumber(directory + "/cpu.max", 1),
                resources);
  ApplyCpuQuota(ReadNumber(directory + "/cpu.cfs_quota_us"),
                ReadNumber(directory + "/cpu.cfs_period_us"), resources);
  for (const char* file : {"/memory.max", "/memory.high", "/memory.limit_in_bytes"}) {
    resources.memory_bytes =
        std::min(resources.memory_bytes, ReadNumber(directory + file).value_or(UINT64_MAX));
  }
}

}  // namespace

Resources GetAvailableResources(const std::string& root) {
  Resources resources;
  cpu_set_t cpus;
  if (sched_getaffinity(0, sizeof cpus, &cpus) == 0) resources.cpu_count = CPU_COUNT(&cpus);

  const std::vector<std::string> words = ReadWords(root + "/proc/meminfo");
  const auto key = std::ranges::find(words, "MemAvailable:");
  if (uint64_t kilobytes = 0; words.end() - key > 1 && absl::SimpleAtoi(key[1], &kilobytes)) {
    resources.memory_bytes = kilobytes << 10;
  }

  // Each line is ID:CONTROLLERS:PATH, and the limits of a cgroup's ancestors apply too.
  for (const std::string& line : ReadWords(root + "/proc/self/cgroup")) {
    const std::vector<std::string> fields = absl::StrSplit(line, absl::MaxSplits(':', 2));
    if (fields.size() != 3) continue;
    for (std::filesystem::path path = fields[2];; path = path.parent_path()) {
      ApplyCgroup(absl::StrCat(root, "/sys/fs/cgroup/", fields[1], path.string()), resources);
      if (!path.has_relative_path()) break;
    }
  }
  return resources;
}

uint64_t ComputeDefaultJobCount(const Resources& resources) {
  return std::max<uint64_t>(
      1, std::min(resources.cpu_count, resources.memory_bytes / kMemoryBytesPerJob));
}

std::string DescribeAllocationFailure() {
  rlimit limit = {};
  if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
    return absl::StrCat("the address-space limit of ", limit.rlim_cur >> 20,
                        " MB (ulimit -v) was exceeded");
  }
  if (getrlimit(RLIMIT_DATA, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
    return absl::StrCat("the data limit of ", limit.rlim_cur >> 20, " MB (ulimit -d) was exceeded");
  }
  return "the machine is out of memory";
}

}  // namespace crankcase
