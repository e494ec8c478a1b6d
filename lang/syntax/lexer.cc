#include "lang/syntax/lexer.h"

#include <unistr.h>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "lang/base/arena.h"
#include "lang/base/diagnostic.h"
#include "lang/base/position.h"
#include "lang/syntax/operators.h"
#include "lang/syntax/token.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

bool IsAscii(char c) { return absl::ascii_isascii(c); }
bool IsPlainWordByte(char c) { return absl::ascii_isalnum(c) || c == '_' || c == '$'; }

// By character: a bit for each operator whose spelling starts with it.
constexpr auto kOperatorsByFirstCharacter = [] {
  static_assert(kOperators.size() <= 64);
  std::array<uint64_t, 256> masks{};
  for (size_t i = 1; i < kOperators.size(); ++i) {
    masks[static_cast<uint8_t>(kOperators[i].spelling[0])] |= uint64_t{1} << i;
  }
  return masks;
}();

// The first operator with the longest spelling that starts `text`.
Operator MatchOperator(std::string_view text) {
  size_t best = 0;
  for (uint64_t mask = kOperatorsByFirstCharacter[static_cast<uint8_t>(text[0])]; mask != 0;
       mask &= mask - 1) {
    const size_t i = std::countr_zero(mask);
    const std::string_view spelling = kOperators[i].spelling;
    if (spelling.size() > kOperators[best].spelling.size() && text.starts_with(spelling)) best = i;
  }
  return static_cast<Operator>(best);
}

TokenKind SingleCharacterToken(char c) {
  switch (c) {
    case '(':
      return TokenKind::kLeftParen;
    case ')':
      return TokenKind::kRightParen;
    case '[':
      return TokenKind::kLeftBracket;
    case ']':
      return TokenKind::kRightBracket;
    case '{':
      return TokenKind::kLeftBrace;
    case '}':
      return TokenKind::kRightBrace;
    case ',':
      return TokenKind::kComma;
    case ';':
      return TokenKind::kSemicolon;
    case ':':
      return TokenKind::kColon;
    default:
      return TokenKind::kEnd;
  }
}

}  // namespace

Lexer::Lexer(std::string_view source, Arena& arena)
    : source_(source.substr(0, ValidUtf8Prefix(source))), arena_(&arena) {
  if (source_.size() != source.size()) {
    while (!AtEnd()) TakeCodePoint();
    Fail(Here(), "the file is not valid UTF-8");
  }
  if (LooksAt("#!")) SkipLine();
  Next();
}

void Lexer::Fail(Position position, std::string_view message, std::string_view detail,
                 SourceErrorKind kind) {
  if (!error_) error_ = {position, absl::StrReplaceAll(message, {{"{}", detail}}), kind};
  offset_ = source_.size();
  token_ = {.position = position, .text = source_.substr(offset_)};
}

Token Lexer::Peek() const {
  Lexer ahead = *this;
  ahead.Next();
  return ahead.token_;
}

void Lexer::Next() {
  previous_end_ = static_cast<uint32_t>(offset_);
  token_ = {};
  SkipBlanks();
  token_.position = Here();
  const size_t start = offset_;
  const char c = At();
  if (absl::ascii_isdigit(c) || (c == '.' && absl::ascii_isdigit(At(1)))) {
    ScanNumber();
  } else if (IsPlainWordByte(c) || c == '\\' || !IsAscii(c)) {
    ScanWord();
  } else if (c == '"' || c == '\'') {
    ScanString();
  } else if (c == '`') {
    ++offset_;
    ScanTemplate();
  } else if (c == '#') {
    ScanPrivateName();
  } else if (!AtEnd()) {
    ScanPunctuator();
  }
  FinishToken(start);
}

void Lexer::FinishToken(size_t start) {
  token_.text = source_.substr(start, offset_ - start);
  if (error_) token_ = {.position = token_.position, .text = token_.text};
}

char32_t Lexer::PeekCodePoint() const {
  if (IsAscii(At())) return At();
  ucs4_t c = 0;
  u8_mbtouc(&c, reinterpret_cast<const uint8_t*>(&source_[offset_]), source_.size() - offset_);
  return c;
}

char32_t Lexer::TakeCodePoint() {
  if (AtEnd()) return 0;
  const char32_t c = PeekCodePoint();
  // UTF-8 continuation bytes take no column.
  for (++offset_; (At() & 0xC0) == 0x80; ++offset_) ++line_start_;
  if (IsLineTerminator(c)) {
    ++line_;
    line_start_ = offset_;
  }
  return c;
}

void Lexer::SkipBlanks() {
  const bool first = offset_ == 0;
  const int32_t line = line_;
  while (!AtEnd()) {
    const char c = At();
    // Scripts also take HTML's comment marks for line comments.
    if (c == ' ') {
      ++offset_;
    } else if ((c == '/' && At(1) == '/') || (c == '<' && LooksAt("<!--")) ||
               (c == '-' && (first || line_ != line) && LooksAt("-->"))) {
      SkipLine();
    } else if (c == '/' && At(1) == '*') {
      SkipBlockComment();
    } else if (!absl::ascii_isgraph(c) &&
               (IsLineTerminator(PeekCodePoint()) || IsWhiteSpace(PeekCodePoint()))) {
      TakeCodePoint();
    } else {
      break;
    }
  }
  token_.after_newline = line_ != line;
}

void Lexer::SkipLine() {
  while (!AtEnd() && !IsLineTerminator(PeekCodePoint())) TakeCodePoint();
}

void Lexer::SkipBlockComment() {
  const Position start = Here();
  offset_ += 2;
  while (!AtEnd() && !LooksAt("*/")) TakeCodePoint();
  if (AtEnd()) {
    Fail(start, "unterminated comment");
  } else {
    offset_ += 2;
  }
}

void Lexer::ScanName() {
  const size_t start = offset_;
  while (IsPlainWordByte(At())) ++offset_;
  token_.name = source_.substr(start, offset_ - start);
  if (At() == '\\' || !IsAscii(At())) ScanRestOfUnusualName(start);
}

void Lexer::ScanRestOfUnusualName(size_t start) {
  std::u16string name = ToUtf16(token_.name);
  while (!AtEnd()) {
    const auto is_allowed = name.empty() ? IsIdentifierStart : IsIdentifierPart;
    if (LooksAt("\\u")) {
      const Position position = Here();
      offset_ += 2;
      const char32_t code_point = ScanUnicodeEscape().value_or(0);
      if (!is_allowed(code_point)) Fail(position, "this escape is not allowed in a name");
      AppendCodePoint(code_point, name);
    } else if (is_allowed(PeekCodePoint())) {
      AppendCodePoint(TakeCodePoint(), name);
    } else {
      break;
    }
  }
  if (offset_ == start && !AtEnd()) ScanOperator();  // Reports the stray character.
  token_.name = arena_->Copy(ToUtf8(name));
}

void Lexer::ScanWord() {
  const size_t start = offset_;
  ScanName();
  token_.kind = ClassifyWord(token_.name);
  if (!token_.IsName() && token_.name.size() != offset_ - start) {
    token_.kind = TokenKind::kEscapedKeyword;
  }
  if (token_.kind == TokenKind::kWordOperator) token_.op = MatchOperator(token_.name);
}

void Lexer::ScanPrivateName() {
  ++offset_;
  if (!absl::ascii_isdigit(At())) ScanName();
  if (token_.name.empty()) Fail(token_.position, "expected a name after '#'");
  token_.kind = TokenKind::kPrivateName;
  token_.name = arena_->Copy("#" + std::string(token_.name));
}

void Lexer::ScanPunctuator() {
  const char c = At();
  size_t length = 1;
  token_.kind = SingleCharacterToken(c);
  if (c == '.') {
    length = LooksAt("...") ? 3 : 1;
    token_.kind = length == 1 ? TokenKind::kDot : TokenKind::kEllipsis;
  } else if (c == '?' && At(1) != '?') {
    // `a?.5:1` is a conditional.
    length = At(1) == '.' && !absl::ascii_isdigit(At(2)) ? 2 : 1;
    token_.kind = length == 1 ? TokenKind::kQuestion : TokenKind::kQuestionDot;
  } else if (c == '=' && At(1) == '>') {
    length = 2;
    token_.kind = TokenKind::kArrow;
  }
  if (token_.kind == TokenKind::kEnd) {
    ScanOperator();
  } else {
    offset_ += length;
  }
}

void Lexer::ScanOperator() {
  token_.kind = TokenKind::kOperator;
  token_.op = MatchOperator(source_.substr(offset_));
  offset_ += Info(token_.op).spelling.size();
  if (At() == '=' &&
      (token_.op == Operator::kNone || IsArithmetic(token_.op) || IsLogical(token_.op))) {
    token_.kind = TokenKind::kAssign;
    ++offset_;
  } else if (token_.op == Operator::kNone) {
    Fail(Here(), "unexpected character {}",
         absl::ascii_isgraph(At()) ? absl::StrFormat("'%c'", At())
                                   : absl::StrFormat("U+%04X", uint32_t{PeekCodePoint()}));
  }
}

}  // namespace crankcase::lang
