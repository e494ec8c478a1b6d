// The lexer's methods for numbers, strings, templates and regular expressions.
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "lang/base/position.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/regexp.h"
#include "lang/syntax/token.h"
#include "lang/text/numbers.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

constexpr std::string_view kMalformedNumber = "malformed number";

// 0 if `letter` after a leading "0" is no prefix.
int GetPrefixRadix(char letter) {
  switch (absl::ascii_tolower(letter)) {
    case 'b':
      return 2;
    case 'o':
      return 8;
    case 'x':
      return 16;
    default:
      return 0;
  }
}

}  // namespace

void Lexer::ScanNumber() {
  constexpr size_t kMaxExactDigits = 15;
  const size_t start = offset_;
  const int radix = At() == '0' ? GetPrefixRadix(At(1)) : 0;
  bool is_integer = true;
  if (radix == 0) {
    is_integer = ScanDecimal();
  } else {
    offset_ += 2;
    ScanDigits(radix);
  }
  if (error_) return;
  std::string_view digits = source_.substr(start, offset_ - start);
  if (absl::StrContains(digits, '_')) {
    std::string compact(digits);
    std::erase(compact, '_');
    digits = arena_->Copy(compact);
  }
  token_.kind = TokenKind::kNumber;
  if (At() == 'n' && is_integer && !token_.legacy_octal) {
    ++offset_;
    token_.kind = TokenKind::kBigInt;
    token_.name = digits;
  } else if (token_.legacy_octal && digits.find_first_of("89") == std::string_view::npos) {
    token_.number = ParseInt(ToUtf16(digits), 8);
  } else if (radix != 0) {
    token_.number = ParseInt(ToUtf16(digits.substr(2)), radix);
  } else if (is_integer && digits.size() <= kMaxExactDigits) {
    for (const char digit : digits) token_.number = (token_.number * 10) + (digit - '0');
  } else {
    token_.number = StringToNumber(ToUtf16(digits));
  }
  if (At() == '\\' || absl::ascii_isdigit(At()) || IsIdentifierStart(PeekCodePoint())) {
    Fail(token_.position, kMalformedNumber);
  }
}

// Returns whether the literal has neither a fraction nor an exponent.
bool Lexer::ScanDecimal() {
  if (At() == '0') {
    // A leading zero allows no separators, and octal digits allow no fraction.
    token_.legacy_octal = absl::ascii_isdigit(At(1));
    bool is_octal = token_.legacy_octal;
    for (; absl::ascii_isdigit(At()); ++offset_) is_octal &= At() < '8';
    if (is_octal) return true;
  } else if (At() != '.') {
    ScanDigits(10);
  }
  const size_t integer_end = offset_;
  if (At() == '.') {
    ++offset_;
    if (absl::ascii_isdigit(At())) ScanDigits(10);
  }
  if (absl::ascii_tolower(At()) == 'e') {
    offset_ += At(1) == '+' || At(1) == '-' ? 2 : 1;
    ScanDigits(10);
  }
  return offset_ == integer_end;
}

// One or more digits, with single separators between them.
void Lexer::ScanDigits(int radix) {
  while (true) {
    if (GetDigitValue(At()) >= radix) {
      Fail(token_.position, kMalformedNumber);
      return;
    }
    while (GetDigitValue(At()) < radix) ++offset_;
    if (At() != '_') return;
    ++offset_;
  }
}

void Lexer::ScanString() {
  const char32_t quote = TakeCodePoint();
  std::u16string value;
  while (true) {
    if (AtEnd() || At() == '\n') {
      Fail(token_.position, "unterminated string");
      return;
    }
    const char32_t c = TakeCodePoint();
    if (c == quote) break;
    if (c != '\\') {
      AppendCodePoint(c, value);
    } else if (!ScanEscape(value)) {
      Fail(Here(), "expected a hexadecimal digit in the escape, up to U+10FFFF");
    }
  }
  token_.kind = TokenKind::kString;
  token_.string = arena_->Copy(value);
}

void Lexer::RescanAsTemplate() {
  const size_t start = GetTokenStart();
  ScanTemplate();
  FinishToken(start);
}

// Starts after the "`" or "}".
void Lexer::ScanTemplate() {
  const size_t start = offset_;
  std::u16string value;
  while (At() != '`' && !LooksAt("${")) {
    if (AtEnd()) {
      Fail(token_.position, "unterminated template");
      return;
    }
    const char32_t c = TakeCodePoint();
    if (c != '\\') {
      AppendCodePoint(c, value);
    } else if (!ScanEscape(value) || std::exchange(token_.legacy_octal, false)) {
      token_.invalid_escape = true;
    }
  }
  token_.kind = TokenKind::kTemplate;
  token_.name = source_.substr(start, offset_ - start);
  if (!token_.invalid_escape) token_.string = arena_->Copy(value);
  token_.ends_template = At() == '`';
  offset_ += token_.ends_template ? 1 : 2;
}

// Starts after the backslash. Returns false if the escape is malformed.
bool Lexer::ScanEscape(std::u16string& value) {
  constexpr std::u32string_view kLetters = U"bfnrtv";
  constexpr std::u16string_view kControls = u"\b\f\n\r\t\v";
  const char32_t c = TakeCodePoint();
  if (const size_t index = kLetters.find(c); index != std::u32string_view::npos) {
    value += kControls[index];
  } else if (c == 'x' || c == 'u') {
    const std::optional<char32_t> code_point = c == 'x' ? ScanHexDigits(2) : ScanUnicodeEscape();
    if (!code_point) return false;
    AppendCodePoint(*code_point, value);
  } else if (GetDigitValue(c) < 8) {
    value += ScanOctalEscape(c);
  } else if (!IsLineTerminator(c)) {
    token_.legacy_octal |= c == '8' || c == '9';
    AppendCodePoint(c, value);
  }
  return true;
}

// Starts after the "\u".
std::optional<char32_t> Lexer::ScanUnicodeEscape() {
  if (At() != '{') return ScanHexDigits(4);
  ++offset_;
  char32_t value = 0;
  do {
    const std::optional<char32_t> digit = ScanHexDigits(1);
    if (!digit) return std::nullopt;
    value = (value * 16) + *digit;
    if (value > kMaxCodePoint) return std::nullopt;
  } while (At() != '}');
  ++offset_;
  return value;
}

std::optional<char32_t> Lexer::ScanHexDigits(int digit_count) {
  char32_t value = 0;
  for (int i = 0; i < digit_count; ++i, ++offset_) {
    if (!absl::ascii_isxdigit(At())) return std::nullopt;
    value = (value * 16) + GetDigitValue(At());
  }
  return value;
}

char16_t Lexer::ScanOctalEscape(char32_t first) {
  token_.legacy_octal |= first != '0' || absl::ascii_isdigit(At());
  char32_t value = first - '0';
  for (int left = first <= '3' ? 2 : 1; left > 0 && GetDigitValue(At()) < 8; --left) {
    value = (value * 8) + (TakeCodePoint() - '0');
  }
  return static_cast<char16_t>(value);
}

void Lexer::RescanAsRegExp() {
  const size_t start = GetTokenStart();
  offset_ = start + 1;
  bool in_class = false;
  bool escaped = false;
  while (escaped || in_class || At() != '/') {
    if (AtEnd() || IsLineTerminator(PeekCodePoint())) {
      Fail(token_.position, "unterminated regular expression");
      return;
    }
    const char32_t c = TakeCodePoint();
    if (!escaped && (c == '[' || c == ']')) in_class = c == '[';
    escaped = !escaped && c == '\\';
  }
  token_.kind = TokenKind::kRegExp;
  token_.string = arena_->Copy(ToUtf16(source_.substr(start + 1, offset_ - start - 1)));
  const size_t flags_start = ++offset_;
  while (IsIdentifierPart(PeekCodePoint())) TakeCodePoint();
  token_.name = source_.substr(flags_start, offset_ - flags_start);
  if (const std::optional<std::string_view> error = FindRegExpError(token_.string, token_.name)) {
    Fail(token_.position, "invalid regular expression: {}", *error);
  }
  FinishToken(start);
}

}  // namespace crankcase::lang
