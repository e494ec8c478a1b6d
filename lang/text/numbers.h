// ECMAScript's conversions between numbers, integers and strings.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace crankcase::lang {

// ToUint32 of what no int64 holds.
uint32_t HugeToUint32(double value);
// The integer part modulo 2^32; 0 for NaN and the infinities.
inline uint32_t ToUint32(double value) {
  return std::fabs(value) < 0x1p63 ? static_cast<uint32_t>(static_cast<int64_t>(value))
                                   : HugeToUint32(value);
}
inline int32_t ToInt32(double value) { return static_cast<int32_t>(ToUint32(value)); }
// The value if it is exactly an int32. Negative zero is not.
inline std::optional<int32_t> AsInt32(double value) {
  const int32_t integer = ToInt32(value);
  if (integer != value || (integer == 0 && std::signbit(value))) return std::nullopt;
  return integer;
}

// The shortest ASCII text that reads back as `value`; "0" for -0.
std::string NumberToString(double value);
// Number.prototype.toString, for a radix from 2 to 36.
std::string NumberToString(double value, int radix);

double StringToNumber(std::u16string_view text);
double ParseFloat(std::u16string_view text);
// `radix` is the result of ToInt32; 0 means 10, or 16 after "0x".
double ParseInt(std::u16string_view text, int32_t radix);

// The array index (0 to 2^32 - 2) whose canonical spelling is `text`.
std::optional<uint32_t> AsArrayIndex(std::u16string_view text);

}  // namespace crankcase::lang
