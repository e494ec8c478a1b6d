// Throwing from C++. Error texts are part of a result, so both sides must get
// them from lang/.
#pragma once

#include <string>
#include <string_view>

#include "lang/realm/realm.h"

namespace crankcase::lang {

[[noreturn]] void Throw(Realm& realm, Value value);
// Keeps RunState::stack.
[[noreturn]] void Rethrow(Realm& realm, Value value);
// `constructor` is Builtin::kError or one of its kin; `message` is UTF-8.
Value NewError(Realm& realm, Builtin constructor, std::string_view message);
[[noreturn]] void ThrowError(Realm& realm, Builtin constructor, std::string_view message);
[[noreturn]] void ThrowTypeError(Realm& realm, std::string_view message);
[[noreturn]] void ThrowRangeError(Realm& realm, std::string_view message);
// The instructions CheckInitialized and CheckObject, when they fail.
[[noreturn]] void ThrowUninitialized(Realm& realm, PropertyKey name);
[[noreturn]] void ThrowNotObject(Realm& realm, PropertyKey message);
// Ends the run, past any handler, because it used the built-in `name`, which is not executed.
[[noreturn]] void RefuseUnsupported(Realm& realm, std::string_view name);
// What Enter throws past kMaxCallDepth.
[[noreturn]] void ThrowStackOverflow(Realm& realm);

// The tag of Object.prototype.toString for an object with no Symbol.toStringTag, but for arrays
// behind a proxy: "Array", "Function", "Object".
std::string_view GetBuiltinTag(Realm& realm, Value object);
// Tells -0 from 0.
std::string DescribeNumber(double number);
// Short UTF-8 text for messages and reports: `-0`, `"a"`, `[object Array]`,
// `TypeError: x`. Runs no user code and allocates nothing in the realm.
std::string DescribeValue(Realm& realm, Value value);
std::string DescribeKey(Realm& realm, PropertyKey key);

}  // namespace crankcase::lang
