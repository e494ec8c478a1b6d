// `DataView`.
#include "lang/library/data_view.h"

#include <bit>
#include <climits>
#include <cstring>

#include "lang/library/array_buffer.h"
#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/exotic.h"

namespace crankcase::lang {
namespace {

Value GetReceiverSlot(Realm& realm, const BuiltinCall& call, int slot) {
  return realm.InternalSlot(RequireReceiver(realm, call, ObjectClass::kDataView), slot);
}

// Reverses the low `size` bytes of `bits`.
uint64_t SwapBytes(uint64_t bits, size_t size) {
  return std::byteswap(bits) >> (CHAR_BIT * (sizeof bits - size));
}

}  // namespace

Value RunDataView(Realm& realm, const BuiltinCall& call) {
  RequireNew(realm, call);
  const Value buffer = call.argument(0);
  if (!HasClass(realm, buffer, ObjectClass::kArrayBuffer)) {
    ThrowTypeError(realm, "First argument to DataView constructor must be an ArrayBuffer");
  }
  const uint64_t offset = ToIndex(realm, call.argument(1));
  if (offset > GetByteLength(realm, buffer)) {
    ThrowRangeError(realm, "The start offset is outside the bounds of the buffer");
  }
  const uint64_t max_length = GetByteLength(realm, buffer) - offset;
  const uint64_t length =
      call.argument(2).IsUndefined() ? max_length : ToIndex(realm, call.argument(2));
  if (length > max_length) ThrowRangeError(realm, "Invalid DataView length");
  const Value view = realm.NewObject(ObjectClass::kDataView, GetInstancePrototype(realm, call));
  realm.SetInternalSlot(view, kDataViewBufferSlot, buffer);
  realm.SetInternalSlot(view, kDataViewByteOffsetSlot, IntegerToValue(offset));
  realm.SetInternalSlot(view, kDataViewByteLengthSlot, IntegerToValue(length));
  return view;
}

Value RunDataViewBuffer(Realm& realm, const BuiltinCall& call) {
  return GetReceiverSlot(realm, call, kDataViewBufferSlot);
}

Value RunDataViewByteLength(Realm& realm, const BuiltinCall& call) {
  return GetReceiverSlot(realm, call, kDataViewByteLengthSlot);
}

Value RunDataViewByteOffset(Realm& realm, const BuiltinCall& call) {
  return GetReceiverSlot(realm, call, kDataViewByteOffsetSlot);
}

Value RunDataViewAccess(Realm& realm, const BuiltinCall& call) {
  const auto [type, is_store] = GetDataViewAccess(call.id).value_or(DataViewAccess());
  const Value buffer = RunDataViewBuffer(realm, call);
  const uint64_t index = ToIndex(realm, call.argument(0));
  uint64_t bits =
      is_store ? EncodeElement(realm, type, ConvertForElement(realm, type, call.argument(1))) : 0;
  const bool is_big_endian = !ToBoolean(realm, call.argument(is_store ? 2 : 1));
  const size_t size = ElementSize(type);
  if (index + size > ToStoredInteger(RunDataViewByteLength(realm, call))) {
    ThrowRangeError(realm, "Offset is outside the bounds of the DataView");
  }
  const uint64_t offset = ToStoredInteger(RunDataViewByteOffset(realm, call)) + index;
  uint8_t* address = GetBufferRange(realm, buffer, offset, size).data();
  if (!is_store) std::memcpy(&bits, address, size);
  if (is_big_endian) bits = SwapBytes(bits, size);
  if (!is_store) return DecodeElement(realm, type, bits);
  std::memcpy(address, &bits, size);
  return {};
}

}  // namespace crankcase::lang
