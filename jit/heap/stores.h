// Reads and writes of the backing stores of fast elements, tagged and double alike. None collects.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "jit/heap/heap.h"
#include "jit/heap/property.h"

namespace crankcase::jit {

// Longer arrays are sparse, and so is `new Array(n)` past the second limit until it fills up.
inline constexpr uint32_t kMaxFastLength = 1U << 25U;
inline constexpr uint32_t kMaxPreallocatedLength = 100'000;

// How many positions of its fast store may hold elements of `object`, whose map is `map`.
inline uint32_t FastLength(const Heap& heap, Tagged object, const Map& map) {
  const uint32_t capacity = heap.LengthOf(heap.Load(object, ObjectLayout::kElements));
  if (map.type() != InstanceType::kArray) return capacity;
  const Tagged length = heap.Load(object, ArrayLayout::kLength);
  ENGINE_CHECK(length.is_smi() && static_cast<uint32_t>(length.smi()) <= capacity);
  return length.smi();
}

// These two are empty for a hole.
inline std::optional<Property> ReadElement(const Heap& heap, Tagged store, ElementsKind kind,
                                           uint32_t index) {
  if (IsDoubleKind(kind)) {
    const auto bits = heap.LoadRaw<uint64_t>(store, FixedArrayLayout::DoubleOffsetOf(index));
    if (bits >> 32U == kHoleNanUpper) return std::nullopt;
    return Property{.unboxed = std::bit_cast<double>(bits)};
  }
  const Tagged value = heap.Load(store, FixedArrayLayout::OffsetOf(index));
  if (value == roots::kHole) return std::nullopt;
  return Property{.value = value};
}
inline std::optional<Property> FindFastElement(const Heap& heap, Tagged object, const Map& map,
                                               uint32_t index) {
  if (index >= FastLength(heap, object, map)) return std::nullopt;
  return ReadElement(heap, heap.Load(object, ObjectLayout::kElements), map.elements_kind(), index);
}

// `value` may be the hole.
void WriteElement(const Heap& heap, Tagged store, ElementsKind kind, uint32_t index, Tagged value);
void WriteDouble(const Heap& heap, Tagged store, uint32_t index, double value);
void WriteHoles(const Heap& heap, Tagged store, ElementsKind kind, uint32_t begin, uint32_t end);
// Copies `count` elements from position `first` of `source` to the start of `target`, which may be
// the same store.
void MoveElements(const Heap& heap, Tagged target, Tagged source, ElementsKind kind, uint32_t first,
                  uint32_t count);

}  // namespace crankcase::jit
