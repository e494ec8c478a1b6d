// The guest's heap: checked access to objects, allocation, collection and reset. Objects are made
// in factory.h and changed in properties.h, elements.h and strings.h.
//
// Only a function that says "may collect" moves or frees objects. Every read is checked, so a wild
// value from miscompiled code ends in an EngineFailure.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "jit/faults/faults.h"
#include "jit/heap/dependencies.h"
#include "jit/heap/globals.h"
#include "jit/heap/handles.h"
#include "jit/heap/kinds.h"
#include "jit/heap/layout.h"
#include "jit/heap/map.h"
#include "jit/heap/map_table.h"
#include "jit/heap/roots.h"
#include "jit/heap/spaces.h"
#include "jit/heap/tagged.h"
#include "jit/machine/guest_memory.h"
#include "jit/probe/check.h"

namespace crankcase::jit {

class Allocator;
class NameTable;

enum class Collection : uint8_t { kMinor, kMajor };

struct CollectionReport {
  Collection kind = Collection::kMinor;
  uint32_t bytes_before = 0;
  uint32_t bytes_after = 0;
};

struct HeapOptions {
  static constexpr uint32_t kMaxLiveBytes = 320U << 20U;

  // Collects at every Nth allocation of a movable object and poisons what it vacates; 0 is never.
  uint32_t gc_every = 0;
  // Runs the heap verifier with each collection.
  bool verify = false;
  // With more than this alive, the run stops as out of heap.
  uint32_t max_live_bytes = kMaxLiveBytes;
  Faults faults;
  std::function<void(const CollectionReport&)> on_collection;
};

class Heap {
 public:
  // Creates the roots. Until SaveInitialState, all objects are permanent and nothing collects.
  explicit Heap(GuestMemory& memory);
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;
  ~Heap();

  // Call once, when the library is installed.
  void SaveInitialState();
  // Returns to the saved state, from any state. Drops all handles and dependencies.
  void Reset(HeapOptions options = {});

  [[nodiscard]] GuestMemory& memory() const { return memory_; }
  [[nodiscard]] const HeapOptions& options() const { return options_; }
  MapTable& maps() { return maps_; }
  [[nodiscard]] const MapTable& maps() const { return maps_; }
  Globals& globals() { return globals_; }
  [[nodiscard]] const Globals& globals() const { return globals_; }
  Dependencies& dependencies() { return dependencies_; }
  HandleStack& handles() { return handles_; }
  Handle NewHandle(Tagged value) { return handles_.Push(value); }

  // Sources outlast Reset.
  void AddRootSource(RootSource& source);
  void RemoveRootSource(RootSource& source);

  [[nodiscard]] Tagged Load(Tagged object, int32_t offset) const {
    return Tagged::FromBits(LoadRaw<uint32_t>(object, offset));
  }
  // With the write barrier.
  void Store(Tagged object, int32_t offset, Tagged value) const {
    StoreRaw(object, offset, value.bits());
    if (kNewSpace.Contains(value.bits()) && !kNewSpace.Contains(object.bits())) {
      memory_.Store<uint8_t>(RememberedByte(object.address() + offset), 1);
    }
  }
  template <typename T>
  [[nodiscard]] T LoadRaw(Tagged object, int32_t offset) const {
    return memory_.Load<T>(object.address() + offset);
  }
  template <typename T>
  void StoreRaw(Tagged object, int32_t offset, T value) const {
    memory_.Store<T>(object.address() + offset, value);
  }

  // A Smi has the heap number's map.
  [[nodiscard]] const Map& MapOf(Tagged value) const {
    return maps_.Get(value.is_smi() ? roots::kHeapNumberMap : Load(value, kMapOffset));
  }
  [[nodiscard]] InstanceType TypeOf(Tagged value) const { return MapOf(value).type(); }
  [[nodiscard]] bool IsNumber(Tagged value) const {
    return TypeOf(value) == InstanceType::kHeapNumber;
  }
  [[nodiscard]] bool IsString(Tagged value) const { return IsStringType(TypeOf(value)); }
  [[nodiscard]] bool IsObject(Tagged value) const { return IsObjectType(TypeOf(value)); }
  [[nodiscard]] bool IsCallable(Tagged value) const { return IsCallableType(TypeOf(value)); }
  // Of a Smi, a heap number, a double box or an oddball.
  [[nodiscard]] double NumberOf(Tagged value) const {
    return value.is_smi() ? value.smi() : LoadRaw<double>(value, HeapNumberLayout::kValue);
  }
  // Of a string or of anything with FixedArrayLayout.
  [[nodiscard]] uint32_t LengthOf(Tagged object) const {
    static_assert(StringLayout::kLength == FixedArrayLayout::kLength);
    const Tagged length = Load(object, FixedArrayLayout::kLength);
    ENGINE_CHECK(length.is_smi() && length.smi() >= 0);
    return length.smi();
  }

  // An object or null.
  [[nodiscard]] Tagged PrototypeOf(const Map& map) const {
    return Load(map.tagged(), MapLayout::kPrototype);
  }
  [[nodiscard]] Tagged ConstantOf(const Descriptor& descriptor) const {
    return Load(descriptor.owner, MapLayout::kConstant);
  }
  [[nodiscard]] Tagged GetterOf(const Descriptor& descriptor) const {
    return ConstantOf(descriptor);
  }
  [[nodiscard]] Tagged SetterOf(const Descriptor& descriptor) const {
    return Load(descriptor.owner, MapLayout::kSetter);
  }
  [[nodiscard]] ElementsKind SiteKind(Tagged site) const {
    return maps_.Get(Load(site, AllocationSiteLayout::kArrayMap)).elements_kind();
  }

  // Whether the assumption holds now. Cell and site dependencies always do.
  [[nodiscard]] bool Holds(Dependency dependency) const;

  // The name with this text, which never moves. A permanent one lives until Reset; any other only
  // while it is reachable.
  Tagged Intern(std::u16string_view text);
  Tagged InternPermanent(std::u16string_view text);

  // Uninitialized memory; both may collect. AllocateYoung is the slow path of inline allocation.
  // Allocate puts a large object in old space, so it is initialized through Store.
  Address AllocateYoung(uint32_t size);
  Address Allocate(uint64_t size);

  void Collect(Collection kind);
  // Checks the whole heap and the roots, and fails the run with a verifier finding.
  void Verify();

  // For the heap's own files.
  [[nodiscard]] Allocator& allocator() const { return *allocator_; }
  [[nodiscard]] NameTable& names() const { return *names_; }
  void VisitRoots(RootVisitor& visitor);
  // These set the two flags of roots.h, for the rest of the run.
  void NotePrototypeElements();
  void NoteElementInterceptor();

 private:
  GuestMemory& memory_;
  HeapOptions options_;
  HandleStack handles_;
  Dependencies dependencies_;
  std::unique_ptr<Allocator> allocator_;
  std::unique_ptr<NameTable> names_;
  MapTable maps_;
  Globals globals_;
  std::vector<RootSource*> root_sources_;
};

}  // namespace crankcase::jit
