// Counts of checked programs by outcome. It is plain data, so it can live in shared memory.
#pragma once

#include <array>
#include <cstdint>

#include "fuzz/oracle/finding.h"

namespace crankcase::fuzz {

struct Counters {
  void Add(const CheckResult& result);
  Counters& operator+=(const Counters& other);

  uint64_t programs = 0;
  uint64_t agreed = 0;
  uint64_t inconclusive = 0;
  uint64_t optimized = 0;
  uint64_t deoptimized = 0;
  uint64_t threw = 0;
  uint64_t ticks = 0;
  uint64_t optimized_ticks = 0;
  double compile_seconds = 0;
  double engine_seconds = 0;
  double reference_seconds = 0;
  // By bit of RunStatistics::compiler_mask.
  std::array<uint64_t, kMaxCompilers> programs_by_compiler = {};
};

}  // namespace crankcase::fuzz
