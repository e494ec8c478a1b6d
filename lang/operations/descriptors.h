// Property descriptors as the objects that programs and proxy traps see.
#pragma once

#include <optional>

#include "lang/operations/properties.h"
#include "lang/realm/realm.h"

namespace crankcase::lang {

// A TypeError unless `object` is a consistent descriptor.
Descriptor ToDescriptor(Realm& realm, Value object);
Value FromDescriptor(Realm& realm, const Descriptor& descriptor);
// Undefined for no property.
Value FromProperty(Realm& realm, const std::optional<Property>& property);

}  // namespace crankcase::lang
