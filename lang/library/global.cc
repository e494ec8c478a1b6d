// The global functions and `console.log`.
#include <cmath>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "lang/library/bodies.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/operators.h"
#include "lang/text/numbers.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

void Print(Realm& realm, std::span<const Value> arguments) {
  RunState& run = realm.run();
  PrintedLine line;
  for (const Value& argument : arguments) {
    const bool is_first = &argument == arguments.data();
    if (!is_first) line.text += u' ';
    const size_t start = line.text.size();
    if (argument.IsSymbol()) {
      line.text += realm.names().Spell(PropertyKey::Of(argument));
      realm.run().Spend(line.text.size() - start);
    } else {
      AppendAsText(realm, argument, line.text);
    }
    if (run.output != nullptr) continue;
    std::string exact = argument.IsString() || argument.IsObject()
                            ? Quote(std::u16string_view(line.text).substr(start))
                            : DescribeValue(realm, argument);
    line.exact = is_first ? std::move(exact) : std::move(line.exact) + ' ' + exact;
  }
  if (run.output != nullptr) {
    *run.output << ToUtf8(line.text) << '\n';
    return;
  }
  run.printed_bytes += sizeof line + line.text.size() + line.exact.size();
  if (run.printed_bytes > kMaxRecordedOutputBytes) throw RunStopped{StopReason::kOutput};
  line.clock = realm.Clock();
  run.printed.push_back(std::move(line));
}

// The code unit that the first `digit_count` units of `text` spell in hexadecimal.
std::optional<char16_t> ParseHexUnit(std::u16string_view text, size_t digit_count) {
  if (text.size() < digit_count) return std::nullopt;
  text = text.substr(0, digit_count);
  if (text.find_first_not_of(u"0123456789abcdefABCDEF") != std::u16string_view::npos) {
    return std::nullopt;
  }
  return static_cast<char16_t>(ParseInt(text, 16));
}

}  // namespace

Value RunIsNaN(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(std::isnan(ToNumber(realm, call.argument(0))));
}

Value RunIsFinite(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(std::isfinite(ToNumber(realm, call.argument(0))));
}

Value RunParseFloat(Realm& realm, const BuiltinCall& call) {
  return Value::Number(ParseFloat(ToText(realm, call.argument(0))));
}

Value RunParseInt(Realm& realm, const BuiltinCall& call) {
  const std::u16string text = ToText(realm, call.argument(0));
  return Value::Number(ParseInt(text, ToInt32(ToNumber(realm, call.argument(1)))));
}

Value RunEscape(Realm& realm, const BuiltinCall& call) {
  std::string escaped;
  for (const char16_t unit : ToText(realm, call.argument(0))) {
    if (unit > 0xff) {
      absl::StrAppendFormat(&escaped, "%%u%04X", static_cast<uint32_t>(unit));
    } else if (absl::ascii_isalnum(unit) || std::u16string_view(u"@*_+-./").contains(unit)) {
      escaped += static_cast<char>(unit);
    } else {
      absl::StrAppendFormat(&escaped, "%%%02X", static_cast<uint32_t>(unit));
    }
    CheckStringLength(realm, escaped.size());
  }
  return NewUtf8String(realm, escaped);
}

Value RunUnescape(Realm& realm, const BuiltinCall& call) {
  const std::u16string text = ToText(realm, call.argument(0));
  std::u16string result;
  for (std::u16string_view rest = text; !rest.empty();) {
    const size_t prefix_length = rest.starts_with(u"%u") ? 2 : 1;
    const size_t digit_count = 2 * prefix_length;
    const std::optional<char16_t> unit =
        rest[0] == u'%' ? ParseHexUnit(rest.substr(prefix_length), digit_count) : std::nullopt;
    result += unit.value_or(rest[0]);
    rest.remove_prefix(unit ? prefix_length + digit_count : 1);
  }
  return realm.NewString(result);
}

Value RunGc(Realm& realm, const BuiltinCall& call) {
  realm.run().Spend(1);
  realm.CollectGarbage();
  return {};
}

Value RunPrint(Realm& realm, const BuiltinCall& call) {
  Print(realm, call.arguments);
  return {};
}

}  // namespace crankcase::lang
