// Objects at fixed addresses, the same in every heap, which emitted code holds as constants.
#pragma once

#include <cstdint>

#include "jit/heap/kinds.h"
#include "jit/heap/layout.h"
#include "jit/heap/spaces.h"
#include "jit/heap/tagged.h"
#include "lang/base/well_known_symbols.h"

namespace crankcase::jit::roots {

constexpr Tagged MapAt(uint32_t index) {
  return Tagged::Object(kMapSpace.start + (index * MapLayout::kSize));
}

// Each type that is not a JavaScript object has exactly one map.
constexpr Tagged MapOf(InstanceType type) { return MapAt(static_cast<uint32_t>(type)); }

inline constexpr Tagged kNameMap = MapOf(InstanceType::kName);
inline constexpr Tagged kFlatStringMap = MapOf(InstanceType::kFlatString);
inline constexpr Tagged kConsStringMap = MapOf(InstanceType::kConsString);
inline constexpr Tagged kHeapNumberMap = MapOf(InstanceType::kHeapNumber);
inline constexpr Tagged kBooleanMap = MapOf(InstanceType::kBoolean);
inline constexpr Tagged kUndefinedMap = MapOf(InstanceType::kUndefined);
inline constexpr Tagged kNullMap = MapOf(InstanceType::kNull);
inline constexpr Tagged kSymbolMap = MapOf(InstanceType::kSymbol);
inline constexpr Tagged kBigIntMap = MapOf(InstanceType::kBigInt);
inline constexpr Tagged kUninitializedMap = MapOf(InstanceType::kUninitialized);
inline constexpr Tagged kHoleMap = MapOf(InstanceType::kHole);
inline constexpr Tagged kDoubleBoxMap = MapOf(InstanceType::kDoubleBox);
inline constexpr Tagged kFixedArrayMap = MapOf(InstanceType::kFixedArray);
inline constexpr Tagged kDoubleArrayMap = MapOf(InstanceType::kDoubleArray);
inline constexpr Tagged kByteArrayMap = MapOf(InstanceType::kByteArray);
inline constexpr Tagged kDictionaryMap = MapOf(InstanceType::kDictionary);
inline constexpr Tagged kContextMap = MapOf(InstanceType::kContext);
inline constexpr Tagged kCellMap = MapOf(InstanceType::kCell);
inline constexpr Tagged kAllocationSiteMap = MapOf(InstanceType::kAllocationSite);
inline constexpr Tagged kMetaMap = MapOf(InstanceType::kMap);

// So a map word at or above kFirstObjectMap is a JavaScript object's, and one at or below
// kConsStringMap is a string's.
inline constexpr uint32_t kFirstObjectMapIndex = static_cast<uint32_t>(InstanceType::kFirstObject);
inline constexpr Tagged kFirstObjectMap = MapAt(kFirstObjectMapIndex);

// The initial map of arrays of a fast kind.
constexpr Tagged ArrayMap(ElementsKind kind) {
  return MapAt(kFirstObjectMapIndex + static_cast<uint32_t>(kind));
}

// Maps whose fields are all Tagged, so that they are never deprecated.
inline constexpr uint32_t kFirstTemplateIndex = kFirstObjectMapIndex + kFastElementsKindCount;
inline constexpr Tagged kClosureMap = MapAt(kFirstTemplateIndex);     // length, name, prototype
inline constexpr Tagged kMethodMap = MapAt(kFirstTemplateIndex + 1);  // length, name
inline constexpr Tagged kClosurePrototypeMap = MapAt(kFirstTemplateIndex + 2);  // constructor
inline constexpr Tagged kIteratorResultMap = MapAt(kFirstTemplateIndex + 3);    // value, done
inline constexpr uint32_t kFixedMapCount = kFirstTemplateIndex + 4;

// Oddballs are kOddballStride apart in this order, so true is false plus the stride, and one
// unsigned comparison tells "undefined or null" and "undefined, null or false".
inline constexpr uint32_t kOddballStride = HeapNumberLayout::kSize;
inline constexpr Tagged kUndefined = Tagged::Object(kPermanentSpace.start);
inline constexpr Tagged kNull = Tagged::FromBits(kUndefined.bits() + kOddballStride);
inline constexpr Tagged kFalse = Tagged::FromBits(kNull.bits() + kOddballStride);
inline constexpr Tagged kTrue = Tagged::FromBits(kFalse.bits() + kOddballStride);
inline constexpr Tagged kHole = Tagged::FromBits(kTrue.bits() + kOddballStride);
inline constexpr Tagged kUninitialized = Tagged::FromBits(kHole.bits() + kOddballStride);
inline constexpr Tagged kNan =
    Tagged::FromBits(kUninitialized.bits() + kOddballStride);  // One NaN of many.
inline constexpr Tagged kEmptyFixedArray = Tagged::FromBits(kNan.bits() + HeapNumberLayout::kSize);

// The only BigInt of its value.
inline constexpr Tagged kZeroBigInt =
    Tagged::FromBits(kEmptyFixedArray.bits() + FixedArrayLayout::kData);
// A fixed array of one element. It carries new.target from a construction to the GetNewTarget that
// starts the callee, and holds undefined at all other times.
inline constexpr Tagged kNewTargetCell =
    Tagged::FromBits(kZeroBigInt.bits() + FixedArrayLayout::kData);
// A fixed array of the names of one code unit below kCharacterCount.
inline constexpr uint32_t kCharacterCount = 256;
inline constexpr Tagged kCharacters =
    Tagged::FromBits(kNewTargetCell.bits() + FixedArrayLayout::OffsetOf(1));

// The initial prototypes that fixed maps refer to, and the global object.
inline constexpr Tagged kObjectPrototype =
    Tagged::FromBits(kCharacters.bits() + FixedArrayLayout::OffsetOf(kCharacterCount));
inline constexpr Tagged kArrayPrototype =
    Tagged::FromBits(kObjectPrototype.bits() + ObjectLayout::kHeaderSize);
inline constexpr Tagged kFunctionPrototype =
    Tagged::FromBits(kArrayPrototype.bits() + ArrayLayout::kSize);
inline constexpr Tagged kGlobalObject =
    Tagged::FromBits(kFunctionPrototype.bits() + FunctionLayout::kSize);

inline constexpr Tagged kEmptyString = Tagged::Object(kNameSpace.start);
// The well-known symbols follow it.
inline constexpr uint32_t kSymbolStride = 16;
constexpr Tagged GetSymbol(lang::WellKnownSymbol symbol) {
  return Tagged::FromBits(kEmptyString.bits() +
                          ((static_cast<uint32_t>(symbol) + 1) * kSymbolStride));
}

// The record of every builtin and bound function. The runtime fills it in.
inline constexpr Address kNativeRecord = kRecordSpace.start;

// A raw word: 0 while the initial Array and Object prototypes have no elements and keep their own
// prototypes, so that a hole in an array that inherits directly from either reads as undefined, and
// a store to it meets no setter.
inline constexpr Address kPrototypeElementsTouched = kDataStart + 8;

// A raw word: 0 while no object has had a read-only or accessor element (a String wrapper's own
// characters aside) and no wrapper, typed array or proxy has become a prototype. Until then no
// store to a missing element needs to look at the prototype chain.
inline constexpr Address kElementStoresIntercepted = kDataStart + 12;

constexpr Tagged Boolean(bool value) { return value ? kTrue : kFalse; }

}  // namespace crankcase::jit::roots
