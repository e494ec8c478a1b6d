// The grammar rules and mutators that programs are made from, and what each has yielded.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "fuzz/generate/generator.h"

namespace crankcase::fuzz {

// Counts of the programs that a contributor went into. It is plain data, for shared memory.
struct Yield {
  uint64_t programs = 0;
  uint64_t valid = 0;  // Ran to a verdict without an uncaught exception.
  uint64_t optimized = 0;
  uint64_t new_coverage = 0;
  uint64_t failed = 0;  // Had a finding, confirmed or not.

  Yield& operator+=(const Yield& other);
  Yield& operator-=(const Yield& other);
};

// By group and name. Names, unlike indices, keep their meaning across builds.
using YieldTable = std::map<std::string, std::map<std::string, Yield>>;

size_t GetContributorCount();

// The distinct contributors to a program, as indices below GetContributorCount().
std::vector<size_t> ListContributors(const Provenance& provenance);

// `yields` is by index. The table has a row for every contributor of this build.
YieldTable CreateYieldTable(std::span<const Yield> yields);

}  // namespace crankcase::fuzz
