// What the compiler knows of a value: the kinds that it may be, and for an int32 its range.
#pragma once

#include <cstdint>

#include "jit/hir/bit_set.h"

namespace crankcase::jit::hir {

enum class Kind : uint8_t {
  kSmi,
  kHeapNumber,
  kString,
  kBoolean,
  kUndefined,
  kNull,
  kFunction,  // Any callable object.
  kObject,    // Any other JavaScript object.
  kHole,
  kInternal,  // A map, context, cell, box or backing store.
  kSymbol,
  kBigInt,
  kUninitialized,  // The marker of a dead zone.
};

// The type of an untagged number is that of its tagged form.
using Type = BitSet<Kind, uint16_t>;

inline constexpr Type kSmiType = {Kind::kSmi};
inline constexpr Type kNumberType = {Kind::kSmi, Kind::kHeapNumber};
inline constexpr Type kStringType = {Kind::kString};
inline constexpr Type kBooleanType = {Kind::kBoolean};
inline constexpr Type kNullishType = {Kind::kUndefined, Kind::kNull};
inline constexpr Type kOddballType = kNullishType | kBooleanType;
inline constexpr Type kReceiverType = {Kind::kFunction, Kind::kObject};
inline constexpr Type kSymbolType = {Kind::kSymbol};
inline constexpr Type kBigIntType = {Kind::kBigInt};
inline constexpr Type kValueType =
    kNumberType | kStringType | kSymbolType | kBigIntType | kOddballType | kReceiverType;
inline constexpr Type kUninitializedType = {Kind::kUninitialized};
// What a variable may hold.
inline constexpr Type kVariableType = kValueType | kUninitializedType;
inline constexpr Type kHoleType = {Kind::kHole};
inline constexpr Type kInternalType = {Kind::kInternal};
inline constexpr Type kAnyType = kVariableType | kHoleType | kInternalType;

// Inclusive bounds on the 32 bits read as signed, also for a value with Flag::kUint32.
struct Range {
  int32_t low = INT32_MIN;
  int32_t high = INT32_MAX;

  constexpr bool Contains(int64_t value) const { return low <= value && value <= high; }
  constexpr bool Within(Range other) const { return other.low <= low && high <= other.high; }
  constexpr bool operator==(const Range&) const = default;
};

inline constexpr Range kSmiRange = {.low = -(1 << 30), .high = (1 << 30) - 1};

}  // namespace crankcase::jit::hir
