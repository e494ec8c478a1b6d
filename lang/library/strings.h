// The operations on strings that several files of the library share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "lang/realm/realm.h"

namespace crankcase::lang {

struct CodePoint {
  char32_t value = 0;
  size_t unit_count = 1;

  bool is_lone_surrogate() const { return value >= 0xd800 && value <= 0xdfff; }
};

// The code point that starts at `index`, which is within `text`.
CodePoint GetCodePoint(std::u16string_view text, size_t index);

// ToString of the receiver; a TypeError if that is null or undefined.
Value GetStringReceiver(Realm& realm, const BuiltinCall& call);
// ToInteger, clamped to [0, length].
uint64_t ToClampedIndex(Realm& realm, Value position, uint64_t length);

// NewString, charged, and with a RangeError if `text` is too long.
Value NewCheckedString(Realm& realm, std::u16string_view text);
// Empty if `end` is not above `first`.
Value GetSubstring(Realm& realm, Value string, uint64_t first, uint64_t end);
// "Symbol(description)".
Value SymbolToString(Realm& realm, Value symbol);

}  // namespace crankcase::lang
