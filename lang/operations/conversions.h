// The language's type conversions. Those that meet an object may run user code.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "lang/realm/realm.h"

namespace crankcase::lang {

inline constexpr uint64_t kMaxSafeInteger = (uint64_t{1} << 53) - 1;

enum class Hint : uint8_t { kDefault, kNumber, kString };

Value ToPrimitive(Realm& realm, Value value, Hint hint);
bool ToBoolean(Realm& realm, Value value);
double ToNumber(Realm& realm, Value value);
// A number or a BigInt.
Value ToNumeric(Realm& realm, Value value);
// Truncates; NaN and -0 give 0, and infinities stay.
double ToInteger(Realm& realm, Value value);
// ToInteger, clamped to [0, 2^53 - 1].
uint64_t ToLength(Realm& realm, Value value);
// ToInteger, with a RangeError outside [0, 2^53 - 1].
uint64_t ToIndex(Realm& realm, Value value);
Value ToString(Realm& realm, Value value);
// ToString, copied to the host.
std::u16string ToText(Realm& realm, Value value);
void AppendAsText(Realm& realm, Value value, std::u16string& out);
Value ToObject(Realm& realm, Value value);
PropertyKey ToPropertyKey(Realm& realm, Value value);
PropertyKey KeyOfLargeInteger(Realm& realm, uint64_t index);
// The key for an index of an array-like object, which may pass 2^32 - 2.
inline PropertyKey KeyOfInteger(Realm& realm, uint64_t index) {
  return index <= kMaxArrayIndex ? PropertyKey::Index(static_cast<uint32_t>(index))
                                 : KeyOfLargeInteger(realm, index);
}
// A string or a symbol.
Value KeyToValue(Realm& realm, PropertyKey key);
// NewString for UTF-8.
Value NewUtf8String(Realm& realm, std::string_view text);

// The prototype of the wrapper of a primitive that is not null or undefined.
Builtin WrapperPrototype(Value primitive);

}  // namespace crankcase::lang
