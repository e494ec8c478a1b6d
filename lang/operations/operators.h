// The operators on any values: the reference's semantics and the engine's slow
// paths.
#pragma once

#include "lang/bytecode/opcodes.h"
#include "lang/realm/realm.h"

namespace crankcase::lang {

// `op` satisfies IsBinary.
Value BinaryOperation(Realm& realm, Opcode op, Value left, Value right);
// `op` has a NumericForm.
Value UnaryOperation(Realm& realm, Opcode op, Value operand);
// `op` satisfies IsCompare.
bool CompareOperation(Realm& realm, Opcode op, Value left, Value right);
bool StrictEquals(Realm& realm, Value left, Value right);
bool SameValue(Realm& realm, Value left, Value right);
bool SameValueZero(Realm& realm, Value left, Value right);
// Two strings, either maybe empty; a RangeError if the result is too long.
Value ConcatStrings(Realm& realm, Value left, Value right);
// A RangeError past kMaxStringLength.
void CheckStringLength(Realm& realm, uint64_t length);
// The text of `typeof value`, as one of the fixed names.
PropertyKey TypeOf(Realm& realm, Value value);
bool InstanceOf(Realm& realm, Value value, Value constructor);
// Function.prototype[Symbol.hasInstance].
bool OrdinaryHasInstance(Realm& realm, Value constructor, Value value);
// Whether `prototype` is in the chain above `object`.
bool InheritsFrom(Realm& realm, Value object, Value prototype);

}  // namespace crankcase::lang
