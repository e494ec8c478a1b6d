// `String`, its static methods, and the methods that read characters and substrings.
#include "lang/library/strings.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include "lang/library/array_like.h"
#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/operations/access.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/operators.h"
#include "lang/text/numbers.h"

namespace crankcase::lang {
namespace {

constexpr char32_t kLeadSurrogateBase = 0xd800;
constexpr char32_t kTrailSurrogateBase = 0xdc00;
constexpr int kSurrogateBits = 10;
constexpr char32_t kSurrogateMask = (1 << kSurrogateBits) - 1;
constexpr char32_t kFirstSupplementary = 0x10000;
constexpr char32_t kMaxCodePoint = 0x10ffff;

// The first argument as an index of `string`. Empty if it is out of range.
std::optional<size_t> ToCharacterIndex(Realm& realm, const BuiltinCall& call, Value string) {
  const double position = ToInteger(realm, call.argument(0));
  if (position < 0 || position >= realm.StringLength(string)) return std::nullopt;
  return static_cast<size_t>(position);
}

Value GetCharacter(Realm& realm, Value string, size_t index) {
  const char16_t unit = realm.Flatten(string)[index];
  return realm.NewString({&unit, 1});
}

}  // namespace

CodePoint GetCodePoint(std::u16string_view text, size_t index) {
  const char32_t lead = text[index];
  const char32_t trail = index + 1 < text.size() ? text[index + 1] : 0;
  if ((lead & ~kSurrogateMask) != kLeadSurrogateBase ||
      (trail & ~kSurrogateMask) != kTrailSurrogateBase) {
    return {.value = lead};
  }
  const char32_t offset = ((lead & kSurrogateMask) << kSurrogateBits) | (trail & kSurrogateMask);
  return {.value = kFirstSupplementary + offset, .unit_count = 2};
}

Value GetStringReceiver(Realm& realm, const BuiltinCall& call) {
  if (call.receiver.IsNullish()) ThrowBadReceiver(realm, call);
  return ToString(realm, call.receiver);
}

uint64_t ToClampedIndex(Realm& realm, Value position, uint64_t length) {
  return std::min(ToLength(realm, position), length);
}

Value NewCheckedString(Realm& realm, std::u16string_view text) {
  CheckStringLength(realm, text.size());
  realm.run().Spend(text.size());
  return realm.NewString(text);
}

Value GetSubstring(Realm& realm, Value string, uint64_t first, uint64_t end) {
  if (first >= end) return realm.NewString({});
  if (end - first == realm.StringLength(string)) return string;
  return NewCheckedString(realm, std::u16string(realm.Flatten(string).substr(first, end - first)));
}

Value SymbolToString(Realm& realm, Value symbol) {
  return NewCheckedString(realm, realm.names().Spell(PropertyKey::Of(symbol)));
}

Value RunString(Realm& realm, const BuiltinCall& call) {
  const Value value = call.argument(0);
  if (value.IsSymbol() && !call.is_construct()) return SymbolToString(realm, value);
  return WrapIfConstructing(realm, call,
                            call.arguments.empty() ? realm.NewString({}) : ToString(realm, value));
}

Value RunStringFromCharCode(Realm& realm, const BuiltinCall& call) {
  std::u16string text;
  for (const Value code : call.arguments) {
    text += static_cast<char16_t>(ToUint32(ToNumber(realm, code)));
  }
  return realm.NewString(text);
}

Value RunStringFromCodePoint(Realm& realm, const BuiltinCall& call) {
  std::u16string text;
  for (const Value argument : call.arguments) {
    const double number = ToNumber(realm, argument);
    if (std::trunc(number) != number || number < 0 || number > kMaxCodePoint) {
      ThrowRangeError(realm, "Invalid code point " + DescribeNumber(number));
    }
    const auto code = static_cast<char32_t>(number);
    if (code < kFirstSupplementary) {
      text += static_cast<char16_t>(code);
    } else {
      const char32_t offset = code - kFirstSupplementary;
      text += static_cast<char16_t>(kLeadSurrogateBase + (offset >> kSurrogateBits));
      text += static_cast<char16_t>(kTrailSurrogateBase + (offset & kSurrogateMask));
    }
  }
  return realm.NewString(text);
}

Value RunStringRaw(Realm& realm, const BuiltinCall& call) {
  const Value literals =
      ToObject(realm, GetProperty(realm, ToObject(realm, call.argument(0)), names::kRaw));
  const uint64_t literal_count = LengthOf(realm, literals);
  std::u16string text;
  for (uint64_t index = 0; index < literal_count; ++index) {
    const HandleScope scope(realm);
    realm.run().Spend(1);
    if (index > 0 && index < call.arguments.size()) AppendAsText(realm, call.argument(index), text);
    AppendAsText(realm, GetElement(realm, literals, index), text);
    CheckStringLength(realm, text.size());
  }
  return realm.NewString(text);
}

Value RunStringValueOf(Realm& realm, const BuiltinCall& call) {
  return GetPrimitiveReceiver(realm, call, Type::kString);
}

Value RunStringAt(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const std::optional<uint64_t> index =
      ToElementIndex(realm, call.argument(0), realm.StringLength(string));
  return index ? GetCharacter(realm, string, *index) : Value();
}

Value RunStringCharAt(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const std::optional<size_t> index = ToCharacterIndex(realm, call, string);
  return index ? GetCharacter(realm, string, *index) : realm.NewString({});
}

Value RunStringCharCodeAt(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const std::optional<size_t> index = ToCharacterIndex(realm, call, string);
  return Value::Number(index ? realm.Flatten(string)[*index]
                             : std::numeric_limits<double>::quiet_NaN());
}

Value RunStringCodePointAt(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const std::optional<size_t> index = ToCharacterIndex(realm, call, string);
  return index ? Value::Number(GetCodePoint(realm.Flatten(string), *index).value) : Value();
}

Value RunStringSlice(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const IndexRange range = ToIndexRange(realm, call, 0, realm.StringLength(string));
  return GetSubstring(realm, string, range.first, range.end);
}

Value RunStringSubstring(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const uint64_t length = realm.StringLength(string);
  const uint64_t start = ToClampedIndex(realm, call.argument(0), length);
  const uint64_t end =
      call.argument(1).IsUndefined() ? length : ToClampedIndex(realm, call.argument(1), length);
  return GetSubstring(realm, string, std::min(start, end), std::max(start, end));
}

Value RunStringSubstr(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const uint64_t length = realm.StringLength(string);
  const uint64_t first = ToRelativeIndex(realm, call.argument(0), length, 0);
  const uint64_t count =
      call.argument(1).IsUndefined() ? length : ToLength(realm, call.argument(1));
  return GetSubstring(realm, string, first, std::min(first + count, length));
}

}  // namespace crankcase::lang
