// Makes heap objects. Each function may collect unless it says otherwise. It keeps its own
// arguments alive and current meanwhile; any other raw value that the caller holds goes stale.
#pragma once

#include <cstdint>
#include <span>

#include "jit/heap/heap.h"

namespace crankcase::jit {

// A Smi if it fits.
Tagged NewNumber(Heap& heap, double value);
Tagged NewDoubleBox(Heap& heap, double value);

// These two never collect, and their results never move or die before Heap::Reset.
Tagged NewPermanentNumber(Heap& heap, double value);
Tagged NewAllocationSite(Heap& heap, ElementsKind kind = ElementsKind::kPackedSmi);

// A permanent context of uninitialized slots. The caller reports them as roots of a major
// collection.
Tagged NewScriptContext(Heap& heap, uint32_t slots);
// `bytes` must not point into the guest.
Tagged NewBigInt(Heap& heap, std::span<const uint8_t> bytes);

// `filler` must not be movable.
Tagged NewFixedArray(Heap& heap, uint32_t length, Tagged filler = roots::kUndefined);
// Full of holes, in the form that the fast kind needs.
Tagged NewElementsStore(Heap& heap, ElementsKind kind, uint32_t capacity);
Tagged NewContext(Heap& heap, Tagged outer, uint32_t slots);

// Any JavaScript object, with no out-of-line store or elements, and with its fields undefined.
Tagged NewObject(Heap& heap, const Map& map);

// In the following, a span must be one that the collector visits (handles or the guest stack): it
// is read after allocating. `reversed` is for arguments, which lie at descending addresses.
struct ValueList {
  std::span<const Tagged> values;
  bool reversed = false;

  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(values.size()); }
  Tagged operator[](uint32_t index) const { return values[reversed ? size() - 1 - index : index]; }
};

// The `count` values at `first`, `first` - 4 and so on.
ValueList DescendingValues(const Heap& heap, Address first, uint32_t count);

// `site` is an allocation site, which gives the least kind and learns of a wider one, or Smi 0.
// Values may be holes.
Tagged NewArray(Heap& heap, ValueList values, Tagged site = {});
// As `new Array(length)`: holey unless empty, and sparse if long.
Tagged NewArrayOfLength(Heap& heap, uint32_t length, Tagged site = {});

struct ClosureSpec {
  Address record = 0;
  uint32_t id = 0;
  uint32_t length = 0;
  Tagged name = roots::kEmptyString;  // A permanent name.
  // False for functions that start with no `prototype`.
  bool constructor = true;
};

Tagged NewClosure(Heap& heap, const ClosureSpec& spec, Tagged context);

// The map of the objects that `new closure` makes now. It fills in FunctionLayout::kInitialMap and
// never collects. `expected_fields` should be the same at each call for one function.
const Map& InitialMapOf(Heap& heap, Tagged closure,
                        uint32_t expected_fields = ObjectLayout::kDefaultInObjectFields);

// The map of a fresh arguments object. Never collects.
const Map& ArgumentsMap(Heap& heap, bool strict, bool mapped);

// Zeroed.
Tagged NewByteArray(Heap& heap, uint32_t length);

}  // namespace crankcase::jit
