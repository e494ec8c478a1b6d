// The commonest cases of the generic operations, straight on the cells. Each
// gives up, having done nothing, on anything unusual.
#pragma once

#include <cstdint>
#include <optional>

#include "interp/cells.h"
#include "lang/realm/names.h"

namespace crankcase::interp {

inline std::optional<uint32_t> AsIndex(lang::Value key) {
  if (!key.IsNumber() || !(key.number() >= 0 && key.number() <= lang::kMaxArrayIndex))
    return std::nullopt;
  const auto index = static_cast<uint32_t>(key.number());
  return index == key.number() ? std::optional(index) : std::nullopt;
}

// Longer chains take the generic path, which charges for them.
inline constexpr int kLongestFastChain = 8;

inline std::optional<lang::Value> TryLoadNamed(lang::Value base, lang::PropertyKey name) {
  if (!base.IsObject()) return std::nullopt;
  const Object* object = &As<Object>(base);
  for (int i = 0; i < kLongestFastChain && object != nullptr && object->is_ordinary(); ++i) {
    if (name == lang::names::kLength && object->kind == lang::ObjectClass::kArray) {
      return lang::Value::Number(object->length);
    }
    if (const lang::Property* property = object->named.Find(name.name_id())) {
      return property->is_accessor() ? std::nullopt : std::optional(property->value);
    }
    object = object->prototype;
  }
  return std::nullopt;
}

inline bool TryStoreNamed(lang::Value base, lang::PropertyKey name, lang::Value value) {
  if (!base.IsObject() || As<Object>(base).pristine) return false;
  lang::Value* place = As<Object>(base).named.FindWritable(name.name_id());
  if (place != nullptr) *place = value;
  return place != nullptr;
}

// An existing plain data element, to load or to store.
inline lang::Value* TryFindElement(lang::Value base, lang::Value key) {
  const std::optional<uint32_t> index = AsIndex(key);
  return index && base.IsObject() ? As<Object>(base).FindPlainElement(*index) : nullptr;
}

}  // namespace crankcase::interp
