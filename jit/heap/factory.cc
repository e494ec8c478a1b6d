#include "jit/heap/factory.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>

#include "jit/heap/allocator.h"
#include "jit/heap/elements.h"
#include "jit/heap/properties.h"
#include "jit/heap/stores.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

Tagged InitializeNumber(const Heap& heap, Address address, Tagged map, double value) {
  const Tagged number = Tagged::Object(address);
  heap.StoreRaw(number, kMapOffset, map);
  heap.StoreRaw(number, HeapNumberLayout::kValue, value);
  return number;
}

void FillWords(const Heap& heap, Tagged object, int32_t offset, uint32_t count, Tagged filler) {
  const std::span<uint8_t> bytes =
      heap.memory().Bytes(object.address() + offset, size_t{count} * kWordSize);
  std::fill_n(reinterpret_cast<uint32_t*>(bytes.data()), count, filler.bits());
}

// The contents are left to the caller.
Tagged AllocateStore(Heap& heap, Tagged map, uint32_t length, uint64_t element_size) {
  const uint64_t size = (FixedArrayLayout::kData + (length * element_size) + 3) & ~uint64_t{3};
  const Tagged store = Tagged::Object(heap.Allocate(size));
  heap.StoreRaw(store, kMapOffset, map);
  heap.StoreRaw(store, FixedArrayLayout::kLength, Tagged::Smi(static_cast<int32_t>(length)));
  return store;
}

// Full of holes, whatever the kind.
Tagged NewFastArray(Heap& heap, ElementsKind kind, uint32_t length, Tagged site) {
  const HandleScope scope(heap.handles());
  const Handle store = heap.NewHandle(NewElementsStore(heap, kind, length));
  const Tagged array = NewObject(heap, heap.maps().Get(roots::ArrayMap(kind)));
  heap.Store(array, ObjectLayout::kElements, *store);
  heap.Store(array, ArrayLayout::kLength, Tagged::Smi(static_cast<int32_t>(length)));
  heap.Store(array, ArrayLayout::kSite, site);
  return array;
}

ElementsKind JoinWithSite(Heap& heap, Tagged site, ElementsKind kind) {
  if (site.is_smi()) return kind;
  WidenAllocationSite(heap, site, kind);
  return heap.SiteKind(site);
}

}  // namespace

Tagged NewNumber(Heap& heap, double value) {
  if (const std::optional<Tagged> smi = Tagged::TrySmi(value)) return *smi;
  return InitializeNumber(heap, heap.Allocate(HeapNumberLayout::kSize), roots::kHeapNumberMap,
                          value);
}

Tagged NewDoubleBox(Heap& heap, double value) {
  return InitializeNumber(heap, heap.Allocate(HeapNumberLayout::kSize), roots::kDoubleBoxMap,
                          value);
}

Tagged NewPermanentNumber(Heap& heap, double value) {
  if (const std::optional<Tagged> smi = Tagged::TrySmi(value)) return *smi;
  return InitializeNumber(heap, heap.allocator().AllocatePermanent(HeapNumberLayout::kSize),
                          roots::kHeapNumberMap, value);
}

Tagged NewAllocationSite(Heap& heap, ElementsKind kind) {
  const Tagged site =
      Tagged::Object(heap.allocator().AllocatePermanent(AllocationSiteLayout::kSize));
  heap.Store(site, kMapOffset, roots::kAllocationSiteMap);
  heap.Store(site, AllocationSiteLayout::kArrayMap, roots::ArrayMap(kind));
  return site;
}

Tagged NewFixedArray(Heap& heap, uint32_t length, Tagged filler) {
  if (length == 0) return roots::kEmptyFixedArray;
  const Tagged array = AllocateStore(heap, roots::kFixedArrayMap, length, kWordSize);
  FillWords(heap, array, FixedArrayLayout::kData, length, filler);
  return array;
}

Tagged NewElementsStore(Heap& heap, ElementsKind kind, uint32_t capacity) {
  if (!IsDoubleKind(kind) || capacity == 0) return NewFixedArray(heap, capacity, roots::kHole);
  const Tagged store = AllocateStore(heap, roots::kDoubleArrayMap, capacity, sizeof(double));
  WriteHoles(heap, store, kind, 0, capacity);
  return store;
}

Tagged NewByteArray(Heap& heap, uint32_t length) {
  const Tagged bytes = AllocateStore(heap, roots::kByteArrayMap, length, 1);
  FillWords(heap, bytes, FixedArrayLayout::kData, (length + 3) / kWordSize, Tagged());
  return bytes;
}

Tagged NewBigInt(Heap& heap, std::span<const uint8_t> bytes) {
  if (bytes.empty()) return roots::kZeroBigInt;
  const Tagged bigint = NewByteArray(heap, bytes.size());
  heap.Store(bigint, kMapOffset, roots::kBigIntMap);
  std::ranges::copy(
      bytes, heap.memory().Bytes(bigint.address() + FixedArrayLayout::kData, bytes.size()).begin());
  return bigint;
}

Tagged NewScriptContext(Heap& heap, uint32_t slots) {
  const Tagged context =
      Tagged::Object(heap.allocator().AllocatePermanent(ContextLayout::SizeFor(slots)));
  heap.Store(context, kMapOffset, roots::kContextMap);
  heap.Store(context, FixedArrayLayout::kLength, Tagged::Smi(static_cast<int32_t>(slots + 1)));
  heap.Store(context, ContextLayout::kOuter, roots::kUndefined);
  FillWords(heap, context, ContextLayout::SlotOffset(0), slots, roots::kUninitialized);
  return context;
}

Tagged NewContext(Heap& heap, Tagged outer, uint32_t slots) {
  const HandleScope scope(heap.handles());
  const Handle held = heap.NewHandle(outer);
  const Tagged context = NewFixedArray(heap, slots + 1);
  heap.Store(context, kMapOffset, roots::kContextMap);
  heap.Store(context, ContextLayout::kOuter, *held);
  return context;
}

Tagged NewObject(Heap& heap, const Map& map) {
  ENGINE_CHECK(IsObjectType(map.type()));
  const HandleScope scope(heap.handles());
  heap.NewHandle(map.tagged());
  const Tagged object = Tagged::Object(heap.Allocate(map.instance_size()));
  FillWords(heap, object, 0, map.instance_size() / kWordSize, roots::kUndefined);
  heap.StoreRaw(object, kMapOffset, map.tagged());
  heap.StoreRaw(object, ObjectLayout::kProperties, roots::kEmptyFixedArray);
  heap.StoreRaw(object, ObjectLayout::kElements, roots::kEmptyFixedArray);
  if (map.type() == InstanceType::kArray) {
    heap.StoreRaw(object, ArrayLayout::kLength, Tagged());
    heap.StoreRaw(object, ArrayLayout::kSite, Tagged());
  } else if (IsCallableType(map.type())) {
    heap.StoreRaw(object, FunctionLayout::kRecord, roots::kNativeRecord);
    heap.StoreRaw(object, FunctionLayout::kId, Tagged::Smi(-1));
    heap.StoreRaw(object, FunctionLayout::kInitialMap, roots::kHoleMap);
  }
  return object;
}

ValueList DescendingValues(const Heap& heap, Address first, uint32_t count) {
  ENGINE_CHECK(first % kWordSize == 0);
  const std::span<const uint8_t> bytes =
      heap.memory().Bytes(first + kWordSize - (count * kWordSize), size_t{count} * kWordSize);
  return {.values = {reinterpret_cast<const Tagged*>(bytes.data()), count}, .reversed = true};
}

Tagged NewArray(Heap& heap, ValueList values, Tagged site) {
  ElementsKind kind = ElementsKind::kPackedSmi;
  for (const Tagged value : values.values) kind = JoinKinds(kind, KindFor(heap, value));
  kind = JoinWithSite(heap, site, kind);
  const Tagged array = NewFastArray(heap, kind, values.size(), site);
  const Tagged store = heap.Load(array, ObjectLayout::kElements);
  for (uint32_t i = 0; i < values.size(); ++i) WriteElement(heap, store, kind, i, values[i]);
  return array;
}

Tagged NewArrayOfLength(Heap& heap, uint32_t length, Tagged site) {
  if (length > kMaxPreallocatedLength) {
    const HandleScope scope(heap.handles());
    const Handle array = heap.NewHandle(NewFastArray(heap, ElementsKind::kPackedSmi, 0, Tagged()));
    SetArrayLength(heap, *array, length);
    return *array;
  }
  ElementsKind kind = length == 0 ? ElementsKind::kPackedSmi : ElementsKind::kHoleySmi;
  PLANT_FAULT(heap.options().faults, kArrayLengthArgStaysPacked) {
    if (!site.is_smi()) kind = ElementsKind::kPackedSmi;
  };
  return NewFastArray(heap, JoinWithSite(heap, site, kind), length, site);
}

Tagged NewClosure(Heap& heap, const ClosureSpec& spec, Tagged context) {
  const HandleScope scope(heap.handles());
  const Handle held_context = heap.NewHandle(context);
  const Handle prototype = heap.NewHandle(roots::kUndefined);
  if (spec.constructor)
    prototype.Set(NewObject(heap, heap.maps().Get(roots::kClosurePrototypeMap)));
  const Tagged closure =
      NewObject(heap, heap.maps().Get(spec.constructor ? roots::kClosureMap : roots::kMethodMap));
  heap.StoreRaw(closure, FunctionLayout::kRecord, spec.record);
  heap.Store(closure, FunctionLayout::kContext, *held_context);
  heap.Store(closure, FunctionLayout::kId, Tagged::Smi(static_cast<int32_t>(spec.id)));
  heap.Store(closure, FunctionLayout::kLength, Tagged::Smi(static_cast<int32_t>(spec.length)));
  heap.Store(closure, FunctionLayout::kName, spec.name);
  heap.Store(closure, FunctionLayout::kPrototype, *prototype);
  if (spec.constructor) heap.Store(*prototype, ClosurePrototypeLayout::kConstructor, closure);
  return closure;
}

const Map& ArgumentsMap(Heap& heap, bool strict, bool mapped) {
  return heap.maps().ArgumentsMap(strict, mapped);
}

const Map& InitialMapOf(Heap& heap, Tagged closure, uint32_t expected_fields) {
  const Map& closure_map = heap.MapOf(closure);
  ENGINE_CHECK(closure_map.type() == InstanceType::kClosure && closure_map.traits().constructor);
  Tagged prototype = heap.Load(closure, FunctionLayout::kPrototype);
  if (closure_map.is_dictionary()) {
    prototype = FindProperty(heap, closure, heap.Intern(u"prototype")).value_or(Property()).value;
  }
  if (!heap.IsObject(prototype)) prototype = roots::kObjectPrototype;

  const Map& cached = heap.maps().Get(heap.Load(closure, FunctionLayout::kInitialMap));
  if (heap.PrototypeOf(cached) == prototype) return cached;
  const auto fields =
      static_cast<uint8_t>(std::min(expected_fields, ObjectLayout::kMaxInObjectFields));
  const Map& map = heap.maps().Root(prototype, {.in_object_fields = fields});
  heap.Store(closure, FunctionLayout::kInitialMap, map.tagged());
  return map;
}

}  // namespace crankcase::jit
