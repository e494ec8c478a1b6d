// The standard built-ins that are not executed. Each exists, and stops the run by name when it is
// read or called, so that no program can mistake it for an exception or for undefined.
#pragma once

#include <optional>

#include "lang/realm/realm.h"

namespace crankcase::lang {

// FromProperty, but it stops the run where `property` stands in for an unsupported built-in.
Value ReflectProperty(Realm& realm, const std::optional<Property>& property);

}  // namespace crankcase::lang
