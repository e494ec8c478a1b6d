// Property keys, attributes and stored properties.
#pragma once

#include <compare>
#include <cstdint>

#include "lang/realm/value.h"

namespace crankcase::lang {

inline constexpr uint32_t kMaxArrayLength = 0xffff'ffff;
inline constexpr uint32_t kMaxArrayIndex = kMaxArrayLength - 1;

// An array index, or the id of a name in the realm's NameTable: any other string, or a symbol.
class PropertyKey {
 public:
  constexpr PropertyKey() = default;
  static constexpr PropertyKey Index(uint32_t index) { return PropertyKey(kIndexBit | index); }
  static constexpr PropertyKey Name(uint32_t id) { return PropertyKey(id); }

  // Symbols are numbered in order of creation, apart from strings. A private one is a `#name`.
  static constexpr PropertyKey Symbol(uint32_t number, bool is_private = false) {
    return PropertyKey(number | kSymbolBit | (is_private ? kPrivateBit : 0));
  }
  static constexpr PropertyKey Of(Value symbol) { return PropertyKey(symbol.payload()); }

  constexpr bool is_symbol() const { return (bits_ & (kIndexBit | kSymbolBit)) == kSymbolBit; }
  constexpr bool is_private() const { return is_symbol() && (bits_ & kPrivateBit) != 0; }
  constexpr uint32_t symbol_number() const { return name_id() & (kPrivateBit - 1); }
  constexpr Value symbol() const { return Value::Symbol(name_id()); }
  constexpr bool is_index() const { return (bits_ & kIndexBit) != 0; }
  constexpr uint32_t index() const { return static_cast<uint32_t>(bits_); }
  // For strings it is dense, from 0.
  constexpr uint32_t name_id() const { return static_cast<uint32_t>(bits_); }
  constexpr uint64_t bits() const { return bits_; }

  friend constexpr auto operator<=>(PropertyKey, PropertyKey) = default;

 private:
  static constexpr uint64_t kIndexBit = uint64_t{1} << 32;
  static constexpr uint64_t kSymbolBit = uint64_t{1} << 31;
  static constexpr uint64_t kPrivateBit = uint64_t{1} << 30;

  constexpr explicit PropertyKey(uint64_t bits) : bits_(bits) {}
  uint64_t bits_ = 0;
};

// A set of the bits below. kWritable is never set together with kAccessor.
using Attributes = uint8_t;
inline constexpr Attributes kWritable = 1;
inline constexpr Attributes kEnumerable = 2;
inline constexpr Attributes kConfigurable = 4;
inline constexpr Attributes kAccessor = 8;
// What an assignment creates.
inline constexpr Attributes kPlainData = kWritable | kEnumerable | kConfigurable;
// What the library's methods have.
inline constexpr Attributes kHiddenData = kWritable | kConfigurable;

struct Property {
  Value value;   // For an accessor: the getter, or undefined.
  Value setter;  // Undefined unless an accessor has one.
  Attributes attributes = kPlainData;

  static constexpr Property Data(Value value, Attributes bits = kPlainData) {
    return {.value = value, .setter = {}, .attributes = bits};
  }
  static constexpr Property Accessor(Value getter, Value setter, Attributes bits) {
    return {
        .value = getter, .setter = setter, .attributes = static_cast<Attributes>(bits | kAccessor)};
  }

  constexpr Value getter() const { return value; }
  constexpr bool is_accessor() const { return (attributes & kAccessor) != 0; }
  constexpr bool writable() const { return (attributes & kWritable) != 0; }
  constexpr bool enumerable() const { return (attributes & kEnumerable) != 0; }
  constexpr bool configurable() const { return (attributes & kConfigurable) != 0; }
};

}  // namespace crankcase::lang
