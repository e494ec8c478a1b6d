// The CPUs and memory that this process may use, given its affinity, cgroups and rlimits.
#pragma once

#include <cstdint>
#include <string>

namespace crankcase {

struct Resources {
  uint64_t cpu_count = 1;
  uint64_t memory_bytes = UINT64_MAX;
};

// Reads /proc and /sys below `root`, which only tests set.
Resources GetAvailableResources(const std::string& root = "");

// One job for each CPU, as far as memory allows; at least 1.
uint64_t ComputeDefaultJobCount(const Resources& resources);

// Names the limit that made an allocation fail.
std::string DescribeAllocationFailure();

}  // namespace crankcase
