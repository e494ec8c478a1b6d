#include "jit/heap/saved_region.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace crankcase::jit {

void ZeroRegion(const GuestMemory& memory, Region region) {
  // Below this, writing zeroes costs less than the system call and the page faults that follow.
  constexpr uint32_t kReleaseThreshold = 2U << 20U;
  if (region.size() > kReleaseThreshold) {
    const Address first = (region.start + kGuestPageSize - 1) & ~(kGuestPageSize - 1);
    const Address last = region.end & ~(kGuestPageSize - 1);
    memory.Release(first, last - first);
    std::memset(memory.Bytes(last, region.end - last).data(), 0, region.end - last);
    region.end = first;
  }
  std::memset(memory.Bytes(region.start, region.size()).data(), 0, region.size());
}

void SavedRegion::Save(const GuestMemory& memory, Region region) {
  const std::span<const uint8_t> bytes = memory.Bytes(region.start, region.size());
  region_ = region;
  bytes_.assign(bytes.begin(), bytes.end());
}

void SavedRegion::Restore(const GuestMemory& memory, Address top) const {
  std::ranges::copy(bytes_, memory.Bytes(region_.start, bytes_.size()).begin());
  ZeroRegion(memory, {region_.end, top});
  ForgetSlots(memory, {region_.start, top});
}

std::vector<Address> SavedRegion::ChangedWords(const GuestMemory& memory) const {
  constexpr uint32_t kChunk = 512;
  std::vector<Address> changed;
  for (Address start = region_.start; start < region_.end; start += kChunk) {
    const Address end = std::min(start + kChunk, region_.end);
    if (IsUnchanged(memory, {start, end})) continue;
    for (Address word = start; word < end; word += kWordSize) {
      uint32_t saved = 0;
      std::memcpy(&saved, &bytes_[word - region_.start], sizeof saved);
      if (memory.Load(word) != saved) changed.push_back(word);
    }
  }
  return changed;
}

bool SavedRegion::IsUnchanged(const GuestMemory& memory, Region part) const {
  return region_.Contains(part.start) && part.end <= region_.end &&
         std::memcmp(memory.Bytes(part.start, part.size()).data(),
                     &bytes_[part.start - region_.start], part.size()) == 0;
}

}  // namespace crankcase::jit
