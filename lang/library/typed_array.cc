// The constructors of typed arrays, with `from` and `of`.
#include "lang/library/typed_array.h"

#include <array>
#include <cstring>
#include <vector>

#include "lang/library/array_buffer.h"
#include "lang/library/array_like.h"
#include "lang/library/bodies.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/exotic.h"

namespace crankcase::lang {
namespace {

void RequireSameContentType(Realm& realm, ElementType left, ElementType right) {
  if (HoldsBigInts(left) != HoldsBigInts(right)) {
    ThrowTypeError(realm, "Cannot mix BigInt and other types, use explicit conversions");
  }
}

// A view of a new buffer.
TypedView AllocateView(Realm& realm, ElementType type, uint64_t length) {
  const Value prototype = realm.GetBuiltin(Builtin::kArrayBufferPrototype);
  return {.buffer = NewBuffer(realm, prototype, length * ElementSize(type)),
          .type = type,
          .length = static_cast<uint32_t>(length)};
}

TypedView CreateViewOfBuffer(Realm& realm, ElementType type, const BuiltinCall& call) {
  const uint64_t size = ElementSize(type);
  const uint64_t offset = ToIndex(realm, call.argument(1));
  if (offset % size != 0) {
    ThrowRangeError(realm, "The offset is not a multiple of the element size");
  }
  const uint64_t byte_length = GetByteLength(realm, call.argument(0));
  const uint64_t end = call.argument(2).IsUndefined()
                           ? byte_length
                           : offset + (ToIndex(realm, call.argument(2)) * size);
  if (offset > end || end > byte_length || end % size != 0) {
    ThrowRangeError(realm, "The typed array does not fit its buffer");
  }
  return {.buffer = call.argument(0),
          .type = type,
          .byte_offset = static_cast<uint32_t>(offset),
          .length = static_cast<uint32_t>((end - offset) / size)};
}

// Whether iterating over `source` with `method`, and converting its elements, runs no user code.
bool IsArrayOfPrimitives(Realm& realm, Value source, Value method) {
  if (!HasClass(realm, source, ObjectClass::kArray) ||
      !IsBuiltin(realm, method, Builtin::kArrayValues)) {
    return false;
  }
  const std::optional<Property> next =
      realm.GetOwn(realm.GetBuiltin(Builtin::kArrayIteratorPrototype), names::kNext);
  if (!next || next->is_accessor() || !IsBuiltin(realm, next->value, Builtin::kArrayIteratorNext)) {
    return false;
  }
  const uint32_t length = realm.ArrayLength(source);
  for (uint32_t i = 0; i < length; ++i) {
    const HandleScope scope(realm);
    realm.run().Spend(1);
    const std::optional<Value> element = realm.TryGetElement(source, i);
    if (!element || element->IsObject()) return false;
  }
  return true;
}

TypedView CreateViewFromObject(Realm& realm, ElementType type, Value source) {
  if (realm.ClassOf(source) == ObjectClass::kTypedArray) {
    const TypedView source_view = realm.ViewOf(source);
    const TypedView view = AllocateView(realm, type, source_view.length);
    CopyTypedElements(realm, source_view, view);
    return view;
  }
  const Value method = GetMethod(realm, source, symbols::kIterator);
  if (!method.IsUndefined() && !IsArrayOfPrimitives(realm, source, method)) {
    source = IterableToArray(realm, source, method);
  }
  const TypedView view = AllocateView(realm, type, LengthOf(realm, source));
  CopyFromArrayLike(realm, source, view);
  return view;
}

// The language's TypedArrayCreate.
Value CreateTypedArray(Realm& realm, Value constructor, std::span<const Value> arguments) {
  const Value result = Construct(realm, constructor, arguments);
  if (!HasClass(realm, result, ObjectClass::kTypedArray)) {
    ThrowTypeError(realm, DescribeValue(realm, result) + " is not a typed array");
  }
  if (arguments.size() == 1 && realm.ViewOf(result).length < arguments[0].number()) {
    ThrowTypeError(realm, "Derived TypedArray constructor created an array which was too small");
  }
  return result;
}

}  // namespace

TypedView GetReceiverView(Realm& realm, const BuiltinCall& call) {
  return realm.ViewOf(RequireReceiver(realm, call, ObjectClass::kTypedArray));
}

TypedView GetSubview(const TypedView& view, IndexRange range) {
  const uint64_t byte_offset = view.byte_offset + (range.first * ElementSize(view.type));
  return {.buffer = view.buffer,
          .type = view.type,
          .byte_offset = static_cast<uint32_t>(byte_offset),
          .length = static_cast<uint32_t>(range.size())};
}

std::span<uint8_t> GetViewBytes(Realm& realm, const TypedView& view) {
  return GetBufferRange(realm, view.buffer, view.byte_offset,
                        uint64_t{view.length} * ElementSize(view.type));
}

Value CloneTypedArray(Realm& realm, const TypedView& view) {
  const TypedView copy = AllocateView(realm, view.type, view.length);
  CopyTypedElements(realm, view, copy);
  return realm.NewTypedArray(realm.GetBuiltin(PrototypeFor(ConstructorFor(view.type))), copy);
}

Value CreateSpeciesTypedArray(Realm& realm, Value original, std::span<const Value> arguments) {
  const ElementType type = realm.ViewOf(original).type;
  const Value constructor = GetSpeciesConstructor(realm, original, ConstructorFor(type));
  const Value result = CreateTypedArray(realm, constructor, arguments);
  RequireSameContentType(realm, type, realm.ViewOf(result).type);
  return result;
}

void CopyTypedElements(Realm& realm, const TypedView& source, const TypedView& target) {
  RequireSameContentType(realm, source.type, target.type);
  if (source.length == 0) return;
  realm.run().Spend(source.length);
  const std::span<const uint8_t> source_bytes = GetViewBytes(realm, source);
  // Between the two BigInt types the conversion keeps the bits too.
  if (source.type == target.type || HoldsBigInts(source.type)) {
    const TypedView destination = GetSubview(target, {.first = 0, .end = source.length});
    std::memmove(GetViewBytes(realm, destination).data(), source_bytes.data(), source_bytes.size());
    return;
  }
  const std::vector<uint8_t> copy(source_bytes.begin(), source_bytes.end());
  const size_t size = ElementSize(source.type);
  for (uint32_t i = 0; i < source.length; ++i) {
    uint64_t bits = 0;
    std::memcpy(&bits, &copy[i * size], size);
    StoreTypedElement(realm, target, i, DecodeElement(realm, source.type, bits));
  }
}

void CopyFromArrayLike(Realm& realm, Value source, const TypedView& target) {
  realm.run().Spend(target.length);
  for (uint32_t i = 0; i < target.length; ++i) {
    const HandleScope scope(realm);
    StoreTypedElement(realm, target, i,
                      ConvertForElement(realm, target.type, GetElement(realm, source, i)));
  }
}

Value RunTypedArray(Realm& realm, const BuiltinCall& call) {
  ThrowTypeError(realm, "Abstract class TypedArray not directly constructable");
}

Value RunConstructTypedArray(Realm& realm, const BuiltinCall& call) {
  RequireNew(realm, call);
  const ElementType type = ElementTypeOf(call.id);
  const Value source = call.argument(0);
  const uint64_t length = source.IsObject() ? 0 : ToIndex(realm, source);
  const Value prototype = GetInstancePrototype(realm, call);
  if (!source.IsObject()) return realm.NewTypedArray(prototype, AllocateView(realm, type, length));
  return realm.NewTypedArray(prototype, realm.ClassOf(source) == ObjectClass::kArrayBuffer
                                            ? CreateViewOfBuffer(realm, type, call)
                                            : CreateViewFromObject(realm, type, source));
}

Value RunTypedArrayFrom(Realm& realm, const BuiltinCall& call) {
  if (!IsConstructor(realm, call.receiver)) ThrowBadReceiver(realm, call);
  const Value mapper = call.argument(1);
  if (!mapper.IsUndefined()) RequireCallable(realm, mapper);
  const Value method = GetMethod(realm, call.argument(0), symbols::kIterator);
  const Value source = method.IsUndefined() ? ToObject(realm, call.argument(0))
                                            : IterableToArray(realm, call.argument(0), method);
  const uint64_t length = LengthOf(realm, source);
  const Value result = CreateTypedArray(realm, call.receiver, std::array{IntegerToValue(length)});
  realm.run().Spend(length);
  for (uint64_t index = 0; index < length; ++index) {
    const HandleScope scope(realm);
    Value element = GetElement(realm, source, index);
    if (!mapper.IsUndefined()) {
      element = Call(realm, mapper, call.argument(2), std::array{element, IntegerToValue(index)});
    }
    SetElement(realm, result, index, element);
  }
  return result;
}

Value RunTypedArrayOf(Realm& realm, const BuiltinCall& call) {
  const Value result =
      CreateTypedArray(realm, call.receiver, std::array{IntegerToValue(call.arguments.size())});
  uint64_t index = 0;
  for (const Value element : call.arguments) SetElement(realm, result, index++, element);
  return result;
}

}  // namespace crankcase::lang
