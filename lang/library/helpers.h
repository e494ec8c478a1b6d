// What the bodies of several families share: checks of receivers and arguments, species, and
// access to internal state.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "lang/realm/realm.h"

namespace crankcase::lang {

inline Value IntegerToValue(uint64_t integer) {
  return Value::Number(static_cast<double>(integer));
}
inline bool HasClass(Realm& realm, Value value, ObjectClass kind) {
  return value.IsObject() && realm.ClassOf(value) == kind;
}
inline bool IsBuiltin(Realm& realm, Value value, Builtin id) {
  return value.IsObject() && realm.BuiltinOf(value) == id;
}
// The arguments from `first` on.
inline std::span<const Value> GetRestArguments(const BuiltinCall& call, size_t first) {
  return first < call.arguments.size() ? call.arguments.subspan(first) : std::span<const Value>();
}

[[noreturn]] void ThrowBadReceiver(Realm& realm, const BuiltinCall& call);
// These return what they check, or throw a TypeError.
Value RequireReceiver(Realm& realm, const BuiltinCall& call, ObjectClass kind);
Value RequireObject(Realm& realm, Value value);
Value RequireObjectOrNull(Realm& realm, Value value);
// A TypeError unless `call` is under `new`.
void RequireNew(Realm& realm, const BuiltinCall& call);

// The receiver as a primitive of `type`, which it is or wraps.
Value GetPrimitiveReceiver(Realm& realm, const BuiltinCall& call, Type type);
// The prototype of the object that the constructor `call.id` creates.
Value GetInstancePrototype(Realm& realm, const BuiltinCall& call);
// `primitive`, or its wrapper under `new`.
Value WrapIfConstructing(Realm& realm, const BuiltinCall& call, Value primitive);

// An index within [0, length], counted from the end if negative. `fallback` stands for undefined.
uint64_t ToRelativeIndex(Realm& realm, Value position, uint64_t length, uint64_t fallback);

struct IndexRange {
  uint64_t first = 0;
  uint64_t end = 0;  // Not below `first`.

  uint64_t size() const { return end - first; }
};

// Converts the argument `first_argument` and the next as `slice` does.
IndexRange ToIndexRange(Realm& realm, const BuiltinCall& call, size_t first_argument,
                        uint64_t length);
// Converts the index of `at` or `with`. Empty if it is out of range.
std::optional<uint64_t> ToElementIndex(Realm& realm, Value position, uint64_t length);

// `constructor[Symbol.species]`.
Value GetSpecies(Realm& realm, Value constructor);
// The language's SpeciesConstructor.
Value GetSpeciesConstructor(Realm& realm, Value object, Builtin fallback);

// Stops the run unless `condition` holds. It is for internal state, which lies in the engine's
// memory, where a miscompiled store can corrupt it.
inline void CheckIntact(bool condition) {
  if (!condition) throw RunStopped{StopReason::kWatchdog};
}
// The non-negative integer that the library stored as `value`.
uint64_t ToStoredInteger(Value value);
// An element of a dense array that no user code can reach.
Value GetInternalElement(Realm& realm, Value array, uint32_t index);
inline void SetInternalElement(Realm& realm, Value array, uint32_t index, Value value) {
  realm.PutOwn(array, PropertyKey::Index(index), Property::Data(value));
}

// It has no properties yet.
Value NewBoundFunction(Realm& realm, Value prototype, Value target, Value receiver,
                       std::span<const Value> arguments);
// `[first, second]`.
Value NewPair(Realm& realm, Value first, Value second);

}  // namespace crankcase::lang
