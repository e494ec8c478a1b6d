#include "interp/heap.h"

#include <algorithm>

namespace crankcase::interp {

size_t Marker::Finish() {
  size_t bytes = 0;
  while (!pending_.empty()) {
    const Cell* cell = pending_.back();
    pending_.pop_back();
    bytes += cell->Trace(*this);
  }
  return bytes;
}

void Heap::Sweep(Marker& marker) {
  bytes_ = marker.Finish();
  cells_.erase(std::remove_if(cells_.begin() + static_cast<ptrdiff_t>(permanent_), cells_.end(),
                              [&](const auto& cell) { return !marker.IsMarked(*cell); }),
               cells_.end());
  threshold_ = bytes_ + std::max(kLeastGrowth, bytes_ / 2);
  if (bytes_ > lang::kMaxHeapBytes) throw lang::RunStopped{lang::StopReason::kHeap};
}

void Heap::Reset() {
  cells_.resize(permanent_);
  bytes_ = 0;
  threshold_ = kLeastGrowth;
}

}  // namespace crankcase::interp
