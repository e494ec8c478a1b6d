// Splits normalized source into tokens, one at a time. After the first error
// every token is kEnd, so the parser unwinds without checking at each step.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lang/base/arena.h"
#include "lang/base/diagnostic.h"
#include "lang/base/position.h"
#include "lang/syntax/token.h"

namespace crankcase::lang {

class Lexer {
 public:
  struct Error {
    Position position;
    std::string message;
    SourceErrorKind kind;
  };

  // Tokens point into `source` and `arena`.
  Lexer(std::string_view source, Arena& arena);

  const Token& token() const { return token_; }
  void Next();
  // The token after the current one.
  Token Peek() const;
  // A cheap test that often saves a Peek.
  bool IsDirectlyBefore(char c) const { return At() == c; }
  // Only the parser knows when the current "/" or "/=" starts a regular expression, and when the
  // current "}" continues a template.
  void RescanAsRegExp();
  void RescanAsTemplate();

  // Keeps the first error only. '{}' in `message` stands for `detail`.
  void Fail(Position position, std::string_view message, std::string_view detail = {},
            SourceErrorKind kind = SourceErrorKind::kSyntax);
  const std::optional<Error>& error() const { return error_; }

  // The byte offsets at which the current token starts, and at which the one before it ends.
  uint32_t GetTokenStart() const {
    return static_cast<uint32_t>(token_.text.data() - source_.data());
  }
  uint32_t previous_end() const { return previous_end_; }

 private:
  // The byte `ahead` bytes on, or 0 past the end.
  char At(size_t ahead = 0) const {
    return offset_ + ahead < source_.size() ? source_[offset_ + ahead] : '\0';
  }
  bool AtEnd() const { return offset_ >= source_.size(); }
  bool LooksAt(std::string_view text) const { return source_.substr(offset_).starts_with(text); }
  Position Here() const {
    return {.line = line_, .column = static_cast<int32_t>(offset_ - line_start_) + 1};
  }
  char32_t PeekCodePoint() const;
  char32_t TakeCodePoint();

  void FinishToken(size_t start);
  void SkipBlanks();
  void SkipBlockComment();
  void SkipLine();
  void ScanName();
  void ScanRestOfUnusualName(size_t start);
  void ScanWord();
  void ScanPrivateName();
  void ScanPunctuator();
  void ScanOperator();

  // lex_literals.cc
  void ScanNumber();
  bool ScanDecimal();
  void ScanDigits(int radix);
  void ScanString();
  void ScanTemplate();
  bool ScanEscape(std::u16string& value);
  std::optional<char32_t> ScanUnicodeEscape();
  std::optional<char32_t> ScanHexDigits(int digit_count);
  char16_t ScanOctalEscape(char32_t first);

  std::string_view source_;
  Arena* arena_;
  size_t offset_ = 0;
  uint32_t previous_end_ = 0;
  int32_t line_ = 1;
  // Moved forward past multi-byte characters, so that columns are code points.
  size_t line_start_ = 0;
  Token token_;
  std::optional<Error> error_;
};

}  // namespace crankcase::lang
