// What class definitions and private names do at run time: the runtime functions of the same names.
#pragma once

#include <optional>

#include "lang/realm/realm.h"

namespace crankcase::lang {

// Gives the class's prototype object. `heritage` is the value of `extends`.
Value InitializeClass(Realm& realm, Value constructor, std::optional<Value> heritage);
void SetFunctionName(Realm& realm, Value closure, PropertyKey key, Value prefix);

// A private member is a stored property whose key is a private symbol. No trap sees it, and it can
// be added to an object that is not extensible.
void DefinePrivate(Realm& realm, Value object, PropertyKey name, const Property& member);
Value LoadPrivate(Realm& realm, Value base, PropertyKey name);
void StorePrivate(Realm& realm, Value base, PropertyKey name, Value value);

}  // namespace crankcase::lang
