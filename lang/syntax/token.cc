#include "lang/syntax/token.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace crankcase::lang {
namespace {

using enum TokenKind;

struct Keyword {
  std::string_view word;
  TokenKind kind;
};

// Sorted.
constexpr auto kKeywords = std::to_array<Keyword>({
    {"break", kBreak},
    {"case", kCase},
    {"catch", kCatch},
    {"class", kClass},
    {"const", kConst},
    {"continue", kContinue},
    {"debugger", kDebugger},
    {"default", kDefault},
    {"delete", kWordOperator},
    {"do", kDo},
    {"else", kElse},
    {"enum", kEnum},
    {"export", kExport},
    {"extends", kExtends},
    {"false", kFalse},
    {"finally", kFinally},
    {"for", kFor},
    {"function", kFunction},
    {"if", kIf},
    {"implements", kStrictReserved},
    {"import", kImport},
    {"in", kWordOperator},
    {"instanceof", kWordOperator},
    {"interface", kStrictReserved},
    {"let", kStrictReserved},
    {"new", kNew},
    {"null", kNull},
    {"package", kStrictReserved},
    {"private", kStrictReserved},
    {"protected", kStrictReserved},
    {"public", kStrictReserved},
    {"return", kReturn},
    {"static", kStrictReserved},
    {"super", kSuper},
    {"switch", kSwitch},
    {"this", kThis},
    {"throw", kThrow},
    {"true", kTrue},
    {"try", kTry},
    {"typeof", kWordOperator},
    {"var", kVar},
    {"void", kWordOperator},
    {"while", kWhile},
    {"with", kWith},
    {"yield", kStrictReserved},
});
static_assert(std::ranges::is_sorted(kKeywords, {}, &Keyword::word));

}  // namespace

TokenKind ClassifyWord(std::string_view word) {
  if (word.size() < 2 || word[0] < 'a' || word[1] < 'a') return kIdentifier;
  const auto* keyword = std::ranges::partition_point(
      kKeywords, [&](const Keyword& row) { return row.word[0] < word[0]; });
  for (; keyword != kKeywords.end() && keyword->word[0] == word[0]; ++keyword) {
    if (keyword->word == word) return keyword->kind;
  }
  return kIdentifier;
}

}  // namespace crankcase::lang
