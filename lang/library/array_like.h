// Reading, writing and creating array-like objects, for the methods of arrays and typed arrays.
#pragma once

#include <cstdint>
#include <optional>

#include "lang/library/helpers.h"
#include "lang/realm/realm.h"

namespace crankcase::lang {

struct ArrayLike {
  Value object;
  uint64_t length = 0;
};

// The receiver as an object. For a method of typed arrays it must be one.
Value GetArrayReceiver(Realm& realm, const BuiltinCall& call);
// The same, with its length.
ArrayLike GetArrayLike(Realm& realm, const BuiltinCall& call);

Value GetElement(Realm& realm, Value object, uint64_t index);
// [[HasProperty]], then [[Get]].
std::optional<Value> GetElementIfPresent(Realm& realm, Value object, uint64_t index);
// These throw a TypeError if the object refuses. SetLength returns `length`.
void SetElement(Realm& realm, Value object, uint64_t index, Value value);
void DeleteElement(Realm& realm, Value object, uint64_t index);
Value SetLength(Realm& realm, Value object, uint64_t length);

// `length + added_count`, or a TypeError if that is not a safe integer.
uint64_t AddToLength(Realm& realm, uint64_t length, uint64_t added_count);

// The elements that the arguments of `splice` or `toSpliced` remove.
IndexRange GetSplicedRange(Realm& realm, const BuiltinCall& call, uint64_t length);

// An array of holes; a RangeError if `length` is invalid.
Value NewArrayOfLength(Realm& realm, double length);
// A new array of the values of `iterable`. `method` is as for GetIterator.
Value IterableToArray(Realm& realm, Value iterable, std::optional<Value> method = {});

// What a method fills and returns.
struct ResultArray {
  Value object;
  bool is_private = true;  // A new array that no user code has seen.
};

// The language's ArraySpeciesCreate.
ResultArray CreateSpeciesArray(Realm& realm, Value original, uint64_t length);
void CreateElement(Realm& realm, const ResultArray& result, uint64_t index, Value value);
// Copies the elements of `range` that `source` has, to `target_index` and above.
void CopyElements(Realm& realm, Value source, IndexRange range, const ResultArray& target,
                  uint64_t target_index);

}  // namespace crankcase::lang
