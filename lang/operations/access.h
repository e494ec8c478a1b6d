// Reading, writing and deleting properties and globals, through prototypes and
// accessors. `base` is any value; null and undefined give a TypeError.
#pragma once

#include <optional>

#include "lang/realm/realm.h"

namespace crankcase::lang {

struct FoundProperty {
  Property property;
  Value holder;
  int depth = 0;          // Prototypes walked: 0 for an own property.
  bool is_proxy = false;  // The walk ended at the proxy `holder`, and `property` means nothing.
};

// One step of a walk up the chain, charged so that every walk ends. `object` is not a proxy.
inline Value NextPrototype(Realm& realm, Value object) {
  realm.run().Spend(1);
  return realm.Prototype(object);
}

// Runs no user code.
std::optional<FoundProperty> FindProperty(Realm& realm, Value object, PropertyKey key);
bool HasProperty(Realm& realm, Value object, PropertyKey key);

Value GetProperty(Realm& realm, Value base, PropertyKey key);
void SetProperty(Realm& realm, Value base, PropertyKey key, Value value, bool strict);
// [[Get]] and [[Set]] of `object`, for another receiver. The second returns whether it succeeded.
Value GetWithReceiver(Realm& realm, Value object, PropertyKey key, Value receiver);
bool SetWithReceiver(Realm& realm, Value object, PropertyKey key, Value value, Value receiver);
// Undefined if the property is null or undefined; a TypeError if it is not callable.
Value GetMethod(Realm& realm, Value base, PropertyKey key);
bool DeleteProperty(Realm& realm, Value base, PropertyKey key, bool strict);
// Of an array-like object.
uint64_t LengthOf(Realm& realm, Value object);

// The instructions of the same names.
Value LoadKeyed(Realm& realm, Value base, Value key);
void StoreKeyed(Realm& realm, Value base, Value key, Value value, bool strict);
Value LoadSuper(Realm& realm, Value base, PropertyKey key, Value receiver);
Value ToKey(Realm& realm, Value base, Value key);
Value LoadGlobal(Realm& realm, PropertyKey name, bool under_typeof);
void StoreGlobal(Realm& realm, PropertyKey name, Value value, bool strict);

// `super[key] = value`. `base` is an object or null.
void StoreSuper(Realm& realm, Value base, PropertyKey key, Value value, Value receiver,
                bool strict);

}  // namespace crankcase::lang
