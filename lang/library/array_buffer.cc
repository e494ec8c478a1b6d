// `ArrayBuffer`. Buffers neither resize nor detach.
#include "lang/library/array_buffer.h"

#include <algorithm>

#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/operators.h"

namespace crankcase::lang {

Value NewBuffer(Realm& realm, Value prototype, uint64_t byte_length) {
  if (byte_length > kMaxBufferBytes) ThrowRangeError(realm, "Array buffer allocation failed");
  realm.run().Spend(byte_length / sizeof(double));
  return realm.NewArrayBuffer(prototype, static_cast<uint32_t>(byte_length));
}

uint64_t GetByteLength(Realm& realm, Value buffer) { return realm.BufferBytes(buffer).size(); }

std::span<uint8_t> GetBufferRange(Realm& realm, Value buffer, uint64_t byte_offset,
                                  uint64_t byte_length) {
  CheckIntact(HasClass(realm, buffer, ObjectClass::kArrayBuffer));
  const std::span<uint8_t> bytes = realm.BufferBytes(buffer);
  CheckIntact(byte_offset + byte_length <= bytes.size());
  return bytes.subspan(byte_offset, byte_length);
}

Value RunArrayBuffer(Realm& realm, const BuiltinCall& call) {
  RequireNew(realm, call);
  const uint64_t byte_length = ToIndex(realm, call.argument(0));
  const Value options = call.argument(1);
  if (options.IsObject() && !GetProperty(realm, options, names::kMaxByteLength).IsUndefined()) {
    RefuseUnsupported(realm, "a resizable ArrayBuffer");
  }
  return NewBuffer(realm, GetInstancePrototype(realm, call), byte_length);
}

Value RunArrayBufferIsView(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(HasClass(realm, call.argument(0), ObjectClass::kTypedArray) ||
                        HasClass(realm, call.argument(0), ObjectClass::kDataView));
}

Value RunArrayBufferByteLength(Realm& realm, const BuiltinCall& call) {
  return IntegerToValue(
      GetByteLength(realm, RequireReceiver(realm, call, ObjectClass::kArrayBuffer)));
}

// `resizable` and `detached`.
Value RunArrayBufferFlag(Realm& realm, const BuiltinCall& call) {
  RequireReceiver(realm, call, ObjectClass::kArrayBuffer);
  return Value::Boolean(false);
}

Value RunArrayBufferSlice(Realm& realm, const BuiltinCall& call) {
  const Value buffer = RequireReceiver(realm, call, ObjectClass::kArrayBuffer);
  const IndexRange range = ToIndexRange(realm, call, 0, GetByteLength(realm, buffer));
  const Value length = IntegerToValue(range.size());
  const Value result =
      Construct(realm, GetSpeciesConstructor(realm, buffer, Builtin::kArrayBuffer), {&length, 1});
  if (!HasClass(realm, result, ObjectClass::kArrayBuffer) || SameValue(realm, result, buffer) ||
      GetByteLength(realm, result) < range.size()) {
    ThrowTypeError(realm, "The species constructor must return another, large enough ArrayBuffer");
  }
  realm.run().Spend(range.size() / sizeof(double));
  std::ranges::copy(GetBufferRange(realm, buffer, range.first, range.size()),
                    realm.BufferBytes(result).begin());
  return result;
}

}  // namespace crankcase::lang
