// What the reference's values point to: plain C++ objects that never move.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "interp/elements.h"
#include "interp/named_properties.h"
#include "lang/realm/realm.h"

namespace crankcase::interp {

class Marker;
struct Script;

struct Cell {
  virtual ~Cell() = default;
  // Marks what it refers to, and returns its size in bytes.
  virtual size_t Trace(Marker& marker) const = 0;

  uint32_t mark = 0;  // The last collection that found it alive.
};

// Flat, or a rope of two halves until its text is needed.
struct String final : Cell {
  static constexpr lang::Type kType = lang::Type::kString;
  size_t Trace(Marker& marker) const override;

  bool is_flat() const { return left == nullptr; }
  void AppendTo(std::u16string& out) const;

  uint32_t length = 0;
  std::u16string text;
  String* left = nullptr;
  String* right = nullptr;
  std::optional<lang::PropertyKey> key;  // Once it has served as one.
};

struct BigInt final : Cell {
  static constexpr lang::Type kType = lang::Type::kBigInt;
  size_t Trace(Marker& marker) const override { return sizeof *this + bytes.size(); }

  std::vector<uint8_t> bytes;
};

struct Context final : Cell {
  static constexpr lang::Type kType = lang::Type::kContext;
  size_t Trace(Marker& marker) const override;

  lang::Value parent;
  std::vector<lang::Value> slots;
};

struct Object : Cell {
  static constexpr lang::Type kType = lang::Type::kObject;
  size_t Trace(Marker& marker) const override;

  // Whether all its properties, but for an array's length, are stored ones.
  bool is_ordinary() const {
    return kind != lang::ObjectClass::kTypedArray && kind != lang::ObjectClass::kWrapper &&
           kind != lang::ObjectClass::kMappedArguments && !lang::IsProxy(kind);
  }
  // The place of a plain data element, if it is quick to find.
  lang::Value* FindPlainElement(uint32_t index) {
    return is_ordinary() ? elements.FindDense(index) : nullptr;
  }

  lang::ObjectClass kind = lang::ObjectClass::kPlain;
  bool extensible = true;
  bool length_writable = true;
  bool pristine = false;  // A library object that this run has not changed.
  // Whether its history lets the engine keep its names, or its elements, in a dictionary.
  bool may_have_name_dictionary = false;
  bool may_have_element_dictionary = false;
  std::optional<lang::Builtin> builtin;
  uint32_t length = 0;  // Of an array.
  uint64_t serial = 0;  // Unlike its address, never reused.
  Object* prototype = nullptr;
  NamedProperties named;
  Elements elements;
};

struct SlottedObject final : Object {
  size_t Trace(Marker& marker) const override;

  std::array<lang::Value, 3> slots;
};

struct Closure final : Object {
  size_t Trace(Marker& marker) const override;

  const lang::Function* function = nullptr;
  Script* script = nullptr;
  lang::Value context;
};

struct Buffer final : Object {
  size_t Trace(Marker& marker) const override;

  std::vector<uint8_t> bytes;
};

struct TypedArray final : Object {
  size_t Trace(Marker& marker) const override;

  lang::TypedView view;
};

template <typename T>
T& As(lang::Value value) {
  return *static_cast<T*>(reinterpret_cast<Cell*>(value.payload()));
}

template <typename T>
lang::Value ValueOf(T& cell) {
  return lang::Value::Reference(T::kType, reinterpret_cast<uintptr_t>(static_cast<Cell*>(&cell)));
}

inline bool IsOfClass(lang::Value value, lang::ObjectClass kind) {
  return value.IsObject() && As<Object>(value).kind == kind;
}

}  // namespace crankcase::interp
