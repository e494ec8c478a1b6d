// The iterator protocol, as the library and spread use it.
#pragma once

#include <functional>
#include <optional>

#include "lang/realm/realm.h"

namespace crankcase::lang {

struct IteratorRecord {
  Value iterator;
  Value next;
};

// `method` is `iterable[Symbol.iterator]`, if the caller has read it already.
IteratorRecord GetIterator(Realm& realm, Value iterable, std::optional<Value> method = {});
// The next value, or nothing once the iterator is done.
std::optional<Value> StepIterator(Realm& realm, const IteratorRecord& record);
// Calls `visit` with each value, in a handle scope of its own. If `visit` throws, the iterator is
// closed before the exception goes on.
void ForEachValue(Realm& realm, const IteratorRecord& record,
                  const std::function<void(Value)>& visit);

}  // namespace crankcase::lang
