#include "lang/text/numbers.h"

#include <double-conversion/double-conversion.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

using double_conversion::DoubleToStringConverter;
using double_conversion::StringToDoubleConverter;

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
constexpr double kTwoTo32 = 4294967296.0;
constexpr double kTwoTo53 = 9007199254740992.0;
constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int kMaxRadix = 36;

// kMaxRadix if `c` is no digit.
int DigitValue(char16_t c) {
  if (c >= '0' && c <= '9') return c - '0';
  if (c >= 'a' && c <= 'z') return c - 'a' + 10;
  if (c >= 'A' && c <= 'Z') return c - 'A' + 10;
  return kMaxRadix;
}

bool IsBlank(char16_t c) { return IsWhiteSpace(c) || IsLineTerminator(c); }

std::u16string_view TrimStart(std::u16string_view text) {
  while (!text.empty() && IsBlank(text.front())) text.remove_prefix(1);
  return text;
}

// The radix that a leading "0x", "0o" or "0b" asks for, or 0.
int PrefixRadix(std::u16string_view text) {
  if (text.size() < 2 || text[0] != '0') return 0;
  if (text[1] == 'x' || text[1] == 'X') return 16;
  if (text[1] == 'o' || text[1] == 'O') return 8;
  return text[1] == 'b' || text[1] == 'B' ? 2 : 0;
}

std::u16string_view LeadingDigits(std::u16string_view text, int radix) {
  size_t size = 0;
  while (size < text.size() && DigitValue(text[size]) < radix) ++size;
  return text.substr(0, size);
}

double ReadDecimal(std::u16string_view text, int flags) {
  // The library narrows each unit when it matches "Infinity". It reads nothing after junk.
  constexpr std::u16string_view kParts = u"0123456789.+-eEInfity";
  const std::u16string_view head = text.substr(0, text.find_first_not_of(kParts));
  std::string ascii(head.begin(), head.end());
  if (head.size() < text.size()) ascii += '?';
  int used = 0;
  return StringToDoubleConverter(flags, kNaN, kNaN, "Infinity", nullptr)
      .StringToDouble(ascii.data(), static_cast<int>(ascii.size()), &used);
}

// Correctly rounded: digits that no longer fit only matter as a sticky bit.
double ReadPowerOfTwo(std::u16string_view digits, int radix) {
  uint64_t high = 0;
  double scale = 1;
  for (const char16_t digit : digits) {
    if (high < uint64_t{1} << 58) {
      high = (high * radix) + DigitValue(digit);
    } else {
      high |= digit == '0' ? 0 : 1;
      scale *= radix;
    }
  }
  return static_cast<double>(high) * scale;
}

double ReadInteger(std::u16string_view digits, int radix) {
  if (digits.empty()) return kNaN;
  if (radix == 10) return ReadDecimal(digits, StringToDoubleConverter::NO_FLAGS);
  if ((radix & (radix - 1)) == 0) return ReadPowerOfTwo(digits, radix);
  // The standard allows an approximation in the other radixes.
  long double value = 0;
  for (const char16_t digit : digits) value = (value * radix) + DigitValue(digit);
  return static_cast<double>(value);
}

// Digits past the precision of a double are written as zeros.
std::string IntegerDigits(double integer, int radix) {
  size_t zeros = 0;
  for (; integer / radix >= kTwoTo53; ++zeros) integer /= radix;
  std::string digits(zeros, '0');
  auto rest = static_cast<uint64_t>(integer);
  do {
    digits += kDigits[rest % radix];
    rest /= radix;
  } while (rest != 0);
  std::ranges::reverse(digits);
  return digits;
}

// Adds one to the last digit. Returns whether that carries out of the first.
bool RoundUp(std::string& digits, int radix) {
  while (!digits.empty() && digits.back() == kDigits[radix - 1]) digits.pop_back();
  if (digits.empty()) return true;
  digits.back() = kDigits[DigitValue(digits.back()) + 1];
  return false;
}

// Writes digits until the rest is within `error`, half the gap between
// neighbouring doubles. Returns whether rounding carries into the integer.
bool FractionDigits(double fraction, double error, int radix, std::string& digits) {
  while (fraction >= error) {
    error *= radix;
    double digit = 0;
    fraction = std::modf(fraction * radix, &digit);
    digits += kDigits[static_cast<size_t>(digit)];
    const bool nearer_above = fraction > 0.5 || (fraction == 0.5 && std::fmod(digit, 2) == 1);
    if (nearer_above && fraction + error > 1) return RoundUp(digits, radix);
  }
  return false;
}

}  // namespace

uint32_t HugeToUint32(double value) {
  return std::isfinite(value) ? ToUint32(std::fmod(value, kTwoTo32)) : 0;
}

std::string NumberToString(double value) {
  if (const std::optional<int32_t> integer = AsInt32(value)) {
    return std::to_string(*integer);
  }
  std::array<char, 32> buffer{};
  double_conversion::StringBuilder builder(buffer.data(), buffer.size());
  DoubleToStringConverter::EcmaScriptConverter().ToShortest(value, &builder);
  return builder.Finalize();
}

std::string NumberToString(double value, int radix) {
  if (radix == 10 || value == 0 || !std::isfinite(value)) return NumberToString(value);
  const double magnitude = std::fabs(value);
  const double gap = std::nextafter(magnitude, std::numeric_limits<double>::infinity()) - magnitude;
  const double error = std::max(gap / 2, std::numeric_limits<double>::denorm_min());
  double integer = 0;
  std::string fraction;
  if (FractionDigits(std::modf(magnitude, &integer), error, radix, fraction)) ++integer;
  return (value < 0 ? "-" : "") + IntegerDigits(integer, radix) + (fraction.empty() ? "" : ".") +
         fraction;
}

double StringToNumber(std::u16string_view text) {
  text = TrimStart(text);
  while (!text.empty() && IsBlank(text.back())) text.remove_suffix(1);
  if (text.empty()) return 0;
  const int radix = PrefixRadix(text);
  if (radix == 0) return ReadDecimal(text, StringToDoubleConverter::NO_FLAGS);
  text.remove_prefix(2);
  return LeadingDigits(text, radix) == text ? ReadInteger(text, radix) : kNaN;
}

double ParseFloat(std::u16string_view text) {
  return ReadDecimal(TrimStart(text), StringToDoubleConverter::ALLOW_TRAILING_JUNK);
}

double ParseInt(std::u16string_view text, int32_t radix) {
  text = TrimStart(text);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if ((radix == 0 || radix == 16) && PrefixRadix(text) == 16) {
    text.remove_prefix(2);
    radix = 16;
  }
  if (radix == 0) radix = 10;
  if (radix < 2 || radix > kMaxRadix) return kNaN;
  const double value = ReadInteger(LeadingDigits(text, radix), radix);
  return negative && !std::isnan(value) ? -value : value;
}

std::optional<uint32_t> AsArrayIndex(std::u16string_view text) {
  if (text.empty() || text.size() > 10 || (text[0] == '0' && text.size() > 1)) {
    return std::nullopt;
  }
  uint64_t value = 0;
  for (const char16_t digit : text) {
    if (digit < '0' || digit > '9') return std::nullopt;
    value = (value * 10) + (digit - '0');
  }
  if (value >= std::numeric_limits<uint32_t>::max()) return std::nullopt;
  return static_cast<uint32_t>(value);
}

}  // namespace crankcase::lang
