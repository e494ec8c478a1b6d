// Named own properties of JavaScript objects, in fast mode, dictionary mode or global cells. These
// are raw: they check no attributes and know nothing of array indices or an array's `length`.
// Whatever takes a non-const heap may collect, and keeps only its own arguments current.
#pragma once

#include <optional>
#include <vector>

#include "jit/heap/heap.h"
#include "jit/heap/property.h"

namespace crankcase::jit {

std::optional<Property> FindProperty(const Heap& heap, Tagged object, Tagged name);
// Oldest first.
std::vector<Tagged> PropertyNames(const Heap& heap, Tagged object);
// The word in the field: a Double field gives its box.
Tagged LoadField(const Heap& heap, Tagged object, FieldLocation location);

// The narrowest representation that holds `value`, and whether a given one does.
FieldRepresentation RepresentationOf(const Heap& heap, Tagged value);
bool FitsRepresentation(const Heap& heap, Tagged value, FieldRepresentation representation);

// A data property's value, boxed if need be.
Tagged ValueOf(Heap& heap, const Property& property);

// Adds the property or replaces it in place, changing maps as needed.
void PutProperty(Heap& heap, Tagged object, Tagged name, const Property& property);
void DeleteProperty(Heap& heap, Tagged object, Tagged name);

// Moves an object off a deprecated map. Returns whether it had one.
bool MigrateIfDeprecated(Heap& heap, Tagged object);
// `target` describes the same properties in the same order, each at least as widely.
void MigrateTo(Heap& heap, Tagged object, const Map& target);

void SetPrototype(Heap& heap, Tagged object, Tagged prototype);
void PreventExtensions(Heap& heap, Tagged object);

}  // namespace crankcase::jit
