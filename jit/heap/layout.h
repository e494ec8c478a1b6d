// The layout of every heap object, as byte offsets from its untagged address. Emitted code reaches
// a field at [tagged + offset - kHeapObjectTag]. Fields are tagged unless noted.
#pragma once

#include <cstdint>

#include "jit/heap/kinds.h"
#include "jit/heap/tagged.h"

namespace crankcase::jit {

inline constexpr int32_t kMapOffset = 0;

// What emitted code may read of a map. The rest is in the host's Map.
struct MapLayout {
  static constexpr int32_t kInstanceType = 4;  // Byte.
  static constexpr int32_t kElementsKind = 5;  // Byte.
  static constexpr int32_t kDeprecated = 6;    // Byte, 0 or 1.
  static constexpr int32_t kIsDictionary = 7;  // Byte, 0 or 1: named properties are not fast.
  static constexpr int32_t kInstanceSize = 8;  // Raw bytes; 0 if it varies.
  static constexpr int32_t kPrototype = 12;    // For primitives, their wrapper's prototype.
  static constexpr int32_t kTypeOf = 16;       // The name that `typeof` gives.
  static constexpr int32_t kConstant = 20;     // Constant or getter of the last descriptor.
  static constexpr int32_t kSetter = 24;
  static constexpr uint32_t kTaggedCount = 4;  // From kPrototype on.
  static constexpr int32_t kSize = 32;
};

// Also the layout of a double field's box, and of oddballs, where the value is their ToNumber.
struct HeapNumberLayout {
  static constexpr int32_t kValue = 4;  // Raw double.
  static constexpr int32_t kSize = 12;
};

// kName and kFlatString hold UTF-16 code units, padded to a word. A flattened cons string has the
// flat result first and the empty string second. Every empty string is roots::kEmptyString.
struct StringLayout {
  static constexpr int32_t kLength = 4;  // Smi.
  static constexpr int32_t kChars = 8;
  static constexpr int32_t kFirst = 8;
  static constexpr int32_t kSecond = 12;
  static constexpr int32_t kConsSize = 16;
  // Shorter concatenations are copied. Emitted code may make shorter cons strings all the same.
  static constexpr uint32_t kMinConsLength = 13;

  static constexpr uint32_t FlatSize(uint32_t length) { return (kChars + (2 * length) + 3) & ~3U; }
};

// kFixedArray, kDoubleArray, kByteArray and kBigInt (padded to a word), kDictionary and kContext.
// roots::kEmptyFixedArray is the empty store of all six fast kinds.
struct FixedArrayLayout {
  static constexpr int32_t kLength = 4;  // Smi: the capacity, in elements.
  static constexpr int32_t kData = 8;

  static constexpr int32_t OffsetOf(uint32_t index) {
    return kData + (static_cast<int32_t>(index) * kWordSize);
  }
  static constexpr int32_t DoubleOffsetOf(uint32_t index) {
    return kData + (static_cast<int32_t>(index) * 8);
  }
};

// A double element is a hole if its upper word is kHoleNanUpper. Arithmetic never makes that NaN,
// but a float typed array can hold it, so NaNs are made canonical on their way into double
// elements. Stores to float typed arrays write the canonical NaN too.
inline constexpr uint32_t kHoleNanUpper = 0x7FFF'FFFF;
inline constexpr uint64_t kHoleNanBits = 0x7FFF'FFFF'FFFF'FFFF;
inline constexpr uint64_t kCanonicalNanBits = 0x7FF8'0000'0000'0000;
inline constexpr uint32_t kCanonicalFloatNanBits = 0x7FC0'0000;

// A fixed array whose length counts the outer link. Slots start as undefined.
struct ContextLayout {
  static constexpr int32_t kOuter = FixedArrayLayout::kData;  // A context, or undefined.

  static constexpr int32_t SlotOffset(uint32_t index) {
    return FixedArrayLayout::OffsetOf(index + 1);
  }
  static constexpr int32_t SizeFor(uint32_t slots) { return SlotOffset(slots); }
};

// Every JavaScript object: this header, the header of its type, then in-object fields up to the
// map's instance size. Spare fields, in-object or not, hold undefined.
struct ObjectLayout {
  static constexpr int32_t kProperties = 4;  // Out-of-line fields, or a dictionary.
  static constexpr int32_t kElements = 8;
  static constexpr int32_t kHeaderSize = 12;
  // The out-of-line store grows by this many fields, so its capacity follows from the map.
  static constexpr uint32_t kPropertiesGrowth = 3;
  static constexpr uint32_t kDefaultInObjectFields = 4;
  static constexpr uint32_t kMaxInObjectFields = 16;
};

// `length` is no descriptor. Arrays have no in-object fields.
struct ArrayLayout {
  static constexpr int32_t kLength = 12;  // A Smi, unless the elements are a dictionary.
  static constexpr int32_t kSite = 16;    // The allocation site to tell of transitions, or Smi 0.
  static constexpr int32_t kSize = 20;
};

// All callable types. A call jumps through the record whatever the type: all but closures have
// roots::kNativeRecord. `length` and `name` are ordinary Tagged in-object fields.
struct FunctionLayout {
  static constexpr int32_t kRecord = 12;   // A word-aligned raw address, which passes for a Smi.
  static constexpr int32_t kContext = 16;  // Bound function or proxy: a fixed array of its slots.
  static constexpr int32_t kId = 20;       // Smi: the function's id, or the builtin's.
  // The map for `new`, or roots::kHoleMap. It is valid only while its MapLayout::kPrototype equals
  // the word at kPrototype here. It has no descriptors, so it is never deprecated.
  static constexpr int32_t kInitialMap = 24;
  static constexpr int32_t kHeaderSize = 28;
  static constexpr int32_t kLength = 28;
  static constexpr int32_t kName = 32;
  // In a constructor closure: the `prototype` property, or undefined once in dictionary mode.
  static constexpr int32_t kPrototype = 36;
  static constexpr int32_t kSize = 40;
};

// A fresh closure's `prototype` object, of roots::kClosurePrototypeMap.
struct ClosurePrototypeLayout {
  static constexpr int32_t kConstructor = ObjectLayout::kHeaderSize;
  static constexpr int32_t kSize =
      ObjectLayout::kHeaderSize + (ObjectLayout::kDefaultInObjectFields * kWordSize);
};

// `length`, Symbol.iterator and a sloppy function's `callee` are ordinary Tagged in-object fields.
struct ArgumentsLayout {
  // Both are undefined if unmapped. The mapping is a JavaScript array of context slots, with
  // undefined for an element that aliases none.
  static constexpr int32_t kContext = 12;
  static constexpr int32_t kMapping = 16;
  static constexpr int32_t kHeaderSize = 20;
  static constexpr int32_t kLength = 20;
  static constexpr int32_t kIterator = 24;
  static constexpr int32_t kCallee = 28;
  static constexpr int32_t kSize = 32;
};

// An object of roots::kIteratorResultMap.
struct IteratorResultLayout {
  static constexpr int32_t kValue = ObjectLayout::kHeaderSize;
  static constexpr int32_t kDone = kValue + kWordSize;
};

// The internal slots that lang::ObjectClass describes; spare ones hold undefined.
struct SlottedLayout {
  static constexpr int32_t SlotOffset(int index) {
    return ObjectLayout::kHeaderSize + (index * kWordSize);
  }
  static constexpr int32_t kSize = ObjectLayout::kHeaderSize + (3 * kWordSize);
};

struct WrapperLayout {
  static constexpr int32_t kValue = 12;
  static constexpr int32_t kSize = 16;
};

struct ArrayBufferLayout {
  static constexpr int32_t kBytes = 12;  // A byte array, which moves like any object.
  static constexpr int32_t kSize = 16;
};

// The elements are the buffer's byte array: element i is at
// FixedArrayLayout::kData + ((start + i) << ElementShift(kind)). These fields never change.
struct TypedArrayLayout {
  static constexpr int32_t kLength = ArrayLayout::kLength;  // Smi, in elements.
  static constexpr int32_t kStart = 16;                     // Smi, in elements.
  static constexpr int32_t kBuffer = 20;
  static constexpr int32_t kSize = 24;
};

// A load may use kValue unless it is the hole. A store may overwrite it if, besides, kStoreBlocked
// is 0. A dont-delete cell with a value never holds the hole again.
struct CellLayout {
  static constexpr int32_t kValue = 4;  // The hole while the global is absent or an accessor.
  static constexpr int32_t kAccessors = 8;
  // A Smi, not 0 if the global is read-only or not yet CellType::kMutable.
  static constexpr int32_t kStoreBlocked = 12;
  static constexpr int32_t kSize = 16;
};

struct AllocationSiteLayout {
  static constexpr int32_t kArrayMap = 4;  // The initial array map of the site's present kind.
  static constexpr int32_t kSize = 8;
};

// Where in-object fields begin.
constexpr int32_t HeaderSize(InstanceType type) {
  if (IsCallableType(type)) return FunctionLayout::kHeaderSize;
  if (IsSlottedType(type)) return SlottedLayout::kSize;
  switch (type) {
    case InstanceType::kArray:
      return ArrayLayout::kSize;
    case InstanceType::kArguments:
      return ArgumentsLayout::kHeaderSize;
    case InstanceType::kWrapper:
      return WrapperLayout::kSize;
    case InstanceType::kArrayBuffer:
      return ArrayBufferLayout::kSize;
    case InstanceType::kTypedArray:
      return TypedArrayLayout::kSize;
    default:
      return ObjectLayout::kHeaderSize;
  }
}

}  // namespace crankcase::jit
