// The methods of `Array.prototype` that change their receiver, but for `sort`.
#include <algorithm>
#include <span>

#include "lang/library/array_like.h"
#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/library/index_walk.h"

namespace crankcase::lang {
namespace {

void SetElements(Realm& realm, Value object, uint64_t index, std::span<const Value> values) {
  for (const Value value : values) SetElement(realm, object, index++, value);
}

void SetOrDeleteElement(Realm& realm, Value object, uint64_t index, std::optional<Value> element) {
  if (element) {
    SetElement(realm, object, index, *element);
  } else {
    DeleteElement(realm, object, index);
  }
}

// Copies `range`, holes included, to `target_index` and above.
void MoveElements(Realm& realm, Value object, IndexRange range, uint64_t target_index,
                  bool is_descending) {
  const auto first = static_cast<int64_t>(range.first);
  const auto end = static_cast<int64_t>(range.end);
  const PairedIndex target = {.offset = static_cast<int64_t>(target_index) - first};
  IndexWalk walk = is_descending ? IndexWalk(realm, object, end - 1, first - 1, -1, target)
                                 : IndexWalk(realm, object, first, end, 1, target);
  while (walk.Advance()) {
    const HandleScope scope(realm);
    SetOrDeleteElement(realm, object, walk.index() + target.offset,
                       GetElementIfPresent(realm, object, walk.index()));
  }
}

void DeleteElementsDescending(Realm& realm, Value object, IndexRange range) {
  for (IndexWalk walk(realm, object, static_cast<int64_t>(range.end) - 1,
                      static_cast<int64_t>(range.first) - 1, -1);
       walk.Advance();) {
    const HandleScope scope(realm);
    DeleteElement(realm, object, walk.index());
  }
}

// Shortens an array by its length alone. That deletes the same elements as the standard's loop, and
// leaves no hole on the way for a realm to remember.
bool TryTruncate(Realm& realm, const ArrayLike& array, uint64_t new_length) {
  if (realm.ClassOf(array.object) != ObjectClass::kArray ||
      realm.ArrayLength(array.object) != array.length || !realm.IsLengthWritable(array.object)) {
    return false;
  }
  if (realm.SetArrayLength(array.object, new_length) == new_length) return true;
  realm.SetArrayLength(array.object, array.length);
  return false;
}

// Deletes the elements from the end down to `new_length`, then sets the length.
void Truncate(Realm& realm, const ArrayLike& array, uint64_t new_length) {
  if (TryTruncate(realm, array, new_length)) return;
  DeleteElementsDescending(realm, array.object, {.first = new_length, .end = array.length});
  SetLength(realm, array.object, new_length);
}

}  // namespace

Value RunArrayPush(Realm& realm, const BuiltinCall& call) {
  const auto [object, length] = GetArrayLike(realm, call);
  const uint64_t new_length = AddToLength(realm, length, call.arguments.size());
  SetElements(realm, object, length, call.arguments);
  return SetLength(realm, object, new_length);
}

Value RunArrayPop(Realm& realm, const BuiltinCall& call) {
  const ArrayLike array = GetArrayLike(realm, call);
  if (array.length == 0) {
    SetLength(realm, array.object, 0);
    return {};
  }
  const Value last = GetElement(realm, array.object, array.length - 1);
  Truncate(realm, array, array.length - 1);
  return last;
}

Value RunArrayShift(Realm& realm, const BuiltinCall& call) {
  const ArrayLike array = GetArrayLike(realm, call);
  if (array.length == 0) {
    SetLength(realm, array.object, 0);
    return {};
  }
  if (realm.ClassOf(array.object) == ObjectClass::kArray) {
    const std::optional<Property> first = realm.GetOwn(array.object, PropertyKey::Index(0));
    if (first && realm.TryShift(array.object)) return first->value;
  }
  const Value first = GetElement(realm, array.object, 0);
  MoveElements(realm, array.object, {.first = 1, .end = array.length}, 0, /*is_descending=*/false);
  Truncate(realm, array, array.length - 1);
  return first;
}

Value RunArrayUnshift(Realm& realm, const BuiltinCall& call) {
  const auto [object, length] = GetArrayLike(realm, call);
  const uint64_t new_length = AddToLength(realm, length, call.arguments.size());
  if (new_length != length) {
    MoveElements(realm, object, {.first = 0, .end = length}, call.arguments.size(),
                 /*is_descending=*/true);
  }
  SetElements(realm, object, 0, call.arguments);
  return SetLength(realm, object, new_length);
}

Value RunArraySplice(Realm& realm, const BuiltinCall& call) {
  const auto [object, length] = GetArrayLike(realm, call);
  const IndexRange removed = GetSplicedRange(realm, call, length);
  const std::span<const Value> items = GetRestArguments(call, 2);
  const uint64_t new_length = AddToLength(realm, length - removed.size(), items.size());

  const ResultArray result = CreateSpeciesArray(realm, object, removed.size());
  CopyElements(realm, object, removed, result, 0);
  SetLength(realm, result.object, removed.size());

  if (new_length != length) {
    MoveElements(realm, object, {.first = removed.end, .end = length}, removed.first + items.size(),
                 /*is_descending=*/new_length > length);
  }
  // The stores of `items` come between the deletions and the store of the length.
  if (new_length < length && items.empty()) {
    Truncate(realm, {.object = object, .length = length}, new_length);
    return result.object;
  }
  DeleteElementsDescending(realm, object, {.first = std::min(new_length, length), .end = length});
  SetElements(realm, object, removed.first, items);
  SetLength(realm, object, new_length);
  return result.object;
}

Value RunArrayCopyWithin(Realm& realm, const BuiltinCall& call) {
  const auto [object, length] = GetArrayLike(realm, call);
  const uint64_t target_index = ToRelativeIndex(realm, call.argument(0), length, 0);
  IndexRange range = ToIndexRange(realm, call, 1, length);
  range.end = range.first + std::min(range.size(), length - target_index);
  MoveElements(realm, object, range, target_index,
               /*is_descending=*/range.first < target_index && target_index < range.end);
  return object;
}

Value RunArrayFill(Realm& realm, const BuiltinCall& call) {
  const auto [object, length] = GetArrayLike(realm, call);
  const IndexRange range = ToIndexRange(realm, call, 1, length);
  for (uint64_t index = range.first; index < range.end; ++index) {
    const HandleScope scope(realm);
    realm.run().Spend(1);
    SetElement(realm, object, index, call.argument(0));
  }
  return object;
}

Value RunArrayReverse(Realm& realm, const BuiltinCall& call) {
  const auto [object, length] = GetArrayLike(realm, call);
  const PairedIndex mirror = {.offset = static_cast<int64_t>(length) - 1, .sign = -1};
  for (IndexWalk walk(realm, object, 0, length / 2, 1, mirror); walk.Advance();) {
    const HandleScope scope(realm);
    const uint64_t upper_index = length - 1 - walk.index();
    const std::optional<Value> lower = GetElementIfPresent(realm, object, walk.index());
    const std::optional<Value> upper = GetElementIfPresent(realm, object, upper_index);
    if (!lower && !upper) continue;
    SetOrDeleteElement(realm, object, walk.index(), upper);
    SetOrDeleteElement(realm, object, upper_index, lower);
  }
  return object;
}

}  // namespace crankcase::lang
