#include "jit/heap/elements.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "jit/heap/changes.h"
#include "jit/heap/dictionary.h"
#include "jit/heap/factory.h"
#include "jit/heap/properties.h"
#include "jit/heap/stores.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

// A dictionary becomes fast again once it holds one element in this many.
constexpr uint64_t kDenseRatio = 8;

ElementsKind KindOf(const Heap& heap, Tagged object) {
  return StorageKind(heap.MapOf(object).elements_kind());
}
Tagged StoreOf(const Heap& heap, Tagged object) {
  return heap.Load(object, ObjectLayout::kElements);
}
bool IsArray(const Heap& heap, Tagged object) {
  return heap.TypeOf(object) == InstanceType::kArray;
}
Dictionary DictionaryOf(const Heap& heap, Tagged object) { return {heap, StoreOf(heap, object)}; }
bool IsPlain(const Property& property) {
  return !property.is_accessor && property.flags == PropertyFlags();
}

uint32_t FastLength(const Heap& heap, Tagged object) {
  return FastLength(heap, object, heap.MapOf(object));
}

void StoreLength(Heap& heap, Handle array, uint32_t length) {
  const Tagged number = NewNumber(heap, length);
  heap.Store(*array, ArrayLayout::kLength, number);
}

// Changes the map and the store together: MigrateTo allocates only before it changes the map.
void Install(Heap& heap, Handle object, ElementsKind kind, Handle store) {
  CoverChange(HeapChange::kElementsKind, KindOf(heap, *object), kind);
  MigrateTo(heap, *object, heap.maps().WithElementsKind(heap.MapOf(*object), kind));
  heap.Store(*object, ObjectLayout::kElements, *store);
}

// `kind` covers the element. May collect.
void WriteProperty(Heap& heap, Handle store, ElementsKind kind, uint32_t index,
                   const Property& element) {
  if (element.unboxed && IsDoubleKind(kind))
    return WriteDouble(heap, *store, index, *element.unboxed);
  const Tagged value = ValueOf(heap, element);
  WriteElement(heap, *store, kind, index, value);
}

ElementsKind KindForProperty(const Heap& heap, const Property& element) {
  if (!element.unboxed) return KindFor(heap, element.value);
  return Tagged::TrySmi(*element.unboxed) ? ElementsKind::kPackedSmi : ElementsKind::kPackedDouble;
}

// Called when the dictionary is about to grow, so that its cost is amortized.
void MakeFastIfDense(Heap& heap, Handle object) {
  const Map& map = heap.MapOf(*object);
  const bool is_array = map.type() == InstanceType::kArray;
  if ((!is_array && map.type() != InstanceType::kObject) || !map.is_extensible() ||
      map.traits().read_only_length || IsInitialPrototype(*object)) {
    return;
  }
  const std::vector<DictionaryKey> keys = DictionaryOf(heap, *object).Keys();
  uint32_t length = is_array ? ArrayLength(heap, *object) : 0;
  ElementsKind kind = is_array ? ElementsKind::kHoleySmi : ElementsKind::kHoley;
  const auto element_at = [&](DictionaryKey key) {
    return DictionaryOf(heap, *object).Find(key).value_or(Property{.is_accessor = true});
  };
  for (const DictionaryKey key : keys) {
    const Property element = element_at(key);
    if (!IsPlain(element)) return;
    length = std::max(length, key.index() + 1);
    kind = JoinKinds(kind, KindFor(heap, element.value));
  }
  if (keys.empty() || length > kMaxFastLength || length > keys.size() * kDenseRatio) return;

  const Handle store = heap.NewHandle(NewElementsStore(heap, kind, length));
  for (const DictionaryKey key : keys)
    WriteElement(heap, *store, kind, key.index(), element_at(key).value);
  Install(heap, object, kind, store);
}

void PutFast(Heap& heap, Handle object, uint32_t index, const HeldProperty& element) {
  const Map& map = heap.MapOf(*object);
  const bool is_array = map.type() == InstanceType::kArray;
  const uint32_t length = FastLength(heap, *object, map);
  const ElementsKind from = StorageKind(map.elements_kind());
  const ElementsKind needed = KindForProperty(heap, *element);
  const ElementsKind kind = JoinKinds(from, index > length ? ToHoleyKind(needed) : needed);
  if (kind != from) TransitionElements(heap, *object, kind);
  if (index >= length) GrowElements(heap, *object, index + 1);
  WriteProperty(heap, heap.NewHandle(StoreOf(heap, *object)), kind, index, *element);
  if (is_array && index >= length) StoreLength(heap, object, index + 1);
}

bool CanPutFast(const Heap& heap, Tagged object, uint32_t index, const Property& element) {
  return IsFastKind(KindOf(heap, object)) && IsPlain(element) && index < kMaxFastLength &&
         index < heap.LengthOf(StoreOf(heap, object)) + kMaxElementsGap;
}

// Returns the new length.
uint32_t TruncateDictionary(const Heap& heap, Tagged array, uint32_t length) {
  const Dictionary dictionary = DictionaryOf(heap, array);
  const uint32_t old_length = ArrayLength(heap, array);
  // Whichever is shorter, so that popping a large sparse array stays cheap.
  std::vector<uint32_t> candidates;
  if (old_length - length > dictionary.size()) {
    candidates = ElementIndices(heap, array);
  } else {
    for (uint32_t index = length; index < old_length; ++index) candidates.push_back(index);
  }
  for (; !candidates.empty() && candidates.back() >= length; candidates.pop_back()) {
    const DictionaryKey key = DictionaryKey::Index(candidates.back());
    if (!dictionary.Find(key).value_or(Property()).flags.configurable) return key.index() + 1;
    dictionary.Remove(key);
  }
  return length;
}

}  // namespace

uint32_t ArrayLength(const Heap& heap, Tagged array) {
  const Tagged length = heap.Load(array, ArrayLayout::kLength);
  ENGINE_CHECK(IsArray(heap, array) && heap.IsNumber(length));
  const double number = heap.NumberOf(length);
  ENGINE_CHECK(number >= 0 && number <= UINT32_MAX);
  return static_cast<uint32_t>(number);
}

ElementsKind KindFor(const Heap& heap, Tagged value) {
  if (value.is_smi()) return ElementsKind::kPackedSmi;
  if (value == roots::kHole) return ElementsKind::kHoleySmi;
  return heap.IsNumber(value) ? ElementsKind::kPackedDouble : ElementsKind::kPacked;
}

std::optional<Property> FindElement(const Heap& heap, Tagged object, uint32_t index) {
  const ElementsKind kind = KindOf(heap, object);
  if (IsTypedKind(kind)) return std::nullopt;
  if (!IsFastKind(kind)) return DictionaryOf(heap, object).Find(DictionaryKey::Index(index));
  return FindFastElement(heap, object, heap.MapOf(object), index);
}

std::vector<uint32_t> ElementIndices(const Heap& heap, Tagged object) {
  const ElementsKind kind = KindOf(heap, object);
  std::vector<uint32_t> indices;
  if (IsFastKind(kind)) {
    const Tagged store = StoreOf(heap, object);
    const uint32_t length = FastLength(heap, object);
    ENGINE_CHECK(length <= GrownCapacity(kMaxFastLength));
    indices.reserve(length);
    for (uint32_t index = 0; index < length; ++index) {
      if (ReadElement(heap, store, kind, index)) indices.push_back(index);
    }
  } else if (!IsTypedKind(kind)) {
    for (const DictionaryKey key : DictionaryOf(heap, object).Keys())
      indices.push_back(key.index());
    std::ranges::sort(indices);
  }
  return indices;
}

void PutElement(Heap& heap, Tagged object, uint32_t index, const Property& property) {
  ENGINE_CHECK(heap.IsObject(object) && !IsTypedKind(KindOf(heap, object)));
  const HandleScope scope(heap.handles());
  const Handle holder = heap.NewHandle(object);
  const HeldProperty element(heap, property);
  if (!IsFastKind(KindOf(heap, object)) && DictionaryOf(heap, object).is_full() &&
      !FindElement(heap, object, index)) {
    MakeFastIfDense(heap, holder);
  }
  if (CanPutFast(heap, *holder, index, property)) return PutFast(heap, holder, index, element);

  if (IsInitialPrototype(object)) heap.NotePrototypeElements();
  if (!property.flags.writable) heap.NoteElementInterceptor();
  NormalizeElements(heap, *holder);
  Dictionary::Put(heap, holder, ObjectLayout::kElements, DictionaryKey::Index(index), *element);
  if (IsArray(heap, *holder) && index >= ArrayLength(heap, *holder))
    StoreLength(heap, holder, index + 1);
}

void DeleteElement(Heap& heap, Tagged object, uint32_t index) {
  if (!FindElement(heap, object, index)) return;
  if (!IsFastKind(KindOf(heap, object)))
    return DictionaryOf(heap, object).Remove(DictionaryKey::Index(index));
  const HandleScope scope(heap.handles());
  const Handle holder = heap.NewHandle(object);
  TransitionElements(heap, object, ElementsKind::kHoleySmi);
  WriteHoles(heap, StoreOf(heap, *holder), KindOf(heap, *holder), index, index + 1);
}

uint32_t SetArrayLength(Heap& heap, Tagged array, uint32_t length) {
  const HandleScope scope(heap.handles());
  const Handle holder = heap.NewHandle(array);
  const uint32_t old_length = ArrayLength(heap, array);
  const ElementsKind kind = KindOf(heap, array);
  if (!IsFastKind(kind)) {
    if (length < old_length) length = TruncateDictionary(heap, array, length);
  } else if (length <= old_length) {
    WriteHoles(heap, StoreOf(heap, array), kind, length, FastLength(heap, array));
  } else if (length <= std::max(kMaxPreallocatedLength, heap.LengthOf(StoreOf(heap, array)))) {
    TransitionElements(heap, array, ElementsKind::kHoleySmi);
    GrowElements(heap, *holder, length);
  } else {
    NormalizeElements(heap, array);
  }
  StoreLength(heap, holder, length);
  return length;
}

void MakeArrayLengthReadOnly(Heap& heap, Tagged array) {
  const HandleScope scope(heap.handles());
  const Handle holder = heap.NewHandle(array);
  NormalizeElements(heap, array);
  const Map& map = heap.MapOf(*holder);
  MapTraits traits = map.traits();
  traits.read_only_length = true;
  MigrateTo(heap, *holder, heap.maps().Reroot(map, heap.PrototypeOf(map), traits));
}

bool ShiftPackedArray(Heap& heap, Tagged array) {
  const ElementsKind kind = KindOf(heap, array);
  if (!IsFastKind(kind) || IsHoleyKind(kind) || FastLength(heap, array) == 0) return false;
  const uint32_t remaining = FastLength(heap, array) - 1;
  MoveElements(heap, StoreOf(heap, array), StoreOf(heap, array), kind, 1, remaining);
  SetArrayLength(heap, array, remaining);
  return true;
}

void TransitionElements(Heap& heap, Tagged object, ElementsKind kind) {
  const ElementsKind from = KindOf(heap, object);
  ENGINE_CHECK(IsFastKind(from) && IsFastKind(kind));
  const ElementsKind to = JoinKinds(from, kind);
  if (to == from) return;
  const HandleScope scope(heap.handles());
  const Handle holder = heap.NewHandle(object);
  const Handle store = heap.NewHandle(StoreOf(heap, object));
  if (IsArray(heap, object)) {
    const Tagged site = heap.Load(object, ArrayLayout::kSite);
    if (!site.is_smi()) WidenAllocationSite(heap, site, to);
  }
  if (IsDoubleKind(from) != IsDoubleKind(to)) {
    store.Set(NewElementsStore(heap, to, heap.LengthOf(*store)));
    for (uint32_t index = 0, length = FastLength(heap, *holder); index < length; ++index) {
      const std::optional<Property> element =
          ReadElement(heap, StoreOf(heap, *holder), from, index);
      if (element) WriteProperty(heap, store, to, index, *element);
    }
  }
  Install(heap, holder, to, store);
}

void GrowElements(Heap& heap, Tagged object, uint32_t needed) {
  const ElementsKind kind = KindOf(heap, object);
  ENGINE_CHECK(IsFastKind(kind));
  const uint32_t capacity = heap.LengthOf(StoreOf(heap, object));
  if (needed <= capacity) return;
  ENGINE_CHECK(FitsSmi(needed));
  const HandleScope scope(heap.handles());
  const Handle holder = heap.NewHandle(object);
  const Tagged larger = NewElementsStore(heap, kind, GrownCapacity(needed));
  MoveElements(heap, larger, StoreOf(heap, *holder), kind, 0, capacity);
  heap.Store(*holder, ObjectLayout::kElements, larger);
}

void NormalizeElements(Heap& heap, Tagged object) {
  const ElementsKind kind = KindOf(heap, object);
  if (!IsFastKind(kind)) return;
  const HandleScope scope(heap.handles());
  const Handle holder = heap.NewHandle(object);
  const std::vector<uint32_t> indices = ElementIndices(heap, object);
  const Handle table = heap.NewHandle(roots::kEmptyFixedArray);
  if (!indices.empty()) table.Set(Dictionary::New(heap, indices.size()));
  for (const uint32_t index : indices) {
    const Tagged value = ValueOf(heap, FindElement(heap, *holder, index).value_or(Property()));
    Dictionary(heap, *table).Append(DictionaryKey::Index(index), value, {}, false);
  }
  Install(heap, holder, ElementsKind::kDictionary, table);
}

void WidenAllocationSite(Heap& heap, Tagged site, ElementsKind kind) {
  ENGINE_CHECK(heap.TypeOf(site) == InstanceType::kAllocationSite);
  const ElementsKind from = heap.SiteKind(site);
  ENGINE_CHECK(IsFastKind(from));
  const ElementsKind to = JoinKinds(from, kind);
  if (to == from) return;
  CoverChange(HeapChange::kSiteWidened, from, to);
  heap.Store(site, AllocationSiteLayout::kArrayMap, roots::ArrayMap(to));
  heap.dependencies().Break({.kind = DependencyKind::kAllocationSite, .subject = site});
}

}  // namespace crankcase::jit
