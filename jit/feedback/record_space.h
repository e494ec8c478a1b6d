// Hands out kRecordSpace for one run: raw words from its start, and words that the collector visits
// from its end. Either kind starts out zero. The run stops when the two meet.
#pragma once

#include <cstdint>

#include "jit/feedback/record_layout.h"
#include "jit/heap/handles.h"
#include "jit/heap/roots.h"
#include "jit/machine/guest_memory.h"

namespace crankcase::jit {

class RecordSpace {
 public:
  explicit RecordSpace(GuestMemory& memory) : memory_(memory) {}

  Address AllocateRaw(uint64_t size);
  Address AllocateTagged(uint32_t size);
  void VisitRoots(RootVisitor& visitor) const;
  void Reset();

 private:
  static constexpr Address kStart = roots::kNativeRecord + RecordLayout::kSize;

  void Reserve(uint64_t size) const;

  GuestMemory& memory_;
  Address raw_end_ = kStart;
  Address tagged_start_ = kRecordSpace.end;
};

}  // namespace crankcase::jit
