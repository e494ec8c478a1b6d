// The vocabulary in which the engine reports its inline caches. The rules that
// move between these states are in docs/inline-caches.md; the engine and the
// reference each implement them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace crankcase::lang {

inline constexpr size_t kMaxPolymorphism = 4;

enum class IcState : uint8_t {
  kUninitialized,
  kPremonomorphic,
  kMonomorphic,
  kPolymorphic,
  kMegamorphic,
  kGeneric,
  kAllocationSite,  // A call site that has seen only `Array`.
};

enum class MissCause : uint8_t {
  kNewMap,
  kDeprecated,
  kPrototype,  // The map was cached, and its handler no longer serves.
  kElementsKind,
  kKey,      // A keyed site met a key that is not a Smi.
  kElement,  // A cached handler could not reach the element, and the site's ElementFlags grew.
};

enum class HandlerKind : uint8_t {
  kNone,  // Nothing was cached.
  kSlow,  // Calls the generic operation, whatever the property is.
  kField,
  kConstant,
  kDictionary,  // A data property that is looked up on each access.
  kCell,        // A data property of the global object.
  kAccessor,
  kLength,  // Of an array, a string or a typed array.
  kAbsent,
  kTransition,  // Adds a property.
  kElement,
};

// The values that a store handler takes without a miss.
enum class AcceptedValues : uint8_t { kAny, kSmi, kNumber, kNotSmi, kOneFunction };

// What a keyed site has met beyond present elements: a set of the bits below.
using ElementFlags = uint8_t;
namespace element {
inline constexpr ElementFlags kOutOfBounds = 1;
inline constexpr ElementFlags kGrows = 2;
inline constexpr ElementFlags kHole = 4;
}  // namespace element

enum class OperandType : uint8_t { kNone, kSmi, kInt32, kNumber, kString, kGeneric };

struct BinaryState {
  OperandType left = OperandType::kNone;
  OperandType right = OperandType::kNone;
  OperandType result = OperandType::kNone;
  int32_t divisor = 0;  // For `%`: the one power of two seen so far, or 0.

  friend bool operator==(BinaryState, BinaryState) = default;
};

enum class CompareState : uint8_t { kNone, kSmi, kNumber, kString, kObject, kGeneric };

// A set of the bits below.
using TruthTypes = uint8_t;
namespace truth {
inline constexpr TruthTypes kUndefined = 1;
inline constexpr TruthTypes kBoolean = 2;
inline constexpr TruthTypes kNull = 4;
inline constexpr TruthTypes kSmi = 8;
inline constexpr TruthTypes kObject = 16;
inline constexpr TruthTypes kString = 32;
inline constexpr TruthTypes kHeapNumber = 64;
inline constexpr TruthTypes kSymbolOrBigInt = 128;
}  // namespace truth

// V8's letters: 0 . 1 P N G, and A for an allocation site.
char Letter(IcState state);
std::string_view NameOf(IcState state);
std::string_view NameOf(MissCause cause);
std::string_view NameOf(HandlerKind kind);
std::string_view NameOf(OperandType type);
std::string_view NameOf(CompareState state);
std::string NameOf(BinaryState state);               // "smi,number:number"
std::string NameOfElementFlags(ElementFlags flags);  // "{grows,hole}"
std::string NameOfTruth(TruthTypes types);           // "{null,object}"

}  // namespace crankcase::lang
