#include "jit/heap/verifier.h"

#include <cstdint>
#include <span>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "jit/heap/allocator.h"
#include "jit/heap/extent.h"
#include "jit/heap/name_table.h"
#include "jit/heap/properties.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

[[noreturn]] void Fail(std::string_view rule, Tagged subject) {
  FailVerifier(absl::StrCat("heap: ", rule), absl::StrCat("at 0x", absl::Hex(subject.bits())),
               {VerifierContext::Verifier::kHeap});
}

class Verifier final : public RootVisitor {
 public:
  explicit Verifier(Heap& heap)
      : heap_(heap),
        young_(heap.allocator().young()),
        old_(heap.allocator().old()),
        permanent_(heap.allocator().permanent()),
        names_(heap.names().region()) {}

  Tagged Visit(Tagged value) override {
    if (!value.is_smi()) CheckPointer(value);
    return value;
  }

  void VisitSlots(Address first, uint32_t count) override {
    for (const Tagged value : Words(first, count)) {
      if (!value.is_smi()) CheckPointer(value);
    }
  }

  [[nodiscard]] bool is_minor() const override { return false; }

  void CheckMaps() {
    for (uint32_t index = heap_.maps().initial_count(); index < heap_.maps().count(); ++index) {
      if (!heap_.maps().IsLive(roots::MapAt(index))) continue;
      CheckSlots(roots::MapAt(index).address() + MapLayout::kPrototype, MapLayout::kTaggedCount);
    }
  }

  void CheckObjects(Region region) {
    for (Address address = region.start; address < region.end;) {
      const Tagged object = Tagged::Object(address);
      if (!HasLiveMap(object)) Fail("an object has no map", object);
      const Extent extent = ExtentOf(heap_, object, region.end);
      if (extent.has_pointers) CheckSlots(address + kWordSize, (extent.size / kWordSize) - 1);
      CheckContents(object);
      address += extent.size;
    }
  }

 private:
  [[nodiscard]] std::span<const Tagged> Words(Address first, uint32_t count) const {
    ENGINE_CHECK(first % kWordSize == 0);
    const std::span<const uint8_t> bytes = heap_.memory().Bytes(first, size_t{count} * kWordSize);
    return {reinterpret_cast<const Tagged*>(bytes.data()), count};
  }

  [[nodiscard]] bool HasLiveMap(Tagged object) const {
    return heap_.maps().IsLive(heap_.Load(object, kMapOffset));
  }

  [[nodiscard, gnu::always_inline]] bool IsObjectInUse(Tagged value) const {
    const Address address = value.address();
    if (kMapSpace.Contains(address)) return heap_.maps().IsLive(value);
    // A sum, since branches here would be unpredictable.
    int holders = 0;
    for (const Region region : {old_, permanent_, names_, young_, kCellSpace}) {
      holders += region.Contains(address) ? 1 : 0;
    }
    return holders != 0 && address % kWordSize == 0 && HasLiveMap(value);
  }

  [[gnu::always_inline]] void CheckPointer(Tagged value) const {
    if (!IsObjectInUse(value)) Fail("a pointer leads to no live object", value);
  }

  void CheckSlots(Address first, uint32_t count) {
    const std::span<const Tagged> words = Words(first, count);
    for (uint32_t i = 0; i < count; ++i) {
      const Tagged value = words[i];
      if (value.is_smi()) continue;
      const Address slot = first + (i * kWordSize);
      if (kNewSpace.Contains(value.address()) && !young_.Contains(slot) &&
          heap_.memory().Load<uint8_t>(RememberedByte(slot)) == 0) {
        Fail("a store of a young object missed the write barrier", value);
      }
      CheckPointer(value);
    }
  }

  void CheckContents(Tagged object) const {
    const Map& map = heap_.MapOf(object);
    if (IsObjectType(map.type())) {
      CheckProperties(object, map);
      CheckElements(object, map);
    } else if (map.type() == InstanceType::kHeapNumber && !young_.Contains(object.address()) &&
               Tagged::TrySmi(heap_.NumberOf(object))) {
      // A young one may be garbage that emitted code abandoned.
      Fail("a heap number holds a value that fits a Smi", object);
    }
  }

  [[nodiscard]] bool IsStore(Tagged store, InstanceType type) const {
    return store == roots::kEmptyFixedArray || heap_.TypeOf(store) == type;
  }

  void CheckProperties(Tagged object, const Map& map) const {
    const Tagged store = heap_.Load(object, ObjectLayout::kProperties);
    if (!IsStore(store,
                 map.is_dictionary() ? InstanceType::kDictionary : InstanceType::kFixedArray) ||
        heap_.LengthOf(store) < map.out_of_line_capacity()) {
      Fail("a property store does not match its map", object);
    }
    for (const Map* owner = &map; owner->parent() != nullptr; owner = owner->parent()) {
      const Descriptor& descriptor = owner->last_descriptor();
      if (descriptor.kind != DescriptorKind::kField) continue;
      const Tagged value = LoadField(heap_, object, descriptor.location);
      // Undefined is the filler of an object that emitted code is still initializing.
      if (value != roots::kUndefined && !Suits(value, descriptor.representation)) {
        Fail("a field does not match its representation", object);
      }
    }
  }

  [[nodiscard]] bool Suits(Tagged value, FieldRepresentation representation) const {
    const bool is_box = heap_.TypeOf(value) == InstanceType::kDoubleBox;
    if (representation == FieldRepresentation::kDouble) return is_box;
    return !is_box && FitsRepresentation(heap_, value, representation);
  }

  void CheckElements(Tagged object, const Map& map) const {
    const ElementsKind kind = StorageKind(map.elements_kind());
    const Tagged store = heap_.Load(object, ObjectLayout::kElements);
    InstanceType expected = InstanceType::kDictionary;
    if (IsTypedKind(kind)) expected = InstanceType::kByteArray;
    if (IsFastKind(kind)) {
      expected = IsDoubleKind(kind) ? InstanceType::kDoubleArray : InstanceType::kFixedArray;
    }
    if (!IsStore(store, expected)) Fail("an elements store does not match its kind", object);
    if (!IsFastKind(kind)) return;

    const uint32_t capacity = heap_.LengthOf(store);
    if (map.type() == InstanceType::kArray) {
      const Tagged length = heap_.Load(object, ArrayLayout::kLength);
      if (!length.is_smi() || static_cast<uint32_t>(length.smi()) > capacity) {
        Fail("an array is longer than its store", object);
      }
    }
    for (uint32_t i = 0; IsSmiKind(kind) && i < capacity; ++i) {
      const Tagged element = heap_.Load(store, FixedArrayLayout::OffsetOf(i));
      if (!element.is_smi() && element != roots::kHole) Fail("a Smi array holds an object", object);
    }
  }

  Heap& heap_;
  Region young_;
  Region old_;
  Region permanent_;
  Region names_;
};

}  // namespace

void VerifyHeap(Heap& heap) {
  Verifier verifier(heap);
  heap.VisitRoots(verifier);
  verifier.CheckMaps();
  const Allocator& allocator = heap.allocator();
  Region object;
  for (const Address word : allocator.initial().ChangedWords(heap.memory())) {
    if (object.Contains(word)) continue;
    object = allocator.InitialObjectAt(word);
    verifier.CheckObjects(object);
  }
  verifier.CheckObjects({allocator.initial().end(), allocator.permanent().end});
  verifier.CheckObjects(allocator.old());
  verifier.CheckObjects(allocator.young());
}

void VerifyObjects(Heap& heap, Region region) { Verifier(heap).CheckObjects(region); }

}  // namespace crankcase::jit
