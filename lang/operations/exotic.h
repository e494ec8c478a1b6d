// The elements that a realm does not store as properties: those of typed
// arrays, of strings and of mapped arguments objects.
#pragma once

#include <cstdint>
#include <optional>

#include "lang/realm/realm.h"

namespace crankcase::lang {

// Each constructor is followed by its prototype, in the order of ElementType.
constexpr Builtin ConstructorFor(ElementType type) {
  return static_cast<Builtin>(static_cast<int>(Builtin::kInt8Array) + (2 * static_cast<int>(type)));
}
constexpr ElementType ElementTypeOf(Builtin constructor) {
  return static_cast<ElementType>(
      (static_cast<int>(constructor) - static_cast<int>(Builtin::kInt8Array)) / 2);
}

// Whether a typed array keeps `key` to itself, as an element or as nothing.
bool IsNumericKey(Realm& realm, PropertyKey key);
inline bool HasTypedElement(const TypedView& view, PropertyKey key) {
  return key.is_index() && key.index() < view.length;
}
// ToNumber, or ToBigInt for a type that holds BigInts.
Value ConvertForElement(Realm& realm, ElementType type, Value value);
// These two take an element's bytes, little-endian. `value` comes from ConvertForElement.
Value DecodeElement(Realm& realm, ElementType type, uint64_t bits);
uint64_t EncodeElement(Realm& realm, ElementType type, Value value);
// `index` is within the view, and `value` comes from ConvertForElement.
Value LoadTypedElement(Realm& realm, const TypedView& view, uint32_t index);
void StoreTypedElement(Realm& realm, const TypedView& view, uint32_t index, Value value);
// Converts `value`, then stores it if the key names an element.
void SetTypedElement(Realm& realm, Value typed_array, PropertyKey key, Value value);

// The length or a character, which a string and its wrapper have alike.
std::optional<Property> StringProperty(Realm& realm, Value string, PropertyKey key);

// The internal slots of a mapped arguments object.
inline constexpr int kArgumentsContextSlot = 0;
inline constexpr int kArgumentsMappingSlot = 1;

struct ParameterSlot {
  Value context;
  uint32_t index = 0;
};

// The variable that an element of a mapped arguments object still aliases.
std::optional<ParameterSlot> MappedParameter(Realm& realm, Value arguments, PropertyKey key);
void UnmapParameter(Realm& realm, Value arguments, PropertyKey key);

}  // namespace crankcase::lang
