#include "support/process/shell.h"

#include <wordexp.h>

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"

namespace crankcase {
namespace {

std::string QuoteShellWord(const std::string& word) {
  const bool is_plain = !word.empty() && std::ranges::all_of(word, [](char c) {
    return absl::ascii_isalnum(c) || std::string_view("-_=+./,").contains(c);
  });
  return is_plain ? word : absl::StrCat("'", absl::StrReplaceAll(word, {{"'", "'\\''"}}), "'");
}

}  // namespace

std::string JoinShellWords(const std::vector<std::string>& words) {
  return absl::StrJoin(
      words, " ", [](std::string* out, const std::string& word) { *out += QuoteShellWord(word); });
}

std::optional<std::vector<std::string>> SplitShellWords(const std::string& command) {
  wordexp_t expansion = {};
  if (wordexp(command.c_str(), &expansion, WRDE_NOCMD) != 0) return std::nullopt;
  std::vector<std::string> words(expansion.we_wordv, expansion.we_wordv + expansion.we_wordc);
  wordfree(&expansion);
  return words;
}

}  // namespace crankcase
