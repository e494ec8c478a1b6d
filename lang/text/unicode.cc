#include "lang/text/unicode.h"

#include <simdutf.h>
#include <unictype.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"

namespace crankcase::lang {

std::string_view WithoutByteOrderMark(std::string_view text) {
  return absl::StripPrefix(text, "\xEF\xBB\xBF");
}

size_t ValidUtf8Prefix(std::string_view text) {
  return simdutf::validate_utf8_with_errors(text.data(), text.size()).count;
}

std::u16string ToUtf16(std::string_view utf8) {
  const size_t size = ValidUtf8Prefix(utf8);
  std::u16string result(simdutf::utf16_length_from_utf8(utf8.data(), size), 0);
  result.resize(simdutf::convert_valid_utf8_to_utf16(utf8.data(), size, result.data()));
  return result;
}

std::string ToUtf8(std::u16string_view utf16) {
  std::u16string whole(utf16.size(), 0);
  simdutf::to_well_formed_utf16(utf16.data(), utf16.size(), whole.data());
  std::string result(simdutf::utf8_length_from_utf16(whole.data(), whole.size()), 0);
  result.resize(simdutf::convert_valid_utf16_to_utf8(whole.data(), whole.size(), result.data()));
  return result;
}

void AppendCodePoint(char32_t code_point, std::u16string& text) {
  if (code_point > 0xFFFF) {
    text += static_cast<char16_t>(0xD800 + ((code_point - 0x10000) >> 10));
    code_point = 0xDC00 + (code_point & 0x3FF);
  }
  text += static_cast<char16_t>(code_point);
}

std::string Quote(std::u16string_view text) {
  const auto is_plain = [](char16_t unit) {
    return unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\';
  };
  const auto* const rest = std::ranges::find_if_not(text, is_plain);
  std::string result;
  result.reserve(text.size() + 2);
  result.resize(1 + (rest - text.begin()), '"');
  std::copy(text.begin(), rest, result.begin() + 1);
  for (const char16_t unit : std::u16string_view(rest, text.end())) {
    if (is_plain(unit)) {
      result += static_cast<char>(unit);
    } else if (unit == '"' || unit == '\\') {
      result += {'\\', static_cast<char>(unit)};
    } else if (unit == '\n') {
      result += "\\n";
    } else if (unit == '\t') {
      result += "\\t";
    } else {
      absl::StrAppend(&result, "\\u", absl::Hex(unsigned{unit}, absl::kZeroPad4));
    }
  }
  result += '"';
  return result;
}

bool IsLineTerminator(char32_t c) {
  return c == '\n' || c == '\r' || c == U'\u2028' || c == U'\u2029';
}

bool IsWhiteSpace(char32_t c) {
  if (c < 0x80) return c == ' ' || c == '\t' || c == '\v' || c == '\f';
  return c == U'\uFEFF' || uc_is_general_category_withtable(c, UC_CATEGORY_MASK_Zs);
}

bool IsIdentifierStart(char32_t c) {
  if (c >= 0x80) return uc_is_property_id_start(c);
  return absl::ascii_isalpha(c) || c == '$' || c == '_';
}

bool IsIdentifierPart(char32_t c) {
  if (c < 0x80) return absl::ascii_isalnum(c) || c == '$' || c == '_';
  // The zero-width non-joiner and joiner.
  return c == U'\u200C' || c == U'\u200D' || uc_is_property_id_continue(c);
}

}  // namespace crankcase::lang
