// A JavaScript value as shared code sees it: a primitive held directly, or a
// reference whose payload only its Realm understands.
#pragma once

#include <bit>
#include <cstdint>

namespace crankcase::lang {

enum class Type : uint8_t {
  kNumber,
  kUndefined,
  kNull,
  kBoolean,
  kUninitialized,  // Marks a variable's dead zone; never reaches user code.
  kSymbol,         // The payload is its PropertyKey's name id.
  // The rest are references.
  kString,
  kBigInt,
  kObject,
  kContext,  // Sits in registers and closures; never reaches user code.
};

// Eight bytes: a double, or a type and a payload inside a NaN.
class Value {
 public:
  constexpr Value() : Value(Type::kUndefined, 0) {}

  static constexpr Value Undefined() { return {}; }
  static constexpr Value Null() { return {Type::kNull, 0}; }
  static constexpr Value Boolean(bool value) { return {Type::kBoolean, value ? 1U : 0U}; }
  static constexpr Value Uninitialized() { return {Type::kUninitialized, 0}; }
  static constexpr Value Symbol(uint32_t name_id) { return {Type::kSymbol, name_id}; }
  // Every NaN becomes the same one.
  static constexpr Value Number(double value) {
    return Value(value == value ? std::bit_cast<uint64_t>(value) : kNaNBits);
  }
  // `payload` is below 2^48: a pointer or a handle.
  static constexpr Value Reference(Type type, uint64_t payload) { return {type, payload}; }

  constexpr Type type() const {
    return IsNumber() ? Type::kNumber : static_cast<Type>((bits_ - kBoxBase) >> kPayloadBits);
  }
  constexpr bool IsNumber() const { return bits_ < Box(Type::kUndefined); }
  constexpr bool IsUndefined() const { return Is(Type::kUndefined); }
  constexpr bool IsNull() const { return Is(Type::kNull); }
  constexpr bool IsNullish() const { return IsUndefined() || IsNull(); }
  constexpr bool IsBoolean() const { return Is(Type::kBoolean); }
  constexpr bool IsString() const { return Is(Type::kString); }
  constexpr bool IsUninitialized() const { return Is(Type::kUninitialized); }
  constexpr bool IsSymbol() const { return Is(Type::kSymbol); }
  constexpr bool IsBigInt() const { return Is(Type::kBigInt); }
  constexpr bool IsObject() const { return Is(Type::kObject); }
  constexpr bool IsContext() const { return Is(Type::kContext); }
  constexpr bool IsReference() const { return bits_ >= Box(Type::kString); }

  constexpr double number() const { return std::bit_cast<double>(bits_); }
  constexpr bool boolean() const { return payload() != 0; }
  constexpr uint64_t payload() const { return bits_ & kPayloadMask; }
  // Equal bits mean the same value. For references the converse need not hold.
  constexpr uint64_t bits() const { return bits_; }

 private:
  static constexpr int kPayloadBits = 48;
  static constexpr uint64_t kPayloadMask = (uint64_t{1} << kPayloadBits) - 1;
  static constexpr uint64_t kNaNBits = 0x7ff8'0000'0000'0000;
  static constexpr uint64_t kBoxBase = 0xfff0'0000'0000'0000;

  static constexpr uint64_t Box(Type type) {
    return kBoxBase + (static_cast<uint64_t>(type) << kPayloadBits);
  }
  constexpr Value(Type type, uint64_t payload) : bits_(Box(type) | payload) {}
  constexpr explicit Value(uint64_t bits) : bits_(bits) {}
  constexpr bool Is(Type type) const {
    return (bits_ >> kPayloadBits) == (Box(type) >> kPayloadBits);
  }

  uint64_t bits_;
};

}  // namespace crankcase::lang
