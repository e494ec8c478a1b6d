// The layout of a DataView and the meaning of its accessor methods, which the optimizer shares.
#pragma once

#include <optional>

#include "lang/realm/realm.h"

namespace crankcase::lang {

// The internal slots. None changes after construction.
inline constexpr int kDataViewBufferSlot = 0;
inline constexpr int kDataViewByteOffsetSlot = 1;
inline constexpr int kDataViewByteLengthSlot = 2;

struct DataViewAccess {
  ElementType type = ElementType::kUint8;
  bool is_store = false;
};

// Empty unless `id` is a method such as `getInt8` or `setFloat64`.
constexpr std::optional<DataViewAccess> GetDataViewAccess(Builtin id) {
  if (id < Builtin::kDataViewGetInt8 || id > Builtin::kDataViewSetBigUint64) return std::nullopt;
  // The rows are pairs in the order of ElementType, with none for kUint8Clamped.
  const int row = static_cast<int>(id) - static_cast<int>(Builtin::kDataViewGetInt8);
  const int type = (row / 2) + (id >= Builtin::kDataViewGetInt16 ? 1 : 0);
  return DataViewAccess{.type = static_cast<ElementType>(type), .is_store = row % 2 != 0};
}

}  // namespace crankcase::lang
