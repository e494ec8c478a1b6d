// How the guest's data region is divided, and the two protocols that emitted code follows to
// allocate and to store.
#pragma once

#include <cstdint>

#include "jit/heap/tagged.h"
#include "jit/machine/address_map.h"

namespace crankcase::jit {

struct Region {
  Address start = 0;
  Address end = 0;

  [[nodiscard]] constexpr uint32_t size() const { return end - start; }
  [[nodiscard]] constexpr bool Contains(Address address) const { return address - start < size(); }
};

// Regions start at staggered pages, so that their hot beginnings do not collide in the emulator's
// direct-mapped TLB.

// The heap neither reads nor resets these two. The first holds the runtime's fixed cells and the
// stub cache, the second function records and feedback slots. Their owner reports the tagged
// values in them as roots, so stores there need no barrier.
inline constexpr Region kEngineCells{kDataStart + 0x40, 0x2010'0000};
inline constexpr Region kRecordSpace{0x2012'8000, 0x2F00'0000};

// Objects here never move. Maps and names die when unreachable; the others live until Heap::Reset.
inline constexpr Region kCellSpace{0x3E03'0000, 0x3F00'0000};
inline constexpr Region kMapSpace{0x3F03'4000, 0x4100'0000};
inline constexpr Region kPermanentSpace{0x4104'0000, 0x4200'0000};
inline constexpr Region kNameSpace{0x4205'0000, 0x4A00'0000};

// A minor collection moves every survivor from new space to old space. A major one moves everything
// to the other half of old space.
inline constexpr Region kNewSpace{0x4A08'0000, 0x4C00'0000};
// It comes last, so that it can be smaller where GuestMemory ends early.
inline constexpr Region kOldSpace{0x4C06'0000, kDataEnd};
static_assert(kOldSpace.start < kMinDataEnd);

// Whether the collector may move `value`. Anything else can be embedded in code with no relocation,
// though a map or a name must still be visited as a root to stay alive.
constexpr bool IsMovable(Tagged value) {
  return !value.is_smi() && value.address() >= kNewSpace.start;
}

// Inline allocation of `size` bytes, a multiple of 4 from kMinInlineSize to kMaxNewObjectSize:
//   result = [kAllocationTop]; if (result + size > [kAllocationLimit]) slow path (unsigned);
//   [kAllocationTop] = result + size
// The slow path calls Heap::AllocateYoung(size). Either way the memory is in new space and holds
// garbage: all of it must be well-formed objects before anything else allocates. Stores to it need
// no barrier until then. The heap implements gc-every by moving the limit.
inline constexpr Address kAllocationTop = kDataStart;
inline constexpr Address kAllocationLimit = kDataStart + 4;
inline constexpr uint32_t kMinInlineSize = 12;
inline constexpr uint32_t kMaxNewObjectSize = 256 * 1024;

// The remembered set has a byte for each word of the heap, so the write barrier needs no branch:
//   lea temp, [slot]; shr temp, kBarrierShift; mov byte [temp + kBarrierBase], 1
// It is needed with any store of a value that may be movable into an object that may be old, and is
// harmless for any other store to a tagged slot. Stores of maps and stores to cells need none.
inline constexpr Region kRememberedSet{0x2F00'0000, 0x3E00'0000};
inline constexpr uint32_t kBarrierShift = 2;
// It covers all that follows it.
inline constexpr Address kBarrierBase =
    kRememberedSet.start - (kRememberedSet.end >> kBarrierShift);

constexpr Address RememberedByte(Address slot) { return kBarrierBase + (slot >> kBarrierShift); }

static_assert(RememberedByte(kOldSpace.end) == kRememberedSet.end);

}  // namespace crankcase::jit
