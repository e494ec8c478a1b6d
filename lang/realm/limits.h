// The limits of a run, and the two ways in which C++ code is left early.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>

namespace crankcase::lang {

inline constexpr uint64_t kUnlimited = std::numeric_limits<uint64_t>::max();

// Past these a program gets a RangeError, on both sides alike.
// Enter throws if the depth is already this; the script itself has depth 1.
inline constexpr int32_t kMaxCallDepth = 12'000;
// Library functions inside library functions; also a chain of `call`, `apply` and bound functions.
inline constexpr int32_t kMaxLibraryDepth = 2 * kMaxCallDepth;
inline constexpr uint32_t kMaxArguments = 1 << 17;  // Through apply and bind.
inline constexpr uint32_t kMaxStringLength = (1 << 29) - 24;
inline constexpr uint32_t kMaxBufferBytes = (1 << 30) - 1;

inline constexpr uint32_t kMaxBigIntBits = 1 << 30;
// Past these a run stops, and nothing is concluded.
inline constexpr size_t kMaxHeapBytes = size_t{1} << 30;
inline constexpr size_t kMaxRecordedOutputBytes = size_t{64} << 20;

struct RunLimits {
  // The tick that would make the clock exceed this stops the run instead.
  uint64_t fuel = kUnlimited;
  // For the library's loops, in elements and characters.
  uint64_t library_steps = kUnlimited;
  // For the engine's log of events.
  uint64_t log_bytes = kUnlimited;
  // Of CPU time, for work that nothing above counts. Only a run that makes progress is stopped.
  uint64_t seconds = kUnlimited;
};

enum class StopReason : uint8_t {
  kFuel,
  kLibrarySteps,
  kHeap,
  kHostMemory,  // The system refused memory, or the heap was made smaller to fit its limit.
  kOutput,
  kLog,
  kTime,
  kWatchdog,
  kUnsupported,  // The program used a built-in that is not executed: see RunState::unsupported.
};

// Such as "out of fuel".
std::string_view Describe(StopReason reason);

// A JavaScript exception on its way through C++. The Realm holds its value.
struct Thrown {};

// Ends the run. JavaScript cannot catch it.
struct RunStopped {
  StopReason reason;
};

}  // namespace crankcase::lang
