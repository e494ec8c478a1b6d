#include "lang/text/source_lines.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {

SourceLines::SourceLines(std::string_view source) {
  size_t start = 0;
  for (size_t i = 0; i < source.size(); ++i) {
    // The UTF-8 of both separators starts with 0xE2.
    if (source[i] != '\n' && source[i] != '\xE2') continue;
    const std::string_view next = source.substr(i, 3);
    const bool is_separator = next == "\u2028" || next == "\u2029";
    if (source[i] != '\n' && !is_separator) continue;
    lines_.push_back(source.substr(start, i - start));
    start = i + (is_separator ? next.size() : 1);
  }
  if (start < source.size()) lines_.push_back(source.substr(start));
}

std::string SourceLines::Excerpt(int32_t number) const {
  constexpr size_t kMaxBytes = 120;
  if (number < 1 || number > std::ssize(lines_)) return "";
  const std::string_view line = absl::StripAsciiWhitespace(lines_[number - 1]);
  if (line.size() <= kMaxBytes) return std::string(line);
  return absl::StrCat(line.substr(0, ValidUtf8Prefix(line.substr(0, kMaxBytes))), "...");
}

}  // namespace crankcase::lang
