#include "lang/operations/iterators.h"

#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"

namespace crankcase::lang {

namespace {

// With an exception pending, which outranks any that closing throws.
[[noreturn]] void CloseAndRethrow(Realm& realm, Value iterator) {
  const Value exception = realm.TakeException();
  try {
    const Value method = GetMethod(realm, iterator, names::kReturn);
    if (!method.IsUndefined()) Call(realm, method, iterator, {});
  } catch (const Thrown&) {
    Throw(realm, exception);
  }
  Rethrow(realm, exception);
}

}  // namespace

IteratorRecord GetIterator(Realm& realm, Value iterable, std::optional<Value> method) {
  if (!method && !iterable.IsNullish()) method = GetProperty(realm, iterable, symbols::kIterator);
  if (!method || !IsCallable(realm, *method)) {
    ThrowTypeError(realm, DescribeValue(realm, iterable) + " is not iterable");
  }
  const Value iterator = Call(realm, *method, iterable, {});
  if (!iterator.IsObject()) {
    ThrowTypeError(realm, "Result of the Symbol.iterator method is not an object");
  }
  return {.iterator = iterator, .next = GetProperty(realm, iterator, names::kNext)};
}

std::optional<Value> StepIterator(Realm& realm, const IteratorRecord& record) {
  realm.run().Spend(1);
  const Value result = Call(realm, record.next, record.iterator, {});
  if (!result.IsObject()) {
    ThrowTypeError(realm, "Iterator result " + DescribeValue(realm, result) + " is not an object");
  }
  if (ToBoolean(realm, GetProperty(realm, result, names::kDone))) return std::nullopt;
  return GetProperty(realm, result, names::kValue);
}

void ForEachValue(Realm& realm, const IteratorRecord& record,
                  const std::function<void(Value)>& visit) {
  while (true) {
    const HandleScope scope(realm);
    const std::optional<Value> value = StepIterator(realm, record);
    if (!value) return;
    try {
      visit(*value);
    } catch (const Thrown&) {
      CloseAndRethrow(realm, record.iterator);
    }
  }
}

}  // namespace crankcase::lang
