// The members of `%TypedArray%.prototype` that do not share their body with arrays.
#include <algorithm>
#include <array>
#include <cstring>

#include "lang/library/array_iteration.h"
#include "lang/library/array_like.h"
#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/library/typed_array.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/exotic.h"

namespace crankcase::lang {
namespace {

Value CreateResult(Realm& realm, const BuiltinCall& call, uint64_t length) {
  return CreateSpeciesTypedArray(realm, call.receiver, std::array{IntegerToValue(length)});
}

Value Reverse(Realm& realm, Value array) {
  const TypedView view = realm.ViewOf(array);
  realm.run().Spend(view.length);
  const size_t size = ElementSize(view.type);
  const std::span<uint8_t> bytes = GetViewBytes(realm, view);
  for (size_t i = 0; i < view.length / 2; ++i) {
    std::ranges::swap_ranges(bytes.subspan(i * size, size),
                             bytes.subspan((view.length - 1 - i) * size, size));
  }
  return array;
}

}  // namespace

Value RunTypedArrayBuffer(Realm& realm, const BuiltinCall& call) {
  return GetReceiverView(realm, call).buffer;
}

Value RunTypedArrayByteLength(Realm& realm, const BuiltinCall& call) {
  const TypedView view = GetReceiverView(realm, call);
  return Value::Number(view.length * ElementSize(view.type));
}

Value RunTypedArrayByteOffset(Realm& realm, const BuiltinCall& call) {
  return Value::Number(GetReceiverView(realm, call).byte_offset);
}

Value RunTypedArrayLength(Realm& realm, const BuiltinCall& call) {
  return Value::Number(GetReceiverView(realm, call).length);
}

Value RunTypedArrayToStringTag(Realm& realm, const BuiltinCall& call) {
  if (!HasClass(realm, call.receiver, ObjectClass::kTypedArray)) return {};
  return NewUtf8String(realm, Info(ConstructorFor(realm.ViewOf(call.receiver).type)).name);
}

Value RunTypedArrayCopyWithin(Realm& realm, const BuiltinCall& call) {
  const TypedView view = GetReceiverView(realm, call);
  const uint64_t target_index = ToRelativeIndex(realm, call.argument(0), view.length, 0);
  IndexRange range = ToIndexRange(realm, call, 1, view.length);
  range.end = range.first + std::min(range.size(), view.length - target_index);
  CopyTypedElements(realm, GetSubview(view, range),
                    GetSubview(view, {.first = target_index, .end = view.length}));
  return call.receiver;
}

Value RunTypedArrayFill(Realm& realm, const BuiltinCall& call) {
  const TypedView view = GetReceiverView(realm, call);
  const uint64_t bits =
      EncodeElement(realm, view.type, ConvertForElement(realm, view.type, call.argument(0)));
  const IndexRange range = ToIndexRange(realm, call, 1, view.length);
  realm.run().Spend(range.size());
  const size_t size = ElementSize(view.type);
  const std::span<uint8_t> bytes = GetViewBytes(realm, GetSubview(view, range));
  for (size_t i = 0; i < bytes.size(); i += size) std::memcpy(&bytes[i], &bits, size);
  return call.receiver;
}

Value RunTypedArrayFilter(Realm& realm, const BuiltinCall& call) {
  const TypedView view = GetReceiverView(realm, call);
  RequireCallable(realm, call.argument(0));
  const Value kept = RunArrayIteration(realm, {.id = Builtin::kArrayFilter,
                                               .object = call.receiver,
                                               .callback = call.argument(0),
                                               .this_argument = call.argument(1),
                                               .length = view.length,
                                               .result = NewArray(realm)});
  const uint32_t length = realm.ArrayLength(kept);
  const Value result = CreateResult(realm, call, length);
  CopyFromArrayLike(realm, kept, GetSubview(realm.ViewOf(result), {.first = 0, .end = length}));
  return result;
}

Value RunTypedArrayMap(Realm& realm, const BuiltinCall& call) {
  const TypedView view = GetReceiverView(realm, call);
  RequireCallable(realm, call.argument(0));
  // Defining an element of a typed array is the same as assigning it.
  return RunArrayIteration(realm, {.id = Builtin::kArrayMap,
                                   .object = call.receiver,
                                   .callback = call.argument(0),
                                   .this_argument = call.argument(1),
                                   .length = view.length,
                                   .result = CreateResult(realm, call, view.length),
                                   .is_result_private = false});
}

Value RunTypedArrayReverse(Realm& realm, const BuiltinCall& call) {
  return Reverse(realm, GetArrayReceiver(realm, call));
}

Value RunTypedArrayToReversed(Realm& realm, const BuiltinCall& call) {
  return Reverse(realm, CloneTypedArray(realm, GetReceiverView(realm, call)));
}

Value RunTypedArraySet(Realm& realm, const BuiltinCall& call) {
  const TypedView view = GetReceiverView(realm, call);
  const double offset = ToInteger(realm, call.argument(1));
  if (offset < 0) ThrowRangeError(realm, "offset is out of bounds");
  const Value source = ToObject(realm, call.argument(0));
  const bool is_typed = realm.ClassOf(source) == ObjectClass::kTypedArray;
  const uint64_t length = is_typed ? realm.ViewOf(source).length : LengthOf(realm, source);
  if (offset + static_cast<double>(length) > view.length) {
    ThrowRangeError(realm, "offset is out of bounds");
  }
  const auto first = static_cast<uint64_t>(offset);
  const TypedView target = GetSubview(view, {.first = first, .end = first + length});
  if (is_typed) {
    CopyTypedElements(realm, realm.ViewOf(source), target);
  } else {
    CopyFromArrayLike(realm, source, target);
  }
  return {};
}

Value RunTypedArraySlice(Realm& realm, const BuiltinCall& call) {
  const TypedView view = GetReceiverView(realm, call);
  const TypedView source = GetSubview(view, ToIndexRange(realm, call, 0, view.length));
  const Value result = CreateResult(realm, call, source.length);
  const TypedView target = realm.ViewOf(result);
  realm.run().Spend(source.length);
  // The copy is in ascending order even where a species constructor made the two overlap.
  if (source.type == target.type) {
    const std::span<const uint8_t> source_bytes = GetViewBytes(realm, source);
    const std::span<uint8_t> target_bytes = GetViewBytes(realm, target);
    for (size_t i = 0; i < source_bytes.size(); ++i) target_bytes[i] = source_bytes[i];
    return result;
  }
  for (uint32_t i = 0; i < source.length; ++i) {
    const HandleScope scope(realm);
    StoreTypedElement(realm, target, i, LoadTypedElement(realm, source, i));
  }
  return result;
}

Value RunTypedArraySubarray(Realm& realm, const BuiltinCall& call) {
  const TypedView view = GetReceiverView(realm, call);
  const TypedView part = GetSubview(view, ToIndexRange(realm, call, 0, view.length));
  return CreateSpeciesTypedArray(
      realm, call.receiver,
      std::array{part.buffer, Value::Number(part.byte_offset), Value::Number(part.length)});
}

Value RunTypedArrayWith(Realm& realm, const BuiltinCall& call) {
  const TypedView view = GetReceiverView(realm, call);
  const std::optional<uint64_t> index = ToElementIndex(realm, call.argument(0), view.length);
  const Value value = ConvertForElement(realm, view.type, call.argument(1));
  if (!index) ThrowRangeError(realm, "Invalid typed array index");
  const Value result = CloneTypedArray(realm, view);
  StoreTypedElement(realm, realm.ViewOf(result), *index, value);
  return result;
}

}  // namespace crankcase::lang
