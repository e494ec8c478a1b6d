// A copy of the used part of a region, from which each run starts.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "jit/heap/spaces.h"
#include "jit/machine/guest_memory.h"

namespace crankcase::jit {

// Gives large ranges back to the system.
void ZeroRegion(const GuestMemory& memory, Region region);

// The part of the remembered set that covers `slots`.
inline std::span<uint8_t> RememberedBytes(const GuestMemory& memory, Region slots) {
  return memory.Bytes(RememberedByte(slots.start), slots.size() / kWordSize);
}

inline void ForgetSlots(const GuestMemory& memory, Region slots) {
  ZeroRegion(memory, {RememberedByte(slots.start), RememberedByte(slots.end)});
}

class SavedRegion {
 public:
  void Save(const GuestMemory& memory, Region region);
  // Also clears what was added between the saved end and `top`, so that no run can see another's.
  void Restore(const GuestMemory& memory, Address top) const;
  [[nodiscard]] bool IsUnchanged(const GuestMemory& memory, Region part) const;
  // Ascending.
  [[nodiscard]] std::vector<Address> ChangedWords(const GuestMemory& memory) const;
  [[nodiscard]] Address end() const { return region_.end; }

 private:
  Region region_;
  std::vector<uint8_t> bytes_;
};

}  // namespace crankcase::jit
