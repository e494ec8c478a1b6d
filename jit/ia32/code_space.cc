#include "jit/ia32/code_space.h"

#include "lang/realm/limits.h"

namespace crankcase::jit::ia32 {
namespace {

constexpr Address AlignUp(Address address, uint32_t alignment) {
  return (address + alignment - 1) / alignment * alignment;
}

}  // namespace

Address CodeSpace::Install(std::span<const uint8_t> bytes) {
  if (bytes.size() > kCodeEnd - next_) throw lang::RunStopped{lang::StopReason::kHeap};
  const Address start = next_;
  if (!bytes.empty()) executor_.WriteCode(start, bytes);
  next_ = AlignUp(start + bytes.size(), 16);
  return start;
}

void CodeSpace::KeepInstalled() {
  // The emulator searches a whole page for the blocks that a write invalidates.
  next_ = AlignUp(next_, kGuestPageSize);
  kept_end_ = next_;
}

}  // namespace crankcase::jit::ia32
