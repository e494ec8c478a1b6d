#include "jit/heap/stores.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>

#include "jit/heap/saved_region.h"

namespace crankcase::jit {
namespace {

std::span<uint8_t> ElementBytes(const Heap& heap, Tagged store, ElementsKind kind, uint32_t first,
                                uint32_t count) {
  const int shift = ElementShift(kind);
  return heap.memory().Bytes(store.address() + FixedArrayLayout::kData + (first << shift),
                             size_t{count} << shift);
}

}  // namespace

void WriteDouble(const Heap& heap, Tagged store, uint32_t index, double value) {
  heap.StoreRaw(store, FixedArrayLayout::DoubleOffsetOf(index),
                std::isnan(value) ? kCanonicalNanBits : std::bit_cast<uint64_t>(value));
}

void WriteElement(const Heap& heap, Tagged store, ElementsKind kind, uint32_t index, Tagged value) {
  if (!IsDoubleKind(kind)) {
    heap.Store(store, FixedArrayLayout::OffsetOf(index), value);
  } else if (value == roots::kHole) {
    heap.StoreRaw(store, FixedArrayLayout::DoubleOffsetOf(index), kHoleNanBits);
  } else {
    WriteDouble(heap, store, index, heap.NumberOf(value));
  }
}

void WriteHoles(const Heap& heap, Tagged store, ElementsKind kind, uint32_t begin, uint32_t end) {
  for (uint32_t index = begin; index < end; ++index) {
    WriteElement(heap, store, kind, index, roots::kHole);
  }
}

void MoveElements(const Heap& heap, Tagged target, Tagged source, ElementsKind kind, uint32_t first,
                  uint32_t count) {
  const std::span<uint8_t> to = ElementBytes(heap, target, kind, 0, count);
  std::memmove(to.data(), ElementBytes(heap, source, kind, first, count).data(), to.size());
  if (kind >= ElementsKind::kPacked && !kNewSpace.Contains(target.address())) {
    const Address start = target.address() + FixedArrayLayout::kData;
    const std::span<uint8_t> marks =
        RememberedBytes(heap.memory(), {start, start + (count * kWordSize)});
    std::memset(marks.data(), 1, marks.size());
  }
}

}  // namespace crankcase::jit
