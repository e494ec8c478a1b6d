// The methods of `String.prototype` that look for a pattern. A pattern is a string, or an object
// with the method for it, such as Symbol.split. There are no regular expressions.
#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/library/strings.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/operators.h"
#include "lang/text/numbers.h"

namespace crankcase::lang {
namespace {

constexpr size_t kNotFound = std::u16string_view::npos;
// Up to this pattern length a naive search is linear enough, and needs no table.
constexpr size_t kMaxNaivePatternLength = 16;

// The offset of the first match. It is Knuth-Morris-Pratt, since every search of the standard
// library is quadratic for some input.
size_t FindFirst(Realm& realm, const auto& text, const auto& pattern) {
  if (pattern.empty()) return 0;
  if (pattern.size() > text.size()) return kNotFound;
  if (pattern.size() <= kMaxNaivePatternLength) {
    const auto match = std::ranges::search(text, pattern);
    const size_t offset = match.begin() - text.begin();
    realm.run().Spend(offset);
    return match.empty() ? kNotFound : offset;
  }
  std::vector<uint32_t> border_lengths(pattern.size());
  const auto extend = [&](uint32_t matched_count, char16_t unit) {
    while (matched_count > 0 && pattern[matched_count] != unit) {
      matched_count = border_lengths[matched_count - 1];
    }
    return matched_count + (pattern[matched_count] == unit ? 1 : 0);
  };
  for (size_t i = 1; i < pattern.size(); ++i) {
    border_lengths[i] = extend(border_lengths[i - 1], pattern[i]);
  }
  size_t end = 0;
  uint32_t matched_count = 0;
  while (end < text.size() && matched_count < pattern.size()) {
    matched_count = extend(matched_count, text[end++]);
  }
  realm.run().Spend(end);
  return matched_count == pattern.size() ? end - matched_count : kNotFound;
}

size_t FindFrom(Realm& realm, Value string, std::u16string_view pattern, size_t first) {
  const std::u16string_view text = realm.Flatten(string);
  if (first > text.size()) return kNotFound;
  const size_t offset = FindFirst(realm, text.substr(first), pattern);
  return offset == kNotFound ? kNotFound : first + offset;
}

Value PositionToValue(size_t position) {
  return position == kNotFound ? Value::Number(-1) : IntegerToValue(position);
}

bool IsRegExp(Realm& realm, Value value) {
  return value.IsObject() && ToBoolean(realm, GetProperty(realm, value, symbols::kMatch));
}

// The first argument of `includes`, `startsWith` or `endsWith`.
std::u16string GetLiteralPattern(Realm& realm, const BuiltinCall& call) {
  if (IsRegExp(realm, call.argument(0))) {
    ThrowTypeError(
        realm, "First argument to " + QualifiedName(call.id) + " must not be a regular expression");
  }
  return ToText(realm, call.argument(0));
}

// Calls the pattern's method `key` with the receiver and `passed_count` further arguments. Empty if
// there is no such method.
std::optional<Value> DelegateToPattern(Realm& realm, const BuiltinCall& call, PropertyKey key,
                                       size_t passed_count) {
  if (call.receiver.IsNullish()) ThrowBadReceiver(realm, call);
  const Value pattern = call.argument(0);
  if (!pattern.IsObject()) return std::nullopt;
  const bool must_be_global =
      call.id == Builtin::kStringMatchAll || call.id == Builtin::kStringReplaceAll;
  if (must_be_global && IsRegExp(realm, pattern)) {
    const Value flags = GetProperty(realm, pattern, names::kFlags);
    if (flags.IsNullish() || !ToText(realm, flags).contains(u'g')) {
      ThrowTypeError(realm, QualifiedName(call.id) + " called with a non-global RegExp argument");
    }
  }
  const Value method = GetMethod(realm, pattern, key);
  if (method.IsUndefined()) return std::nullopt;
  const std::array arguments = {call.receiver, call.argument(1)};
  return Call(realm, method, pattern, std::span(arguments).first(1 + passed_count));
}

void AppendPart(Realm& realm, std::u16string_view part, std::u16string& out) {
  CheckStringLength(realm, out.size() + part.size());
  realm.run().Spend(1 + part.size());
  out += part;
}

// Expands the `$` escapes of `replacement` for a match of `range` in `text`.
void AppendSubstitution(Realm& realm, std::u16string_view replacement, std::u16string_view text,
                        IndexRange range, std::u16string& out) {
  for (size_t i = 0; i < replacement.size(); ++i) {
    std::u16string_view part = replacement.substr(i, 1);
    if (part == u"$" && i + 1 < replacement.size() &&
        std::u16string_view(u"$&`'").contains(replacement[i + 1])) {
      const char16_t escape = replacement[++i];
      if (escape == u'&') part = text.substr(range.first, range.size());
      if (escape == u'`') part = text.substr(0, range.first);
      if (escape == u'\'') part = text.substr(range.end);
    }
    AppendPart(realm, part, out);
  }
}

}  // namespace

Value RunStringIndexOf(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const std::u16string pattern = ToText(realm, call.argument(0));
  const uint64_t first = ToClampedIndex(realm, call.argument(1), realm.StringLength(string));
  return PositionToValue(FindFrom(realm, string, pattern, first));
}

Value RunStringLastIndexOf(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const std::u16string pattern = ToText(realm, call.argument(0));
  const double position = ToNumber(realm, call.argument(1));
  const uint64_t last_start =
      std::isnan(position) ? kMaxSafeInteger : ToLength(realm, Value::Number(position));
  const std::u16string_view text = realm.Flatten(string).substr(0, last_start + pattern.size());
  const size_t offset = FindFirst(realm, std::views::reverse(text), std::views::reverse(pattern));
  return PositionToValue(offset == kNotFound ? kNotFound : text.size() - offset - pattern.size());
}

Value RunStringIncludes(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const std::u16string pattern = GetLiteralPattern(realm, call);
  const uint64_t first = ToClampedIndex(realm, call.argument(1), realm.StringLength(string));
  return Value::Boolean(FindFrom(realm, string, pattern, first) != kNotFound);
}

Value RunStringStartsWith(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const std::u16string pattern = GetLiteralPattern(realm, call);
  const uint64_t first = ToClampedIndex(realm, call.argument(1), realm.StringLength(string));
  return Value::Boolean(realm.Flatten(string).substr(first).starts_with(pattern));
}

Value RunStringEndsWith(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const std::u16string pattern = GetLiteralPattern(realm, call);
  const uint64_t end =
      call.argument(1).IsUndefined() ? kMaxSafeInteger : ToLength(realm, call.argument(1));
  return Value::Boolean(realm.Flatten(string).substr(0, end).ends_with(pattern));
}

Value RunStringMatch(Realm& realm, const BuiltinCall& call) {
  PropertyKey key = symbols::kMatch;
  if (call.id == Builtin::kStringMatchAll) key = symbols::kMatchAll;
  if (call.id == Builtin::kStringSearch) key = symbols::kSearch;
  if (const std::optional<Value> result = DelegateToPattern(realm, call, key, 0)) return *result;
  // The rest of the method creates a regular expression.
  GetStringReceiver(realm, call);
  ToString(realm, call.argument(0));
  RefuseUnsupported(realm, QualifiedName(call.id));
}

Value RunStringReplace(Realm& realm, const BuiltinCall& call) {
  if (const auto result = DelegateToPattern(realm, call, symbols::kReplace, 1)) return *result;
  const Value string = GetStringReceiver(realm, call);
  const Value pattern_string = ToString(realm, call.argument(0));
  const std::u16string pattern = ToText(realm, pattern_string);
  const Value replacer = call.argument(1);
  const bool is_functional = IsCallable(realm, replacer);
  const std::u16string replacement = is_functional ? u"" : ToText(realm, replacer);

  std::u16string result;
  size_t copied_end = 0;
  for (size_t position = FindFrom(realm, string, pattern, 0); position != kNotFound;) {
    const HandleScope scope(realm);
    AppendPart(realm, realm.Flatten(string).substr(copied_end, position - copied_end), result);
    copied_end = position + pattern.size();
    if (is_functional) {
      const std::array arguments = {pattern_string, IntegerToValue(position), string};
      AppendAsText(realm, Call(realm, replacer, {}, arguments), result);
    } else {
      AppendSubstitution(realm, replacement, realm.Flatten(string),
                         {.first = position, .end = copied_end}, result);
    }
    if (call.id == Builtin::kStringReplace) break;
    position = FindFrom(realm, string, pattern, std::max(copied_end, position + 1));
  }
  AppendPart(realm, realm.Flatten(string).substr(copied_end), result);
  return realm.NewString(result);
}

Value RunStringSplit(Realm& realm, const BuiltinCall& call) {
  if (const auto result = DelegateToPattern(realm, call, symbols::kSplit, 1)) return *result;
  const Value string = GetStringReceiver(realm, call);
  const uint32_t limit = call.argument(1).IsUndefined()
                             ? kMaxArrayLength
                             : ToUint32(ToNumber(realm, call.argument(1)));
  const std::u16string separator = ToText(realm, call.argument(0));
  if (limit != 0 && call.argument(0).IsUndefined()) return NewArray(realm, {&string, 1});

  const size_t length = realm.StringLength(string);
  const Value parts = NewArray(realm);
  // After a separator at the end comes an empty part.
  const size_t start_limit = separator.empty() ? length : length + 1;
  for (size_t first = 0; first < start_limit && realm.ArrayLength(parts) < limit;) {
    const HandleScope scope(realm);
    realm.run().Spend(1);
    const size_t end =
        separator.empty() ? first + 1 : std::min(FindFrom(realm, string, separator, first), length);
    AppendElement(realm, parts, GetSubstring(realm, string, first, end));
    first = end + separator.size();
  }
  return parts;
}

}  // namespace crankcase::lang
