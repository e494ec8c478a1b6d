#include "fuzz/oracle/counters.h"

namespace crankcase::fuzz {

void Counters::Add(const CheckResult& result) {
  const RunStatistics& run = result.statistics;
  *this += {.programs = 1,
            .agreed = result.verdict == Verdict::kAgreed,
            .inconclusive = result.verdict == Verdict::kInconclusive,
            .optimized = run.optimized,
            .deoptimized = run.deoptimized,
            .threw = run.threw,
            .ticks = run.ticks,
            .optimized_ticks = run.optimized_ticks,
            .compile_seconds = run.compile_seconds,
            .engine_seconds = run.engine_seconds,
            .reference_seconds = run.reference_seconds};
  for (size_t i = 0; i < kMaxCompilers; ++i)
    programs_by_compiler[i] += (run.compiler_mask >> i) & 1;
}

Counters& Counters::operator+=(const Counters& other) {
  for (const auto count :
       {&Counters::programs, &Counters::agreed, &Counters::inconclusive, &Counters::optimized,
        &Counters::deoptimized, &Counters::threw, &Counters::ticks, &Counters::optimized_ticks}) {
    this->*count += other.*count;
  }
  for (const auto time :
       {&Counters::compile_seconds, &Counters::engine_seconds, &Counters::reference_seconds}) {
    this->*time += other.*time;
  }
  for (size_t i = 0; i < kMaxCompilers; ++i) {
    programs_by_compiler[i] += other.programs_by_compiler[i];
  }
  return *this;
}

}  // namespace crankcase::fuzz
