#include "lang/library/array_like.h"

#include <algorithm>

#include "lang/library/index_walk.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/iterators.h"
#include "lang/operations/properties.h"

namespace crankcase::lang {
namespace {

bool IsTypedArrayMethod(Builtin id) { return Info(id).owner == Builtin::kTypedArrayPrototype; }

}  // namespace

Value GetArrayReceiver(Realm& realm, const BuiltinCall& call) {
  return IsTypedArrayMethod(call.id) ? RequireReceiver(realm, call, ObjectClass::kTypedArray)
                                     : ToObject(realm, call.receiver);
}

ArrayLike GetArrayLike(Realm& realm, const BuiltinCall& call) {
  const Value object = GetArrayReceiver(realm, call);
  if (IsTypedArrayMethod(call.id)) return {.object = object, .length = realm.ViewOf(object).length};
  const bool is_array = realm.ClassOf(object) == ObjectClass::kArray;
  return {.object = object,
          .length = is_array ? realm.ArrayLength(object) : LengthOf(realm, object)};
}

Value GetElement(Realm& realm, Value object, uint64_t index) {
  return GetProperty(realm, object, KeyOfInteger(realm, index));
}

std::optional<Value> GetElementIfPresent(Realm& realm, Value object, uint64_t index) {
  const PropertyKey key = KeyOfInteger(realm, index);
  if (key.is_index()) {
    if (const std::optional<Value> element = realm.TryGetElement(object, key.index())) {
      return element;
    }
  }
  if (!HasProperty(realm, object, key)) return std::nullopt;
  return GetProperty(realm, object, key);
}

void SetElement(Realm& realm, Value object, uint64_t index, Value value) {
  SetProperty(realm, object, KeyOfInteger(realm, index), value, /*strict=*/true);
}

void DeleteElement(Realm& realm, Value object, uint64_t index) {
  DeleteProperty(realm, object, KeyOfInteger(realm, index), /*strict=*/true);
}

Value SetLength(Realm& realm, Value object, uint64_t length) {
  const bool is_unchanged = realm.ClassOf(object) == ObjectClass::kArray &&
                            realm.ArrayLength(object) == length && realm.IsLengthWritable(object);
  if (!is_unchanged) {
    SetProperty(realm, object, names::kLength, IntegerToValue(length), /*strict=*/true);
  }
  return IntegerToValue(length);
}

uint64_t AddToLength(Realm& realm, uint64_t length, uint64_t added_count) {
  if (length + added_count > kMaxSafeInteger) {
    ThrowTypeError(realm, "The length would exceed 2^53 - 1");
  }
  return length + added_count;
}

IndexRange GetSplicedRange(Realm& realm, const BuiltinCall& call, uint64_t length) {
  const uint64_t first = ToRelativeIndex(realm, call.argument(0), length, 0);
  const uint64_t count = call.arguments.size() == 1 ? length : ToLength(realm, call.argument(1));
  return {.first = first, .end = std::min(first + count, length)};
}

Value NewArrayOfLength(Realm& realm, double length) {
  const uint32_t checked_length = CheckArrayLength(realm, length);
  const Value array = NewArray(realm);
  if (checked_length != 0) realm.SetArrayLength(array, checked_length);
  return array;
}

Value IterableToArray(Realm& realm, Value iterable, std::optional<Value> method) {
  const IteratorRecord record = GetIterator(realm, iterable, method);
  const Value array = NewArray(realm);
  ForEachValue(realm, record, [&](Value value) { AppendElement(realm, array, value); });
  return array;
}

ResultArray CreateSpeciesArray(Realm& realm, Value original, uint64_t length) {
  const Value length_value = IntegerToValue(length);
  if (IsArray(realm, original)) {
    Value constructor = GetProperty(realm, original, names::kConstructor);
    if (constructor.IsObject()) {
      constructor = GetSpecies(realm, constructor);
      if (constructor.IsNull()) constructor = Value::Undefined();
    }
    if (!constructor.IsUndefined() && !IsBuiltin(realm, constructor, Builtin::kArray)) {
      return {.object = Construct(realm, constructor, {&length_value, 1}), .is_private = false};
    }
  }
  return {.object = NewArrayOfLength(realm, length_value.number())};
}

void CreateElement(Realm& realm, const ResultArray& result, uint64_t index, Value value) {
  const PropertyKey key = KeyOfInteger(realm, index);
  if (result.is_private) {
    realm.PutOwn(result.object, key, Property::Data(value));
  } else {
    CreateDataProperty(realm, result.object, key, value);
  }
}

void CopyElements(Realm& realm, Value source, IndexRange range, const ResultArray& target,
                  uint64_t target_index) {
  for (IndexWalk walk(realm, source, range.first, range.end); walk.Advance();) {
    const HandleScope scope(realm);
    if (const std::optional<Value> element = GetElementIfPresent(realm, source, walk.index())) {
      CreateElement(realm, target, target_index + walk.index() - range.first, *element);
    }
  }
}

}  // namespace crankcase::lang
