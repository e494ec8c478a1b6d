// The words of guest memory that emitted code shares with the runtime.
#pragma once

#include <array>
#include <cstdint>

#include "jit/heap/spaces.h"

namespace crankcase::jit {

// The guest's registers while the host runs.
struct GuestRegisters {
  enum Index : uint8_t { kEax, kEcx, kEdx, kEbx, kEsp, kEbp, kEsi, kEdi };

  // esp points at the address where the guest goes on.
  std::array<uint32_t, 8> general;
  // Saved and restored only around preserving calls.
  std::array<double, 8> xmm;
};

namespace cells {

// The logical call depth. Enter throws if it is lang::kMaxCallDepth already, and else adds one.
// Optimized code adds the depth of its inlined frames around every call that is not preserving.
inline constexpr Address kDepth = kEngineCells.start;

// A tick is `sub dword [kTickCountdown], 1`, then RuntimeCall::kInterrupt if that gave zero.
inline constexpr Address kTickCountdown = kDepth + 4;

// The operands and results of preserving calls.
inline constexpr Address kOperand = kDepth + 8;
inline constexpr Address kSecondOperand = kDepth + 12;
inline constexpr Address kDouble = kDepth + 16;
inline constexpr Address kSecondDouble = kDepth + 24;

inline constexpr Address kExitCall = kDepth + 32;       // A RuntimeCall.
inline constexpr Address kExitRegisters = kDepth + 64;  // GuestRegisters.

// For the optimizing tier to use as it likes, aligned to 16 bytes. The runtime never touches it.
inline constexpr Region kOptimizerCells{kEngineCells.start + 0x1C0, kEngineCells.start + 0x7C0};

// Baseline code sets the byte at kBaselineTicks + countdown before it ticks.
inline constexpr uint32_t kTicksPerInterrupt = 2048;
inline constexpr Address kBaselineTicks = kOptimizerCells.end;

inline constexpr Address kStubCache = kEngineCells.start + 0x1FC0;

// A function whose frame would reach below this calls RuntimeCall::kStackExhausted instead. The
// margin is for stubs, pushed arguments and small optimized frames, which make no check.
inline constexpr Address kStackLimit = kStackStart + 0x80'0000;

}  // namespace cells
}  // namespace crankcase::jit
