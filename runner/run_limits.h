// The limits under which a program is checked.
#pragma once

#include <algorithm>
#include <cstdint>

#include "lang/realm/limits.h"
#include "lang/settings.h"

namespace crankcase::runner {

// For one side of one run. Few programs come near it, even under stress settings.
inline uint64_t SecondsFor(uint64_t fuel) {
  constexpr uint64_t kLeastSeconds = 10;
  constexpr uint64_t kMostSeconds = 1'000'000;
  constexpr uint64_t kTicksPerSecond = 50'000;
  return std::min(kLeastSeconds + (fuel / kTicksPerSecond), kMostSeconds);
}

// The other limits follow the fuel, so that one option bounds a run's time.
inline lang::RunLimits LimitsFor(uint64_t fuel, const lang::Settings& settings) {
  constexpr uint64_t kStepsPerTick = 32;
  constexpr uint64_t kLeastSteps = 1'000'000;
  constexpr uint64_t kLogBytesPerTick = 256;
  constexpr uint64_t kLeastLogBytes = uint64_t{64} << 20;
  constexpr uint64_t kMostLogBytes = uint64_t{1} << 30;
  if (settings.fuel != 0) fuel = std::min<uint64_t>(fuel, settings.fuel);
  const uint64_t ticks = std::min(fuel, lang::kUnlimited / kLogBytesPerTick);
  return {.fuel = fuel,
          .library_steps = std::max(kLeastSteps, ticks * kStepsPerTick),
          .log_bytes = std::clamp(ticks * kLogBytesPerTick, kLeastLogBytes, kMostLogBytes),
          .seconds = SecondsFor(fuel)};
}

}  // namespace crankcase::runner
