#include "jit/machine/guest_memory.h"

#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "absl/strings/str_format.h"
#include "jit/probe/check.h"

namespace crankcase::jit {

uint32_t GuestMemory::ChooseSize() {
  // The rest is for the host, the reference and a second executor.
  constexpr uint64_t kShareOfLimit = 3;
  constexpr uint64_t kGranule = uint64_t{16} << 20U;
  rlimit limit = {.rlim_cur = RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &limit);
  return std::clamp<uint64_t>(limit.rlim_cur / kShareOfLimit / kGranule * kGranule,
                              kMinDataEnd - kStackStart, kDataEnd - kStackStart);
}

GuestMemory::GuestMemory() : GuestMemory(Mapping::Anonymous(ChooseSize())) {}

GuestMemory::GuestMemory(Mapping mapping) : mapping_(std::move(mapping)) {}

void GuestMemory::Release(Address address, size_t size) const {
  ENGINE_CHECK(address % kGuestPageSize == 0 && size % kGuestPageSize == 0);
  ENGINE_CHECK(madvise(Bytes(address, size).data(), size, MADV_DONTNEED) == 0);
}

void GuestMemory::FailAccess(Address address, size_t size) {
  FailCheck("the runtime followed a wild guest pointer",
            absl::StrFormat("%u bytes at 0x%08x", size, address));
}

}  // namespace crankcase::jit
