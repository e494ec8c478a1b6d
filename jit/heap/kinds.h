// The small enumerations of the object model: instance types, elements kinds, field representations
// and property attributes, with their lattices.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "lang/base/typed_elements.h"
#include "lang/realm/object_class.h"

namespace crankcase::jit {

// Ordered so that strings, objects and callables are each one range.
enum class InstanceType : uint8_t {
  kName,  // An internalized flat string: two are equal only if they are identical.
  kFlatString,
  kConsString,
  kHeapNumber,
  kBoolean,
  kUndefined,
  kNull,
  kSymbol,  // Lies among the names, and serves as one.
  kBigInt,
  kUninitialized,  // In registers and contexts only.
  // Never a JavaScript value.
  kHole,
  kDoubleBox,
  kFixedArray,
  kDoubleArray,
  kByteArray,
  kDictionary,
  kContext,
  kCell,
  kAllocationSite,
  kMap,
  // JavaScript objects.
  kObject,
  kArray,
  kArguments,
  kError,
  kWrapper,
  kArrayBuffer,
  kTypedArray,
  kGlobalObject,
// These and kProxy have SlottedLayout.
#define CRANKCASE_ROW(name, ...) k##name##Object,
  CRANKCASE_SLOTTED_CLASSES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
      kProxy,
  kCallableProxy,
  kBoundFunction,
  kBuiltinFunction,
  kClosure,

  kLastString = kConsString,
  kFirstObject = kObject,
  kFirstCallable = kCallableProxy,
};

constexpr bool IsStringType(InstanceType type) { return type <= InstanceType::kLastString; }
constexpr bool IsObjectType(InstanceType type) { return type >= InstanceType::kFirstObject; }
constexpr bool IsNameType(InstanceType type) {
  return type == InstanceType::kName || type == InstanceType::kSymbol;
}
constexpr bool IsSlottedType(InstanceType type) {
  return type > InstanceType::kGlobalObject && type <= InstanceType::kProxy;
}
constexpr bool IsProxyType(InstanceType type) {
  return type == InstanceType::kProxy || type == InstanceType::kCallableProxy;
}
constexpr bool IsCallableType(InstanceType type) { return type >= InstanceType::kFirstCallable; }

// Arrays move through the six fast kinds; other objects start at kHoley. A fast store holds holes
// from the array's length up to its capacity, and all its elements are plain writable data.
enum class ElementsKind : uint8_t {
  kPackedSmi,
  kHoleySmi,
  kPackedDouble,
  kHoleyDouble,
  kPacked,
  kHoley,
  // Sparse, with attributes or accessors, non-extensible, or of a String wrapper.
  kDictionary,
  // Of an arguments object whose elements alias parameters. Stored as kHoley is.
  kMappedArguments,
  CRANKCASE_ELEMENT_TYPES(CRANKCASE_ELEMENT_ENUMERATOR)
};

inline constexpr int kFastElementsKindCount = 6;

constexpr bool IsFastKind(ElementsKind kind) { return kind <= ElementsKind::kHoley; }
constexpr bool IsTypedKind(ElementsKind kind) { return kind >= ElementsKind::kInt8; }
// Emitted code leaves the elements of the other typed kinds to the runtime.
constexpr bool IsTypedNumberKind(ElementsKind kind) {
  return IsTypedKind(kind) && kind <= ElementsKind::kFloat64;
}
constexpr bool IsSmiKind(ElementsKind kind) { return kind <= ElementsKind::kHoleySmi; }
constexpr bool IsDoubleKind(ElementsKind kind) {
  return kind == ElementsKind::kPackedDouble || kind == ElementsKind::kHoleyDouble;
}
constexpr bool IsHoleyKind(ElementsKind kind) {
  return IsFastKind(kind) && (static_cast<uint8_t>(kind) & 1U) != 0;
}

// How the host treats an object's store. Aliasing is left to lang/.
constexpr ElementsKind StorageKind(ElementsKind kind) {
  return kind == ElementsKind::kMappedArguments ? ElementsKind::kHoley : kind;
}

// These two take fast kinds only.
constexpr ElementsKind ToHoleyKind(ElementsKind kind) {
  return static_cast<ElementsKind>(static_cast<uint8_t>(kind) | 1U);
}
constexpr ElementsKind JoinKinds(ElementsKind a, ElementsKind b) {
  return IsHoleyKind(a) || IsHoleyKind(b) ? ToHoleyKind(std::max(a, b)) : std::max(a, b);
}

// log2 of the size of one element, for fast and typed kinds.
constexpr int ElementShift(ElementsKind kind) {
  constexpr std::array kSizes = {CRANKCASE_ELEMENT_TYPES(CRANKCASE_ELEMENT_SIZE)};
  if (!IsTypedKind(kind)) return IsDoubleKind(kind) ? 3 : 2;
  return std::countr_zero(
      kSizes[static_cast<size_t>(kind) - static_cast<size_t>(ElementsKind::kInt8)]);
}

// Smi < Double < Tagged and HeapObject < Tagged. A Double field points to a box that it alone owns:
// stores write into the box, and loads make a canonical number from it. A HeapObject field takes
// anything but a Smi.
enum class FieldRepresentation : uint8_t { kSmi, kDouble, kHeapObject, kTagged };

constexpr FieldRepresentation JoinRepresentations(FieldRepresentation a, FieldRepresentation b) {
  if (a == b) return a;
  return std::max(a, b) == FieldRepresentation::kDouble ? FieldRepresentation::kDouble
                                                        : FieldRepresentation::kTagged;
}

// An accessor is never writable.
struct PropertyFlags {
  bool writable = true;
  bool enumerable = true;
  bool configurable = true;

  friend constexpr bool operator==(PropertyFlags, PropertyFlags) = default;
};

std::string_view NameOf(ElementsKind kind);
std::string_view NameOf(FieldRepresentation representation);

}  // namespace crankcase::jit
