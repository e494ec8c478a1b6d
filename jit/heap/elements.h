// Indexed own properties and array lengths, over all elements kinds. These are raw: they check no
// attributes. Whatever takes a non-const heap may collect, and keeps only its own arguments
// current.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "jit/heap/heap.h"
#include "jit/heap/property.h"

namespace crankcase::jit {

// A store this far past the capacity makes the elements a dictionary.
inline constexpr uint32_t kMaxElementsGap = 1024;

// The capacity to which a store grows when it must hold `needed` elements.
constexpr uint32_t GrownCapacity(uint32_t needed) { return needed + (needed / 2) + 4; }

// The two objects that roots::kPrototypeElementsTouched watches.
constexpr bool IsInitialPrototype(Tagged object) {
  return object == roots::kObjectPrototype || object == roots::kArrayPrototype;
}

// A String wrapper's characters and a typed array's contents are not elements here.
std::optional<Property> FindElement(const Heap& heap, Tagged object, uint32_t index);
// Ascending.
std::vector<uint32_t> ElementIndices(const Heap& heap, Tagged object);
uint32_t ArrayLength(const Heap& heap, Tagged array);

// The narrowest fast kind that holds `value`, which may be the hole.
ElementsKind KindFor(const Heap& heap, Tagged value);

// Adds or replaces the element, and raises an array's length past it.
void PutElement(Heap& heap, Tagged object, uint32_t index, const Property& property);
void DeleteElement(Heap& heap, Tagged object, uint32_t index);
// Drops the elements from `length` on, but none up to the last that is not configurable. Returns
// the new length.
uint32_t SetArrayLength(Heap& heap, Tagged array, uint32_t length);
void MakeArrayLengthReadOnly(Heap& heap, Tagged array);
// Removes the first element of a packed array and moves the rest down. False for any other array.
bool ShiftPackedArray(Heap& heap, Tagged array);

// From a fast kind to its join with `kind`. It tells the array's allocation site, and replaces the
// store if exactly one of the two kinds is double.
void TransitionElements(Heap& heap, Tagged object, ElementsKind kind);
// Makes a fast store hold at least `needed` elements. The length stays.
void GrowElements(Heap& heap, Tagged object, uint32_t needed);
// Does nothing unless the kind is fast.
void NormalizeElements(Heap& heap, Tagged object);

// Widens the site to its join with `kind`. Never collects.
void WidenAllocationSite(Heap& heap, Tagged site, ElementsKind kind);

}  // namespace crankcase::jit
