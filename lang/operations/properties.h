// Own properties as the language sees them: what the realm stores, plus array
// lengths, a String wrapper's text, typed elements, mapped arguments and the traps of proxies,
// which may run user code.
#pragma once

#include <optional>
#include <vector>

#include "lang/realm/realm.h"

namespace crankcase::lang {

// A property descriptor, any of whose fields may be absent.
struct Descriptor {
  std::optional<Value> value;
  std::optional<Value> getter;
  std::optional<Value> setter;
  std::optional<bool> writable;
  std::optional<bool> enumerable;
  std::optional<bool> configurable;

  static Descriptor Of(const Property& property);
  bool is_accessor() const { return getter.has_value() || setter.has_value(); }
  bool is_data() const { return value.has_value() || writable.has_value(); }
};

// `kind` is the object's class.
std::optional<Property> GetOwnProperty(Realm& realm, Value object, ObjectClass kind,
                                       PropertyKey key);
inline std::optional<Property> GetOwnProperty(Realm& realm, Value object, PropertyKey key) {
  return GetOwnProperty(realm, object, realm.ClassOf(object), key);
}
// These return false where the language refuses.
bool DefineOwnProperty(Realm& realm, Value object, PropertyKey key, const Descriptor& descriptor);
bool DeleteOwnProperty(Realm& realm, Value object, PropertyKey key);
bool SetPrototypeOf(Realm& realm, Value object, Value prototype);
bool PreventExtensions(Realm& realm, Value object);

Value GetPrototypeOf(Realm& realm, Value object);
bool IsExtensible(Realm& realm, Value object);
// Whether `value` is an array, or a proxy of one.
bool IsArray(Realm& realm, Value value);
// Whether `descriptor` may be applied to `current`.
bool IsCompatible(Realm& realm, const Property& current, const Descriptor& descriptor);
void DefineOrThrow(Realm& realm, Value object, PropertyKey key, const Descriptor& descriptor);
// CreateDataPropertyOrThrow.
void CreateDataProperty(Realm& realm, Value object, PropertyKey key, Value value);
// A RangeError unless `length` can be the length of an array.
uint32_t CheckArrayLength(Realm& realm, double length);
// Whether the object, which lacks `key`, may get it.
bool CanAddProperty(Realm& realm, Value object, PropertyKey key);
// Indices in ascending order, then strings, then symbols. Private names are left out.
std::vector<PropertyKey> OwnKeys(Realm& realm, Value object);

}  // namespace crankcase::lang
