// UTF-8 and UTF-16, and the classes of characters that JavaScript names.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace crankcase::lang {

inline constexpr char32_t kMaxCodePoint = 0x10FFFF;

std::string_view WithoutByteOrderMark(std::string_view text);

// The length of the longest prefix that is well-formed UTF-8.
size_t ValidUtf8Prefix(std::string_view text);
// Converts the longest well-formed prefix.
std::u16string ToUtf16(std::string_view utf8);
// A lone surrogate becomes U+FFFD.
std::string ToUtf8(std::u16string_view utf16);

// Appends one unit, or a surrogate pair. `code_point` may itself be a surrogate.
void AppendCodePoint(char32_t code_point, std::u16string& text);

// A JavaScript string literal in double quotes and printable ASCII.
std::string Quote(std::u16string_view text);

// 0 to 35 for an ASCII digit or letter, and 36 for any other character.
constexpr int GetDigitValue(char32_t c) {
  if (c >= '0' && c <= '9') return static_cast<int>(c - '0');
  const char32_t lower = c | 0x20;
  return lower >= 'a' && lower <= 'z' ? static_cast<int>(lower - 'a') + 10 : 36;
}

bool IsLineTerminator(char32_t c);
bool IsWhiteSpace(char32_t c);  // Line terminators are not.
bool IsIdentifierStart(char32_t c);
bool IsIdentifierPart(char32_t c);

}  // namespace crankcase::lang
