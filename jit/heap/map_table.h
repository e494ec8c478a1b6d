// Owns all maps: roots by prototype, transitions, generalization and deprecation. Nothing here
// collects garbage, so a compiler may call it while it holds raw values.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "jit/heap/handles.h"
#include "jit/heap/kinds.h"
#include "jit/heap/map.h"
#include "jit/heap/spaces.h"
#include "jit/heap/tagged.h"

namespace crankcase::jit {

class Heap;

// A descriptor that is not yet part of a map.
struct DescriptorSpec {
  Tagged name;
  DescriptorKind kind = DescriptorKind::kField;
  PropertyFlags flags;
  FieldRepresentation representation = FieldRepresentation::kHeapObject;
  Tagged constant;  // Or the getter.
  Tagged setter;
};

class MapTable {
 public:
  // An object with more goes to dictionary mode.
  static constexpr uint32_t kMaxDescriptors = 128;
  static constexpr uint32_t kMaxTransitions = 512;

  explicit MapTable(Heap& heap);
  MapTable(const MapTable&) = delete;
  MapTable& operator=(const MapTable&) = delete;
  ~MapTable();

  [[nodiscard]] bool IsLive(Tagged map) const {
    return (map.address() - kMapSpace.start) % MapLayout::kSize == 0 && IndexOf(map) < count() &&
           maps_[IndexOf(map)].live_;
  }
  // Fails the run unless `map` is a live map.
  [[nodiscard]] const Map& Get(Tagged map) const {
    if (!IsLive(map)) [[unlikely]]
      FailMap(map);
    return maps_[IndexOf(map)];
  }

  // The map with no descriptors.
  const Map& Root(Tagged prototype, MapTraits traits);
  // Of `{}` with room for about `expected_fields`; the same map for the same hint until Reset.
  const Map& ObjectLiteralMap(uint32_t expected_fields);

  // The existing, non-deprecated transition that adds the data property `name`, or null. Its new
  // descriptor is its last_descriptor(). A map with transitions is never stable.
  [[nodiscard]] static const Map* FindTransition(const Map& map, Tagged name,
                                                 PropertyFlags flags = {});

  // The non-deprecated map to which objects of `map` migrate: `map` itself unless deprecated.
  const Map& Updated(const Map& map);

  // The map that objects of `map` get when their elements kind changes; `map` is no longer stable.
  // Storing it is enough only if HasSameFields, which always holds without named properties.
  const Map& WithElementsKind(const Map& map, ElementsKind kind);

  // The rest serves the heap itself.

  // The map for `map` plus `spec`, widened if an existing transition disagrees. Null if the object
  // should go to dictionary mode instead.
  const Map* Extend(const Map& map, const DescriptorSpec& spec);
  // The map for `map` with the descriptor of the same name replaced, or null as above.
  const Map* Replace(const Map& map, const DescriptorSpec& spec);
  // The map with the same descriptors under another root. It may widen fields.
  const Map& Reroot(const Map& map, Tagged prototype, MapTraits traits);
  [[nodiscard]] DescriptorSpec SpecOf(const Descriptor& descriptor) const;
  void MarkUnstable(const Map& map);

  void CreatePrimitiveMaps();
  void CreateFixedMaps();
  // `thrower` is the accessor of a strict arguments object's `callee`.
  void CreateArgumentsMaps(Tagged thrower);
  [[nodiscard]] const Map& ArgumentsMap(bool strict, bool mapped) const;
  void SaveInitialState();
  void Reset();

  // For the collector. Mark returns whether the map was unmarked.
  static bool Mark(const Map& map);
  [[nodiscard]] uint32_t initial_count() const;
  [[nodiscard]] uint32_t count() const { return static_cast<uint32_t>(maps_.size()); }
  [[nodiscard]] Region region() const {
    return {kMapSpace.start, kMapSpace.start + (count() * MapLayout::kSize)};
  }
  void Sweep();
  void RehashMovedPrototypes(bool all);

 private:
  struct State;

  [[noreturn]] static void FailMap(Tagged map);
  static uint32_t IndexOf(Tagged map) {
    return (map.address() - kMapSpace.start) / MapLayout::kSize;
  }
  static void DropUnmarked(const Map*& first);
  Map& Allocate(Tagged prototype, MapTraits traits, Tagged type_name);
  const Map& Widen(const Map& map, DescriptorSpec spec);
  const Map& AddChild(const Map& parent, const DescriptorSpec& spec);
  const Map* Follow(const Map& map, const DescriptorSpec& spec, bool may_refuse);
  const Map* Replay(const Map& root, const Map& model, const DescriptorSpec* replacement);
  void Deprecate(const Map& map);

  Heap& heap_;
  // Its capacity covers all of map space, so it never reallocates.
  std::vector<Map> maps_;
  std::unique_ptr<State> state_;
};

}  // namespace crankcase::jit
