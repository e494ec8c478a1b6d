// The guest's address space. It is the same on every executor, so emitted code
// may hold these addresses as constants. Everything else is unmapped.
#pragma once

#include <cstdint>

namespace crankcase::jit {

using Address = uint32_t;

inline constexpr uint32_t kGuestPageSize = 4096;

// The guest may read and execute code, but never write it. The first page
// belongs to the executor; emitted code goes in [kCodeStart, kCodeEnd). In the
// emulator's direct-mapped TLB, its first pages collide with no hot data.
inline constexpr Address kGatePage = 0x100A'0000;
inline constexpr Address kCodeStart = kGatePage + kGuestPageSize;
inline constexpr Address kCodeEnd = 0x1800'0000;

// A `jmp` to this address ends Executor::Run.
inline constexpr Address kExitGate = kGatePage;

// The stack grows down from kStackEnd, towards unmapped memory.
inline constexpr Address kStackStart = 0x1C00'0000;
inline constexpr Address kStackEnd = 0x2000'0000;

// Engine cells and the heap. Pages start out zero, and cost nothing until they
// are touched. The region ends below AddressSanitizer's shadow memory.
inline constexpr Address kDataStart = kStackEnd;
inline constexpr Address kDataEnd = 0x7A00'0000;
// Where the process's address space is limited, the region ends earlier, but not before this.
inline constexpr Address kMinDataEnd = 0x5400'0000;

}  // namespace crankcase::jit
