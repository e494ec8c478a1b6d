// The host's half of a map. Each fast map adds one descriptor to its parent, so the transition tree
// is also the descriptor table, and a descriptor belongs to the one map that introduced it.
#pragma once

#include <cstdint>
#include <vector>

#include "jit/heap/kinds.h"
#include "jit/heap/layout.h"
#include "jit/heap/tagged.h"

namespace crankcase::jit {

enum class DescriptorKind : uint8_t { kField, kConstant, kAccessor };

struct FieldLocation {
  bool in_object = true;
  // From the untagged start of the object, or of its out-of-line store.
  int32_t offset = 0;

  friend constexpr bool operator==(FieldLocation, FieldLocation) = default;
};

// Never changes. Constants and accessors can move, so they are read through Heap::ConstantOf,
// GetterOf and SetterOf.
struct Descriptor {
  Tagged name;
  Tagged owner;  // The map that introduced it.
  DescriptorKind kind = DescriptorKind::kField;
  PropertyFlags flags;
  FieldRepresentation representation = FieldRepresentation::kHeapObject;
  uint16_t field_index = 0;  // In-object fields come first.
  FieldLocation location;
};

// What all maps of one transition tree have in common, besides their prototype.
struct MapTraits {
  InstanceType type = InstanceType::kObject;
  ElementsKind elements_kind = ElementsKind::kHoley;
  uint8_t in_object_fields = 0;
  bool dictionary = false;  // Named properties are in a dictionary (or in cells), not described.
  bool extensible = true;
  bool read_only_length = false;  // Of an array; implies dictionary elements.
  bool constructor = false;

  friend constexpr bool operator==(const MapTraits&, const MapTraits&) = default;
};

constexpr MapTraits FunctionTraits(InstanceType type, bool constructor) {
  return {.type = type,
          .in_object_fields = (FunctionLayout::kSize - FunctionLayout::kHeaderSize) / kWordSize,
          .constructor = constructor};
}

constexpr MapTraits ArgumentsTraits(bool mapped) {
  return {.type = InstanceType::kArguments,
          .elements_kind = mapped ? ElementsKind::kMappedArguments : ElementsKind::kHoley,
          .in_object_fields = (ArgumentsLayout::kSize - ArgumentsLayout::kHeaderSize) / kWordSize};
}

// A Map never moves, but a major collection frees it unless its tagged() is reachable. A map keeps
// its ancestors, names, constants and prototype alive, but not its transitions.
class Map {
 public:
  [[nodiscard]] Tagged tagged() const { return last_.owner; }
  // Opaque, deterministic and never reused within a run.
  [[nodiscard]] uint32_t id() const { return id_; }

  [[nodiscard]] const MapTraits& traits() const { return traits_; }
  [[nodiscard]] InstanceType type() const { return traits_.type; }
  [[nodiscard]] ElementsKind elements_kind() const { return traits_.elements_kind; }
  [[nodiscard]] bool is_dictionary() const { return traits_.dictionary; }
  [[nodiscard]] bool is_extensible() const { return traits_.extensible; }
  [[nodiscard]] bool is_deprecated() const { return deprecated_; }
  // No object has ever left this map, which is neither deprecated nor a dictionary map. Whoever
  // emits a store of a new map gets that map from MapTable, which clears the old one's bit.
  [[nodiscard]] bool is_stable() const { return stable_; }

  // Of JavaScript objects only.
  [[nodiscard]] int32_t instance_size() const {
    return HeaderSize(type()) + (traits_.in_object_fields * kWordSize);
  }
  [[nodiscard]] uint32_t field_count() const { return field_count_; }
  [[nodiscard]] uint32_t descriptor_count() const { return descriptor_count_; }
  // The exact length of the out-of-line store of a fast object. A transition to a map with a larger
  // one must reallocate the store.
  [[nodiscard]] uint32_t out_of_line_capacity() const {
    constexpr uint32_t kStep = ObjectLayout::kPropertiesGrowth;
    if (field_count_ <= traits_.in_object_fields) return 0;
    return (field_count_ - traits_.in_object_fields + kStep - 1) / kStep * kStep;
  }

  // Null for a root map, which has no descriptors.
  [[nodiscard]] const Map* parent() const { return parent_; }
  [[nodiscard]] const Descriptor& last_descriptor() const { return last_; }

  [[nodiscard]] const Descriptor* Find(Tagged name) const {
    for (const Map* map = this; map->parent_ != nullptr; map = map->parent_) {
      if (map->last_.name == name) return &map->last_;
    }
    return nullptr;
  }

  // In the order in which they were added.
  [[nodiscard]] std::vector<const Descriptor*> Descriptors() const;

  // Whether an object can change between the two maps without touching its named properties.
  [[nodiscard]] bool HasSameFields(const Map& other) const;

 private:
  friend class MapTable;

  Descriptor last_;
  MapTraits traits_;
  bool live_ = false;
  // The tree grows and ages behind the const references that everyone else holds.
  mutable bool deprecated_ = false;
  mutable bool stable_ = true;
  mutable bool marked_ = false;
  uint16_t field_count_ = 0;
  uint16_t descriptor_count_ = 0;
  uint32_t id_ = 0;
  const Map* parent_ = nullptr;
  mutable const Map* first_child_ = nullptr;
  // Among a parent's transitions, or among the roots of one prototype.
  mutable const Map* next_sibling_ = nullptr;
};

}  // namespace crankcase::jit
