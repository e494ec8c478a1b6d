// The methods of `String.prototype` that derive a string from the whole receiver.
#include <unicase.h>
#include <unictype.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <new>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "lang/library/bodies.h"
#include "lang/library/strings.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/operators.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

constexpr char16_t kReplacementCharacter = 0xfffd;
constexpr char16_t kCapitalSigma = 0x3a3;
constexpr char16_t kFinalSigma = 0x3c2;
constexpr char16_t kSmallSigma = 0x3c3;

struct HtmlElement {
  Builtin id;
  std::u16string_view tag;
  std::u16string_view attribute;
};

constexpr HtmlElement kHtmlElements[] = {
    {Builtin::kStringAnchor, u"a", u"name"},
    {Builtin::kStringBig, u"big"},
    {Builtin::kStringBlink, u"blink"},
    {Builtin::kStringBold, u"b"},
    {Builtin::kStringFixed, u"tt"},
    {Builtin::kStringFontcolor, u"font", u"color"},
    {Builtin::kStringFontsize, u"font", u"size"},
    {Builtin::kStringItalics, u"i"},
    {Builtin::kStringLink, u"a", u"href"},
    {Builtin::kStringSmall, u"small"},
    {Builtin::kStringStrike, u"strike"},
    {Builtin::kStringSub, u"sub"},
    {Builtin::kStringSup, u"sup"},
};

std::u16string GetReceiverText(Realm& realm, const BuiltinCall& call) {
  return ToText(realm, GetStringReceiver(realm, call));
}

// The index of the first lone surrogate from `index` on, or the length of `text`.
size_t FindLoneSurrogate(std::u16string_view text, size_t index) {
  while (index < text.size()) {
    const CodePoint code_point = GetCodePoint(text, index);
    if (code_point.is_lone_surrogate()) break;
    index += code_point.unit_count;
  }
  return index;
}

// `text` is well-formed.
void AppendInCase(std::u16string_view text, bool is_upper, std::u16string& out) {
  if (std::ranges::all_of(text, [](char16_t unit) { return unit < 0x80; })) {
    for (const char16_t unit : text) {
      out.push_back(is_upper ? absl::ascii_toupper(unit) : absl::ascii_tolower(unit));
    }
    return;
  }
  size_t length = 0;
  const auto convert = is_upper ? u16_toupper : u16_tolower;
  const std::unique_ptr<uint16_t, decltype(&std::free)> units(
      convert(reinterpret_cast<const uint16_t*>(text.data()), text.size(), nullptr, nullptr,
              nullptr, &length),
      &std::free);
  if (units == nullptr) throw std::bad_alloc();
  out.append(units.get(), units.get() + length);
}

// Lowers each capital sigma by its context. libunistring's own rule differs from that of JavaScript
// engines next to a character that is both cased and case-ignorable.
void LowerSigmas(std::u16string& text) {
  if (!text.contains(kCapitalSigma)) return;
  bool follows_cased = false;
  char16_t* last_sigma = nullptr;  // If only case-ignorable characters have followed it.
  for (size_t i = 0; i < text.size(); i += GetCodePoint(text, i).unit_count) {
    const char32_t code_point = GetCodePoint(text, i).value;
    if (uc_is_property_case_ignorable(code_point)) continue;
    const bool is_cased = uc_is_property_cased(code_point);
    if (last_sigma != nullptr && is_cased) *last_sigma = kSmallSigma;
    last_sigma = code_point == kCapitalSigma ? &text[i] : nullptr;
    if (last_sigma != nullptr) *last_sigma = follows_cased ? kFinalSigma : kSmallSigma;
    follows_cased = is_cased;
  }
}

// It doubles a rope, so the time is logarithmic in `count`.
Value Repeat(Realm& realm, Value string, uint64_t count) {
  Value result = realm.NewString({});
  for (; count != 0; count /= 2) {
    if (count % 2 != 0) result = ConcatStrings(realm, result, string);
    if (count > 1) string = ConcatStrings(realm, string, string);
  }
  return result;
}

}  // namespace

Value RunStringConcat(Realm& realm, const BuiltinCall& call) {
  Value result = GetStringReceiver(realm, call);
  for (const Value argument : call.arguments) {
    result = ConcatStrings(realm, result, ToString(realm, argument));
  }
  return result;
}

Value RunStringRepeat(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const double count = ToInteger(realm, call.argument(0));
  if (count < 0 || std::isinf(count)) {
    ThrowRangeError(realm, "Invalid count value: " + DescribeNumber(count));
  }
  const auto clamped_count = static_cast<uint64_t>(std::min(count, kMaxStringLength + 1.0));
  CheckStringLength(realm, clamped_count * realm.StringLength(string));
  return Repeat(realm, string, clamped_count);
}

Value RunStringPad(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const uint64_t length = ToLength(realm, call.argument(0));
  if (length <= realm.StringLength(string)) return string;
  const Value filler =
      call.argument(1).IsUndefined() ? realm.NewString(u" ") : ToString(realm, call.argument(1));
  const uint64_t filler_length = realm.StringLength(filler);
  if (filler_length == 0) return string;
  CheckStringLength(realm, length);
  const uint64_t padding_length = length - realm.StringLength(string);
  const Value repeated = Repeat(realm, filler, padding_length / filler_length);
  const Value padding = ConcatStrings(
      realm, repeated, GetSubstring(realm, filler, 0, padding_length % filler_length));
  return call.id == Builtin::kStringPadStart ? ConcatStrings(realm, padding, string)
                                             : ConcatStrings(realm, string, padding);
}

Value RunStringTrim(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const std::u16string_view text = realm.Flatten(string);
  const auto is_space = [&](size_t index) {
    return IsWhiteSpace(text[index]) || IsLineTerminator(text[index]);
  };
  size_t first = 0;
  size_t end = text.size();
  while (call.id != Builtin::kStringTrimEnd && first < end && is_space(first)) ++first;
  while (call.id != Builtin::kStringTrimStart && first < end && is_space(end - 1)) --end;
  realm.run().Spend(text.size() - (end - first));
  return GetSubstring(realm, string, first, end);
}

Value RunConvertCase(Realm& realm, const BuiltinCall& call) {
  std::u16string text = GetReceiverText(realm, call);
  if (call.id == Builtin::kStringToLowerCase) LowerSigmas(text);
  std::u16string result;
  // libunistring would replace lone surrogates, so they are copied around it.
  for (size_t first = 0; first < text.size();) {
    const size_t end = FindLoneSurrogate(text, first);
    AppendInCase(std::u16string_view(text).substr(first, end - first),
                 call.id == Builtin::kStringToUpperCase, result);
    if (end < text.size()) result += text[end];
    first = end + 1;
  }
  return NewCheckedString(realm, result);
}

Value RunStringIsWellFormed(Realm& realm, const BuiltinCall& call) {
  const std::u16string text = GetReceiverText(realm, call);
  return Value::Boolean(FindLoneSurrogate(text, 0) == text.size());
}

Value RunStringToWellFormed(Realm& realm, const BuiltinCall& call) {
  std::u16string text = GetReceiverText(realm, call);
  for (size_t i = FindLoneSurrogate(text, 0); i < text.size(); i = FindLoneSurrogate(text, i)) {
    text[i] = kReplacementCharacter;
  }
  return realm.NewString(text);
}

Value RunCreateHtml(Realm& realm, const BuiltinCall& call) {
  const HtmlElement& element = *std::ranges::find(kHtmlElements, call.id, &HtmlElement::id);
  const std::u16string content = GetReceiverText(realm, call);
  std::u16string html = u"<";
  html += element.tag;
  if (!element.attribute.empty()) {
    html.append(u" ").append(element.attribute).append(u"=\"");
    for (const char16_t unit : ToText(realm, call.argument(0))) {
      html += unit == u'"' ? u"&quot;" : std::u16string_view(&unit, 1);
      CheckStringLength(realm, html.size());
    }
    html += u'"';
  }
  html.append(u">").append(content).append(u"</").append(element.tag).append(u">");
  return NewCheckedString(realm, html);
}

}  // namespace crankcase::lang
