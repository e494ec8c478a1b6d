// The methods that pass each element to a callback, as one loop that can be resumed. A deopt inside
// a callback that the optimizer inlined finishes the method here.
#pragma once

#include <cstdint>

#include "lang/realm/realm.h"

namespace crankcase::lang {

struct ArrayIteration {
  // kArrayForEach, kArrayMap, kArrayFilter, kArrayReduce, kArrayReduceRight, kArraySome or
  // kArrayEvery.
  Builtin id = Builtin::kArrayForEach;
  Value object;
  Value callback;
  Value this_argument;  // Undefined for the two reductions.
  uint64_t length = 0;  // As read before the loop.
  uint64_t index = 0;   // Of the element that the callback was given.
  Value element;        // That element. Only `filter` reads it.
  // The array that `map` or `filter` fills. For `map` it has `length` from the start. For a
  // reduction it is the accumulator, which the callback's result replaces on resumption.
  Value result;
  uint64_t output_index = 0;      // How many elements `filter` has kept before this one.
  bool is_result_private = true;  // Whether `result` is an array that no user code has seen.
};

// Takes what the callback returned for `state.index`, visits the remaining elements, and returns
// the method's result. Throws what the method would.
Value ResumeArrayIteration(Realm& realm, const ArrayIteration& state, Value callback_result);

// Visits the elements from `state.index` on. A reduction must have its accumulator.
Value ContinueArrayIteration(Realm& realm, const ArrayIteration& state);

// Visits all elements, for any method but a reduction.
Value RunArrayIteration(Realm& realm, const ArrayIteration& state);

}  // namespace crankcase::lang
