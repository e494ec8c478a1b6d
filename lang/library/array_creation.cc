// `Array`, its static methods, and the methods that copy elements into a new array.
#include <array>
#include <span>

#include "lang/library/array_like.h"
#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/library/index_walk.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/iterators.h"
#include "lang/operations/properties.h"

namespace crankcase::lang {
namespace {

// For `Array.from` and `Array.of`. `length` is passed to `constructor` if it is known.
ResultArray ConstructResult(Realm& realm, Value constructor, std::optional<uint64_t> length) {
  const Value length_value = IntegerToValue(length.value_or(0));
  if (IsBuiltin(realm, constructor, Builtin::kArray) || !IsConstructor(realm, constructor)) {
    CheckArrayLength(realm, length_value.number());
    return {.object = NewArray(realm)};
  }
  return {.object = Construct(realm, constructor, {&length_value, length ? 1U : 0U}),
          .is_private = false};
}

bool IsConcatSpreadable(Realm& realm, Value value) {
  if (!value.IsObject()) return false;
  const Value flag = GetProperty(realm, value, symbols::kIsConcatSpreadable);
  return flag.IsUndefined() ? IsArray(realm, value) : ToBoolean(realm, flag);
}

// An empty array, to which `length` elements will be appended.
Value NewArrayToFill(Realm& realm, uint64_t length) {
  CheckArrayLength(realm, static_cast<double>(length));
  return NewArray(realm);
}

// Reads holes as undefined.
void AppendRange(Realm& realm, Value array, Value source, IndexRange range) {
  for (uint64_t index = range.first; index < range.end; ++index) {
    const HandleScope scope(realm);
    realm.run().Spend(1);
    AppendElement(realm, array, GetElement(realm, source, index));
  }
}

// A copy of `source` with `items` in place of the range `removed`.
Value CopyAndReplace(Realm& realm, const ArrayLike& source, IndexRange removed,
                     std::span<const Value> items) {
  const Value result =
      NewArrayToFill(realm, AddToLength(realm, source.length - removed.size(), items.size()));
  AppendRange(realm, result, source.object, {.first = 0, .end = removed.first});
  for (const Value item : items) AppendElement(realm, result, item);
  AppendRange(realm, result, source.object, {.first = removed.end, .end = source.length});
  return result;
}

class Flattener {
 public:
  Flattener(Realm& realm, Value original)
      : realm_(realm), result_(CreateSpeciesArray(realm, original, 0)) {}

  // `mapper` is undefined, or applies to the elements of `source` alone.
  void AddElements(const ArrayLike& source, double depth, Value mapper = {}, Value receiver = {}) {
    const LibraryFrame frame(realm_);
    for (IndexWalk walk(realm_, source.object, 0, source.length); walk.Advance();) {
      const HandleScope scope(realm_);
      const std::optional<Value> found = GetElementIfPresent(realm_, source.object, walk.index());
      if (!found) continue;
      const std::array arguments = {*found, IntegerToValue(walk.index()), source.object};
      const Value element =
          mapper.IsUndefined() ? *found : Call(realm_, mapper, receiver, arguments);
      if (depth > 0 && IsArray(realm_, element)) {
        AddElements({.object = element, .length = LengthOf(realm_, element)}, depth - 1);
      } else {
        CreateElement(realm_, result_, element_count_++, element);
      }
    }
  }

  Value result() const { return result_.object; }

 private:
  Realm& realm_;
  ResultArray result_;
  uint64_t element_count_ = 0;
};

}  // namespace

Value RunArray(Realm& realm, const BuiltinCall& call) {
  const Value array = realm.NewObject(ObjectClass::kArray, GetInstancePrototype(realm, call));
  if (call.arguments.size() == 1 && call.argument(0).IsNumber()) {
    const uint32_t length = CheckArrayLength(realm, call.argument(0).number());
    if (length != 0) realm.SetArrayLength(array, length);
  } else {
    for (const Value element : call.arguments) AppendElement(realm, array, element);
  }
  return array;
}

Value RunArrayIsArray(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(IsArray(realm, call.argument(0)));
}

Value RunArrayFrom(Realm& realm, const BuiltinCall& call) {
  const Value items = call.argument(0);
  const Value mapper = call.argument(1);
  if (!mapper.IsUndefined()) RequireCallable(realm, mapper);
  ResultArray result;
  uint64_t index = 0;
  const auto add = [&](Value value) {
    if (!mapper.IsUndefined()) {
      value = Call(realm, mapper, call.argument(2), std::array{value, IntegerToValue(index)});
    }
    CreateElement(realm, result, index++, value);
  };
  const Value method = GetMethod(realm, items, symbols::kIterator);
  if (method.IsUndefined()) {
    const Value source = ToObject(realm, items);
    const uint64_t length = LengthOf(realm, source);
    result = ConstructResult(realm, call.receiver, length);
    while (index < length) {
      const HandleScope scope(realm);
      realm.run().Spend(1);
      add(GetElement(realm, source, index));
    }
  } else {
    result = ConstructResult(realm, call.receiver, std::nullopt);
    ForEachValue(realm, GetIterator(realm, items, method), add);
  }
  SetLength(realm, result.object, index);
  return result.object;
}

Value RunArrayOf(Realm& realm, const BuiltinCall& call) {
  const ResultArray result = ConstructResult(realm, call.receiver, call.arguments.size());
  uint64_t index = 0;
  for (const Value element : call.arguments) CreateElement(realm, result, index++, element);
  SetLength(realm, result.object, index);
  return result.object;
}

Value RunArraySlice(Realm& realm, const BuiltinCall& call) {
  const auto [object, length] = GetArrayLike(realm, call);
  const IndexRange range = ToIndexRange(realm, call, 0, length);
  const ResultArray result = CreateSpeciesArray(realm, object, range.size());
  CopyElements(realm, object, range, result, 0);
  SetLength(realm, result.object, range.size());
  return result.object;
}

Value RunArrayConcat(Realm& realm, const BuiltinCall& call) {
  const Value object = ToObject(realm, call.receiver);
  const ResultArray result = CreateSpeciesArray(realm, object, 0);
  uint64_t total_length = 0;
  const auto add = [&](Value item) {
    const HandleScope scope(realm);
    const bool is_spread = IsConcatSpreadable(realm, item);
    const uint64_t length = is_spread ? LengthOf(realm, item) : 1;
    const uint64_t target_index = total_length;
    total_length = AddToLength(realm, total_length, length);
    if (is_spread) {
      CopyElements(realm, item, {.first = 0, .end = length}, result, target_index);
    } else {
      CreateElement(realm, result, target_index, item);
    }
  };
  add(object);
  for (const Value item : call.arguments) add(item);
  SetLength(realm, result.object, total_length);
  return result.object;
}

Value RunArrayFlat(Realm& realm, const BuiltinCall& call) {
  const ArrayLike source = GetArrayLike(realm, call);
  const double depth = call.argument(0).IsUndefined() ? 1 : ToInteger(realm, call.argument(0));
  Flattener flattener(realm, source.object);
  flattener.AddElements(source, depth);
  return flattener.result();
}

Value RunArrayFlatMap(Realm& realm, const BuiltinCall& call) {
  const ArrayLike source = GetArrayLike(realm, call);
  RequireCallable(realm, call.argument(0));
  Flattener flattener(realm, source.object);
  flattener.AddElements(source, 1, call.argument(0), call.argument(1));
  return flattener.result();
}

Value RunArrayToReversed(Realm& realm, const BuiltinCall& call) {
  const auto [object, length] = GetArrayLike(realm, call);
  const Value result = NewArrayToFill(realm, length);
  for (uint64_t end = length; end > 0; --end) {
    AppendRange(realm, result, object, {.first = end - 1, .end = end});
  }
  return result;
}

Value RunArrayToSpliced(Realm& realm, const BuiltinCall& call) {
  const ArrayLike source = GetArrayLike(realm, call);
  return CopyAndReplace(realm, source, GetSplicedRange(realm, call, source.length),
                        GetRestArguments(call, 2));
}

Value RunArrayWith(Realm& realm, const BuiltinCall& call) {
  const ArrayLike source = GetArrayLike(realm, call);
  const std::optional<uint64_t> index = ToElementIndex(realm, call.argument(0), source.length);
  if (!index) ThrowRangeError(realm, "Invalid index");
  return CopyAndReplace(realm, source, {.first = *index, .end = *index + 1},
                        std::array{call.argument(1)});
}

}  // namespace crankcase::lang
