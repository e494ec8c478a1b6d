// What the lexer hands to the parser.
#pragma once

#include <cstdint>
#include <string_view>

#include "lang/base/position.h"
#include "lang/syntax/operators.h"

namespace crankcase::lang {

enum class TokenKind : uint8_t {
  kEnd,
  kNumber,
  kString,
  kBigInt,
  kPrivateName,
  kTemplate,  // From "`" or "}" to the next "${" or "`".
  kRegExp,    // Only after Lexer::RescanAsRegExp.
  kOperator,  // Binary where the spelling is shared: `-` is kSub.
  kAssign,
  kLeftParen,
  kRightParen,
  kLeftBracket,
  kRightBracket,
  kLeftBrace,
  kRightBrace,
  kDot,
  kComma,
  kSemicolon,
  kColon,
  kQuestion,
  kQuestionDot,
  kArrow,
  kEllipsis,

  // The rest are words, and may name a property.
  kIdentifier,
  kStrictReserved,  // An identifier in sloppy code only.
  kEscapedKeyword,  // Neither a keyword nor an identifier.
  kWordOperator,
  kBreak,
  kCase,
  kCatch,
  kClass,
  kConst,
  kContinue,
  kDebugger,
  kDefault,
  kDo,
  kElse,
  kEnum,
  kExport,
  kExtends,
  kFalse,
  kFinally,
  kFor,
  kFunction,
  kIf,
  kImport,
  kNew,
  kNull,
  kReturn,
  kSuper,
  kSwitch,
  kThis,
  kThrow,
  kTrue,
  kTry,
  kVar,
  kWhile,
  kWith,
};

struct Token {
  bool IsWord() const { return kind >= TokenKind::kIdentifier; }
  bool IsName() const {
    return kind == TokenKind::kIdentifier || kind == TokenKind::kStrictReserved;
  }
  // The operator that it is, as opposed to one that it assigns with.
  Operator AsOperator() const { return kind == TokenKind::kAssign ? Operator::kNone : op; }

  TokenKind kind = TokenKind::kEnd;
  Operator op = Operator::kNone;
  bool after_newline = false;
  bool legacy_octal = false;    // A number or an escape that strict code forbids.
  bool invalid_escape = false;  // Of a template: it has no cooked value.
  bool ends_template = false;
  Position position;
  std::string_view text;  // As written.
  // A word or a private name with its escapes resolved, the digits of a BigInt, the raw text of a
  // template, or the flags of a regular expression.
  std::string_view name;
  // A string's or a template's value, or the pattern of a regular expression.
  std::u16string_view string;
  double number = 0;
};

// The kind of a word: kIdentifier unless it is reserved.
TokenKind ClassifyWord(std::string_view word);

}  // namespace crankcase::lang
