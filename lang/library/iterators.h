// The layout of the iterators that the library creates. The optimizer reads and writes the slots of
// array iterators too.
#pragma once

#include <cstdint>

#include "lang/realm/realm.h"

namespace crankcase::lang {

// The internal slots. A string iterator has the first two.
inline constexpr int kIteratorSourceSlot = 0;  // Undefined once the iterator is done.
inline constexpr int kIteratorIndexSlot = 1;   // Of the next element.
inline constexpr int kIteratorKindSlot = 2;    // An IterationKind, as a number.

enum class IterationKind : uint8_t { kKeys, kValues, kEntries };

// `iterator_class` has all three slots.
Value NewIterator(Realm& realm, ObjectClass iterator_class, Builtin prototype, Value source,
                  IterationKind kind);
IterationKind GetIterationKind(Realm& realm, Value iterator);
// Marks `iterator` as done, and returns the result that says so.
Value FinishIterator(Realm& realm, Value iterator);

}  // namespace crankcase::lang
