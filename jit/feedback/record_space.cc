#include "jit/feedback/record_space.h"

#include <algorithm>

#include "lang/realm/limits.h"

namespace crankcase::jit {

void RecordSpace::Reserve(uint64_t size) const {
  if (size > tagged_start_ - raw_end_) throw lang::RunStopped{lang::StopReason::kHeap};
}

Address RecordSpace::AllocateRaw(uint64_t size) {
  size = (size + 7) / 8 * 8;
  Reserve(size);
  const Address start = raw_end_;
  raw_end_ += size;
  std::ranges::fill(memory_.Bytes(start, size), 0);
  return start;
}

Address RecordSpace::AllocateTagged(uint32_t size) {
  Reserve(size);
  tagged_start_ -= size;
  std::ranges::fill(memory_.Bytes(tagged_start_, size), 0);
  return tagged_start_;
}

void RecordSpace::VisitRoots(RootVisitor& visitor) const {
  visitor.VisitSlots(tagged_start_, (kRecordSpace.end - tagged_start_) / kWordSize);
}

void RecordSpace::Reset() {
  raw_end_ = kStart;
  tagged_start_ = kRecordSpace.end;
}

}  // namespace crankcase::jit
