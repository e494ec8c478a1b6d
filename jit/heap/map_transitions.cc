// The transition tree. Every change but an addition replays a map's descriptors from a root; where
// the tree holds a narrower descriptor on the way, that subtree is deprecated and replaced.
#include <cstdint>
#include <vector>

#include "jit/heap/allocator.h"
#include "jit/heap/changes.h"
#include "jit/heap/heap.h"
#include "jit/heap/map_table.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

// Objects that differ only in their accessor functions get this many maps, then dictionaries.
constexpr uint32_t kMaxAccessorVariants = 4;

bool IsSameProperty(const Descriptor& descriptor, const DescriptorSpec& spec) {
  return descriptor.name == spec.name && descriptor.flags == spec.flags &&
         (descriptor.kind == DescriptorKind::kAccessor) == (spec.kind == DescriptorKind::kAccessor);
}

bool Covers(const Heap& heap, const Descriptor& descriptor, const DescriptorSpec& spec) {
  if (descriptor.kind == DescriptorKind::kField) {
    return JoinRepresentations(descriptor.representation, spec.representation) ==
           descriptor.representation;
  }
  return descriptor.kind == spec.kind && heap.ConstantOf(descriptor) == spec.constant &&
         (spec.kind == DescriptorKind::kConstant || heap.SetterOf(descriptor) == spec.setter);
}

FieldLocation LocationOf(const Map& map, uint32_t field_index) {
  const uint32_t in_object = map.traits().in_object_fields;
  if (field_index >= in_object) {
    return {.in_object = false, .offset = FixedArrayLayout::OffsetOf(field_index - in_object)};
  }
  return {.offset = HeaderSize(map.type()) + (static_cast<int32_t>(field_index) * kWordSize)};
}

}  // namespace

DescriptorSpec MapTable::SpecOf(const Descriptor& descriptor) const {
  return {.name = descriptor.name,
          .kind = descriptor.kind,
          .flags = descriptor.flags,
          .representation = descriptor.representation,
          .constant = heap_.ConstantOf(descriptor),
          .setter = heap_.SetterOf(descriptor)};
}

void MapTable::MarkUnstable(const Map& map) {
  if (!map.stable_) return;
  map.stable_ = false;
  heap_.dependencies().Break({.kind = DependencyKind::kStableMap, .subject = map.tagged()});
}

const Map& MapTable::AddChild(const Map& parent, const DescriptorSpec& spec) {
  Map& child = Allocate(heap_.PrototypeOf(parent), parent.traits_,
                        heap_.Load(parent.tagged(), MapLayout::kTypeOf));
  child.parent_ = &parent;
  child.descriptor_count_ = parent.descriptor_count_ + 1;
  child.field_count_ = parent.field_count_;
  child.last_.name = spec.name;
  child.last_.kind = spec.kind;
  child.last_.flags = spec.flags;
  if (spec.kind == DescriptorKind::kField) {
    child.last_.representation = spec.representation;
    child.last_.field_index = child.field_count_++;
    child.last_.location = LocationOf(parent, child.last_.field_index);
  } else {
    heap_.Store(child.tagged(), MapLayout::kConstant, spec.constant);
    heap_.Store(child.tagged(), MapLayout::kSetter, spec.setter);
  }
  child.next_sibling_ = parent.first_child_;
  parent.first_child_ = &child;
  MarkUnstable(parent);
  return child;
}

void MapTable::Deprecate(const Map& map) {
  map.deprecated_ = true;
  heap_.StoreRaw(map.tagged(), MapLayout::kDeprecated, true);
  heap_.dependencies().Break({.kind = DependencyKind::kNotDeprecated, .subject = map.tagged()});
  MarkUnstable(map);
  for (const Map* child = map.first_child_; child != nullptr; child = child->next_sibling_) {
    Deprecate(*child);
  }
}

// Replaces the transitions for the data property of `spec` with one field that covers them and it.
const Map& MapTable::Widen(const Map& map, DescriptorSpec spec) {
  spec.kind = DescriptorKind::kField;
  for (const Map** link = &map.first_child_; *link != nullptr;) {
    const Map& child = **link;
    if (!IsSameProperty(child.last_, spec)) {
      link = &child.next_sibling_;
      continue;
    }
    spec.representation = JoinRepresentations(spec.representation, child.last_.representation);
    CoverChange(HeapChange::kFieldWidened, child.last_.representation, spec.representation);
    *link = child.next_sibling_;
    child.next_sibling_ = nullptr;
    Deprecate(child);
  }
  return AddChild(map, spec);
}

const Map* MapTable::Follow(const Map& map, const DescriptorSpec& spec, bool may_refuse) {
  uint32_t transitions = 0;
  uint32_t variants = 0;
  for (const Map* child = map.first_child_; child != nullptr; child = child->next_sibling_) {
    ++transitions;
    if (!IsSameProperty(child->last_, spec)) continue;
    if (Covers(heap_, child->last_, spec)) return child;
    ++variants;
  }
  // The library's objects get sibling maps instead, so that none starts out deprecated.
  if (heap_.allocator().booting()) return &AddChild(map, spec);
  if (variants > 0 && spec.kind != DescriptorKind::kAccessor) return &Widen(map, spec);
  if (may_refuse && (variants >= kMaxAccessorVariants || transitions >= kMaxTransitions ||
                     map.descriptor_count_ >= kMaxDescriptors)) {
    return nullptr;
  }
  return &AddChild(map, spec);
}

const Map* MapTable::Replay(const Map& root, const Map& model, const DescriptorSpec* replacement) {
  const Map* map = &root;
  for (const Descriptor* descriptor : model.Descriptors()) {
    const bool replaced = replacement != nullptr && replacement->name == descriptor->name;
    map = Follow(*map, replaced ? *replacement : SpecOf(*descriptor), replaced);
    if (map == nullptr) break;
  }
  return map;
}

const Map* MapTable::FindTransition(const Map& map, Tagged name, PropertyFlags flags) {
  if (map.deprecated_) return nullptr;
  for (const Map* child = map.first_child_; child != nullptr; child = child->next_sibling_) {
    if (IsSameProperty(child->last_, {.name = name, .flags = flags})) return child;
  }
  return nullptr;
}

const Map* MapTable::Extend(const Map& map, const DescriptorSpec& spec) {
  ENGINE_CHECK(!map.deprecated_ && !map.is_dictionary());
  return Follow(map, spec, true);
}

const Map* MapTable::Replace(const Map& map, const DescriptorSpec& spec) {
  return Replay(Root(heap_.PrototypeOf(map), map.traits_), map, &spec);
}

const Map& MapTable::Reroot(const Map& map, Tagged prototype, MapTraits traits) {
  ENGINE_CHECK(IsObjectType(map.type()));
  return *Replay(Root(prototype, traits), map, nullptr);
}

const Map& MapTable::Updated(const Map& map) {
  return map.deprecated_ ? Reroot(map, heap_.PrototypeOf(map), map.traits_) : Get(map.tagged());
}

const Map& MapTable::WithElementsKind(const Map& map, ElementsKind kind) {
  if (kind == map.elements_kind()) return Get(map.tagged());
  MapTraits traits = map.traits_;
  traits.elements_kind = kind;
  MarkUnstable(map);
  return Reroot(map, heap_.PrototypeOf(map), traits);
}

}  // namespace crankcase::jit
