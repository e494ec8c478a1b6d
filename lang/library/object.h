// The operations on any object that `Object`, `Reflect`, `JSON` and `Map` share.
#pragma once

#include <functional>
#include <vector>

#include "lang/realm/realm.h"

namespace crankcase::lang {

// Whether `object` has an enumerable own property `key`.
bool IsEnumerable(Realm& realm, Value object, PropertyKey key);
// The keys that `Object.keys` gives.
std::vector<PropertyKey> GetEnumerableKeys(Realm& realm, Value object);
// An array of strings and symbols.
Value KeysToArray(Realm& realm, const std::vector<PropertyKey>& keys);
// A TypeError if `object` refuses. A primitive is left alone.
void SetPrototypeOrThrow(Realm& realm, Value object, Value prototype);

// For `Object.groupBy` and `Map.groupBy`: calls `add(key, element)` for each element of the first
// argument, with the key that the second argument computes.
void GroupElements(Realm& realm, const BuiltinCall& call,
                   const std::function<void(Value, Value)>& add);

}  // namespace crankcase::lang
