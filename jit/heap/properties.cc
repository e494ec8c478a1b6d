#include "jit/heap/properties.h"

#include <cstdint>
#include <optional>
#include <vector>

#include "jit/heap/changes.h"
#include "jit/heap/dictionary.h"
#include "jit/heap/elements.h"
#include "jit/heap/factory.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

const Map& ObjectMap(const Heap& heap, Tagged object) {
  const Map& map = heap.MapOf(object);
  ENGINE_CHECK(IsObjectType(map.type()));
  return map;
}

Dictionary DictionaryOf(const Heap& heap, Tagged object) {
  return {heap, heap.Load(object, ObjectLayout::kProperties)};
}

Tagged HolderOf(const Heap& heap, Tagged object, FieldLocation location) {
  return location.in_object ? object : heap.Load(object, ObjectLayout::kProperties);
}

Property ReadDescribed(const Heap& heap, Tagged object, const Descriptor& descriptor) {
  Property property{.flags = descriptor.flags,
                    .is_accessor = descriptor.kind == DescriptorKind::kAccessor};
  if (descriptor.kind != DescriptorKind::kField) {
    property.value = heap.ConstantOf(descriptor);
    property.setter = heap.SetterOf(descriptor);
  } else if (descriptor.representation == FieldRepresentation::kDouble) {
    property.unboxed = heap.NumberOf(LoadField(heap, object, descriptor.location));
  } else {
    property.value = LoadField(heap, object, descriptor.location);
  }
  return property;
}

double NumberIn(const Heap& heap, const Property& property) {
  return property.unboxed ? *property.unboxed : heap.NumberOf(property.value);
}

// What a field of this representation holds for `property`. May collect.
Tagged FieldWord(Heap& heap, const Property& property, FieldRepresentation representation) {
  if (representation != FieldRepresentation::kDouble) return ValueOf(heap, property);
  return NewDoubleBox(heap, NumberIn(heap, property));
}

// The narrowest descriptor for `property`, given the one that it replaces, if any.
DescriptorSpec SpecFor(const Heap& heap, Tagged name, const Property& property,
                       const Descriptor* old) {
  DescriptorSpec spec{
      .name = name, .flags = property.flags, .constant = property.value, .setter = property.setter};
  if (property.is_accessor) {
    spec.kind = DescriptorKind::kAccessor;
    return spec;
  }
  if (property.unboxed) {
    spec.representation = Tagged::TrySmi(*property.unboxed) ? FieldRepresentation::kSmi
                                                            : FieldRepresentation::kDouble;
  } else {
    spec.representation = RepresentationOf(heap, property.value);
    const bool is_constant = old == nullptr ? heap.IsCallable(property.value)
                                            : old->kind == DescriptorKind::kConstant &&
                                                  heap.ConstantOf(*old) == property.value;
    if (is_constant) spec.kind = DescriptorKind::kConstant;
  }
  if (old == nullptr) return spec;
  // As in emitted stores, a HeapObject field takes a heap number as it is.
  if (old->representation == FieldRepresentation::kHeapObject &&
      spec.representation == FieldRepresentation::kDouble) {
    spec.representation = FieldRepresentation::kHeapObject;
  }
  spec.representation = JoinRepresentations(spec.representation, old->representation);
  return spec;
}

void ChangeMap(Heap& heap, Tagged object, const Map& target) {
  const Map& old = heap.MapOf(object);
  if (&old == &target) return;
  heap.StoreRaw(object, kMapOffset, target.tagged());
  heap.maps().MarkUnstable(old);
}

void NormalizeProperties(Heap& heap, Handle object) {
  const Map& map = heap.MapOf(*object);
  CoverChange(HeapChange::kNormalized, map.type());
  const HandleScope scope(heap.handles());
  const Handle table = heap.NewHandle(Dictionary::New(heap, map.descriptor_count()));
  for (const Descriptor* descriptor : map.Descriptors()) {
    const Property property = ReadDescribed(heap, *object, *descriptor);
    const Tagged word = Pack(heap, property);
    Dictionary(heap, *table)
        .Append(DictionaryKey::Name(descriptor->name), word, property.flags, property.is_accessor);
  }
  MapTraits traits = map.traits();
  traits.dictionary = true;
  ChangeMap(heap, *object, heap.maps().Root(heap.PrototypeOf(map), traits));
  heap.Store(*object, ObjectLayout::kProperties, *table);
  for (int32_t offset = HeaderSize(map.type()); offset < map.instance_size(); offset += kWordSize) {
    heap.Store(*object, offset, roots::kUndefined);
  }
}

void AddDescribed(Heap& heap, Handle object, const Map& target, const Property& property) {
  const Descriptor& descriptor = target.last_descriptor();
  if (descriptor.kind != DescriptorKind::kField) return ChangeMap(heap, *object, target);

  heap.NewHandle(target.tagged());
  const Handle word = heap.NewHandle(FieldWord(heap, property, descriptor.representation));
  const uint32_t capacity = target.parent()->out_of_line_capacity();
  if (target.out_of_line_capacity() > capacity) {
    const Tagged larger = NewFixedArray(heap, target.out_of_line_capacity());
    const Tagged store = heap.Load(*object, ObjectLayout::kProperties);
    for (uint32_t i = 0; i < capacity; ++i) {
      const int32_t offset = FixedArrayLayout::OffsetOf(i);
      heap.Store(larger, offset, heap.Load(store, offset));
    }
    heap.Store(*object, ObjectLayout::kProperties, larger);
  }
  heap.Store(HolderOf(heap, *object, descriptor.location), descriptor.location.offset, *word);
  ChangeMap(heap, *object, target);
}

// The descriptor covers the property.
void WriteDescribed(Heap& heap, Handle object, const Descriptor& descriptor,
                    const Property& property) {
  if (descriptor.kind != DescriptorKind::kField) return;
  if (descriptor.representation == FieldRepresentation::kDouble) {
    const Tagged box = LoadField(heap, *object, descriptor.location);
    ENGINE_CHECK(heap.TypeOf(box) == InstanceType::kDoubleBox);
    heap.StoreRaw(box, HeapNumberLayout::kValue, NumberIn(heap, property));
    return;
  }
  const Tagged value = ValueOf(heap, property);
  heap.Store(HolderOf(heap, *object, descriptor.location), descriptor.location.offset, value);
}

// False if the object must go to dictionary mode instead.
bool TryPutDescribed(Heap& heap, Handle object, Tagged name, const HeldProperty& property) {
  MigrateIfDeprecated(heap, *object);
  const Map& map = heap.MapOf(*object);
  const Descriptor* old = map.Find(name);
  const DescriptorSpec spec = SpecFor(heap, name, *property, old);
  if (old == nullptr) {
    const Map* target = heap.maps().Extend(map, spec);
    if (target != nullptr) AddDescribed(heap, object, *target, *property);
    return target != nullptr;
  }
  // Turning a field into an accessor would move the later fields, a function's among them.
  if ((old->kind == DescriptorKind::kAccessor) != (spec.kind == DescriptorKind::kAccessor))
    return false;
  if (old->kind != DescriptorKind::kField || old->flags != spec.flags ||
      old->representation != spec.representation) {
    const Map* target = heap.maps().Replace(map, spec);
    if (target == nullptr) return false;
    MigrateTo(heap, *object, *target);
    old = target->Find(name);
  }
  WriteDescribed(heap, object, *old, *property);
  return true;
}

}  // namespace

Tagged LoadField(const Heap& heap, Tagged object, FieldLocation location) {
  return heap.Load(HolderOf(heap, object, location), location.offset);
}

FieldRepresentation RepresentationOf(const Heap& heap, Tagged value) {
  if (value.is_smi()) return FieldRepresentation::kSmi;
  return heap.IsNumber(value) ? FieldRepresentation::kDouble : FieldRepresentation::kHeapObject;
}

bool FitsRepresentation(const Heap& heap, Tagged value, FieldRepresentation representation) {
  switch (representation) {
    case FieldRepresentation::kSmi:
      return value.is_smi();
    case FieldRepresentation::kDouble:
      return heap.IsNumber(value);
    case FieldRepresentation::kHeapObject:
      return !value.is_smi();
    default:
      return true;
  }
}

Tagged ValueOf(Heap& heap, const Property& property) {
  return property.unboxed ? NewNumber(heap, *property.unboxed) : property.value;
}

std::optional<Property> FindProperty(const Heap& heap, Tagged object, Tagged name) {
  const Map& map = ObjectMap(heap, object);
  if (map.type() == InstanceType::kGlobalObject) {
    const Cell* cell = heap.globals().Find(name);
    if (cell == nullptr || !cell->present) return std::nullopt;
    return heap.globals().PropertyOf(*cell);
  }
  if (map.is_dictionary()) return DictionaryOf(heap, object).Find(DictionaryKey::Name(name));
  const Descriptor* descriptor = map.Find(name);
  if (descriptor == nullptr) return std::nullopt;
  return ReadDescribed(heap, object, *descriptor);
}

std::vector<Tagged> PropertyNames(const Heap& heap, Tagged object) {
  const Map& map = ObjectMap(heap, object);
  if (map.type() == InstanceType::kGlobalObject) return heap.globals().Names();
  std::vector<Tagged> names(map.descriptor_count());
  for (const Map* owner = &map; owner->parent() != nullptr; owner = owner->parent()) {
    names[owner->descriptor_count() - 1] = owner->last_descriptor().name;
  }
  if (map.is_dictionary()) {
    for (const DictionaryKey key : DictionaryOf(heap, object).Keys()) names.push_back(key.low);
  }
  return names;
}

void PutProperty(Heap& heap, Tagged object, Tagged name, const Property& property) {
  ENGINE_CHECK(IsNameType(heap.TypeOf(name)));
  const HandleScope scope(heap.handles());
  heap.NewHandle(name);
  const Map& map = ObjectMap(heap, object);
  if (map.type() == InstanceType::kGlobalObject) {
    return heap.globals().Define(name, Pack(heap, property), property.flags, property.is_accessor);
  }
  const Handle holder = heap.NewHandle(object);
  const HeldProperty held(heap, property);
  if (!map.is_dictionary()) {
    if (TryPutDescribed(heap, holder, name, held)) return;
    NormalizeProperties(heap, holder);
  }
  Dictionary::Put(heap, holder, ObjectLayout::kProperties, DictionaryKey::Name(name), *held);
}

void DeleteProperty(Heap& heap, Tagged object, Tagged name) {
  const Map& map = ObjectMap(heap, object);
  if (map.type() == InstanceType::kGlobalObject) return heap.globals().Delete(name);
  const HandleScope scope(heap.handles());
  const Handle holder = heap.NewHandle(object);
  if (!map.is_dictionary()) {
    if (map.Find(name) == nullptr) return;
    NormalizeProperties(heap, holder);
  }
  DictionaryOf(heap, *holder).Remove(DictionaryKey::Name(name));
}

bool MigrateIfDeprecated(Heap& heap, Tagged object) {
  const Map& map = heap.MapOf(object);
  if (!map.is_deprecated()) return false;
  CoverChange(HeapChange::kMigrated, map.type());
  MigrateTo(heap, object, heap.maps().Updated(map));
  return true;
}

void MigrateTo(Heap& heap, Tagged object, const Map& target) {
  const Map& source = heap.MapOf(object);
  if (source.HasSameFields(target)) return ChangeMap(heap, object, target);
  ENGINE_CHECK(source.descriptor_count() == target.descriptor_count());

  // Everything is allocated before anything is written, so no collection sees a mixed object.
  const HandleScope scope(heap.handles());
  const Handle holder = heap.NewHandle(object);
  heap.NewHandle(target.tagged());
  const Handle store = heap.NewHandle(NewFixedArray(heap, target.out_of_line_capacity()));
  std::vector<std::pair<FieldLocation, Handle>> fields;
  for (const Map *from = &source, *to = &target; to->parent() != nullptr;
       from = from->parent(), to = to->parent()) {
    const Descriptor& descriptor = to->last_descriptor();
    if (descriptor.kind != DescriptorKind::kField) continue;
    const Property property = ReadDescribed(heap, *holder, from->last_descriptor());
    fields.emplace_back(descriptor.location,
                        heap.NewHandle(FieldWord(heap, property, descriptor.representation)));
  }
  heap.Store(*holder, ObjectLayout::kProperties, *store);
  for (const auto& [location, word] : fields) {
    heap.Store(location.in_object ? *holder : *store, location.offset, *word);
  }
  ChangeMap(heap, *holder, target);
}

void SetPrototype(Heap& heap, Tagged object, Tagged prototype) {
  const Map& map = ObjectMap(heap, object);
  if (heap.PrototypeOf(map) == prototype) return;
  CoverChange(HeapChange::kPrototypeSet, map.type());
  if (IsInitialPrototype(object)) heap.NotePrototypeElements();
  MigrateTo(heap, object, heap.maps().Reroot(map, prototype, map.traits()));
}

void PreventExtensions(Heap& heap, Tagged object) {
  const HandleScope scope(heap.handles());
  const Handle holder = heap.NewHandle(object);
  NormalizeElements(heap, object);
  const Map& map = ObjectMap(heap, *holder);
  MapTraits traits = map.traits();
  traits.extensible = false;
  MigrateTo(heap, *holder, heap.maps().Reroot(map, heap.PrototypeOf(map), traits));
}

}  // namespace crankcase::jit
