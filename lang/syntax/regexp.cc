#include "lang/syntax/regexp.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

constexpr std::string_view kInvalidEscape = "invalid escape";
// What an escape such as `\d` gives instead of a code point.
constexpr char32_t kCharacterSet = kMaxCodePoint + 1;

bool IsOneOf(char32_t c, std::u32string_view characters) { return characters.contains(c); }
bool IsLetter(char32_t c) { return GetDigitValue(c) >= 10 && GetDigitValue(c) < 36; }
bool IsLeadSurrogate(char32_t c) { return (c & ~0x3FFU) == 0xD800; }
bool IsTrailSurrogate(char32_t c) { return (c & ~0x3FFU) == 0xDC00; }
char32_t CombineSurrogates(char32_t lead, char32_t trail) {
  return 0x10000 + ((lead & 0x3FF) << 10) + (trail & 0x3FF);
}

// One pass without recursion. Without the `u` or `v` flag, the grammar is that of Annex B.
class PatternChecker {
 public:
  PatternChecker(std::u16string_view pattern, std::string_view flags, bool has_named_groups)
      : pattern_(pattern),
        has_sets_(flags.contains('v')),
        is_unicode_(has_sets_ || flags.contains('u')),
        has_named_references_(is_unicode_ || has_named_groups) {}

  std::optional<std::string_view> FindError() {
    bool can_repeat = false;
    while (!AtEnd()) {
      if (AcceptQuantifier()) {
        if (!std::exchange(can_repeat, false)) Fail("nothing to repeat");
      } else {
        can_repeat = CheckTerm();
      }
    }
    if (groups_.size() > 1) Fail("unterminated group");
    if (is_unicode_ && max_reference_ > capture_count_) Fail("reference to a missing group");
    for (const std::u16string& name : referenced_names_) {
      if (!name_offsets_.contains(name)) Fail("reference to a missing group name");
    }
    return error_;
  }

  bool HasNamedGroups() const { return !name_offsets_.empty(); }

 private:
  struct Group {
    size_t start = 0;
    size_t alternative_start = 0;
    bool can_repeat = true;
  };

  bool AtEnd() const { return offset_ >= pattern_.size(); }
  char32_t At(size_t ahead = 0) const {
    return offset_ + ahead < pattern_.size() ? pattern_[offset_ + ahead] : 0;
  }
  bool Accept(std::u16string_view text) {
    if (!pattern_.substr(offset_).starts_with(text)) return false;
    offset_ += text.size();
    return true;
  }
  char32_t TakeCharacter(bool combine_surrogates) {
    if (AtEnd()) return 0;
    const char32_t c = pattern_[offset_++];
    if (!combine_surrogates || !IsLeadSurrogate(c) || !IsTrailSurrogate(At())) return c;
    return CombineSurrogates(c, pattern_[offset_++]);
  }
  void Fail(std::string_view message) {
    if (!error_) error_ = message;
    offset_ = pattern_.size();
  }

  // Between `min_count` and `max_count` digits. Consumes nothing if there are too few.
  std::optional<double> AcceptDigits(int radix, size_t min_count = 1, size_t max_count = -1) {
    double value = 0;
    size_t count = 0;
    for (; count < max_count && GetDigitValue(At(count)) < radix; ++count) {
      value = (value * radix) + GetDigitValue(At(count));
    }
    if (count < min_count) return std::nullopt;
    offset_ += count;
    return value;
  }

  bool AcceptQuantifier() {
    const size_t start = offset_;
    if (Accept(u"{")) {
      const std::optional<double> min = AcceptDigits(10);
      const std::optional<double> max = Accept(u",") ? AcceptDigits(10) : std::nullopt;
      if (!min || !Accept(u"}")) {
        offset_ = start;
        return false;
      }
      if (max && *max < *min) Fail("numbers out of order in a quantifier");
    } else if (!Accept(u"*") && !Accept(u"+") && !Accept(u"?")) {
      return false;
    }
    Accept(u"?");
    return true;
  }

  // Returns whether a quantifier may follow.
  bool CheckTerm() {
    const char32_t c = TakeCharacter(is_unicode_);
    if (c == '\\') return CheckAtomEscape();
    if (c == ')') return CloseGroup();
    if (c == '(') OpenGroup();
    if (c == '|') groups_.back().alternative_start = offset_;
    if (c == '[') CheckClass();
    if (is_unicode_ && IsOneOf(c, U"{}]")) Fail("unescaped bracket");
    return !IsOneOf(c, U"^$(|");
  }

  void OpenGroup() {
    Group group = {.start = offset_, .alternative_start = offset_};
    if (Accept(u"?=") || Accept(u"?!")) {
      group.can_repeat = !is_unicode_;
    } else if (Accept(u"?<=") || Accept(u"?<!")) {
      group.can_repeat = false;
    } else if (Accept(u"?<")) {
      ++capture_count_;
      DeclareGroupName(TakeGroupName());
    } else if (Accept(u"?")) {
      CheckModifiers();
    } else {
      ++capture_count_;
    }
    groups_.push_back(group);
  }

  bool CloseGroup() {
    const bool can_repeat = groups_.back().can_repeat;
    if (groups_.size() == 1) {
      Fail("unmatched ')'");
    } else {
      groups_.pop_back();
    }
    return can_repeat;
  }

  void CheckModifiers() {
    std::u32string seen;
    while (!Accept(u":")) {
      const char32_t c = TakeCharacter(/*combine_surrogates=*/false);
      if (!IsOneOf(c, U"ims-") || seen.contains(c)) return Fail("invalid group");
      seen += c;
    }
    if (seen == U"-") Fail("invalid group");
  }

  // A name may repeat only in another alternative of the innermost group that contains both.
  void DeclareGroupName(const std::u16string& name) {
    const auto [entry, is_new] = name_offsets_.try_emplace(name, offset_);
    if (is_new) return;
    const size_t previous = std::exchange(entry->second, offset_);
    const Group& common =
        *std::prev(std::ranges::upper_bound(groups_, previous - 1, {}, &Group::start));
    if (common.alternative_start < previous) Fail("duplicate group name");
  }

  // Starts after the "<".
  std::u16string TakeGroupName() {
    std::u16string name;
    do {
      const char32_t c = Accept(u"\\u") ? AcceptUnicodeEscape(/*is_unicode=*/true).value_or(0)
                                        : TakeCharacter(/*combine_surrogates=*/true);
      if (!(name.empty() ? IsIdentifierStart(c) : IsIdentifierPart(c))) Fail("invalid group name");
      AppendCodePoint(c, name);
    } while (!error_ && !Accept(u">"));
    return name;
  }

  bool CheckAtomEscape() {
    if (Accept(u"b") || Accept(u"B")) return false;
    if (has_named_references_ && Accept(u"k<")) {
      referenced_names_.push_back(TakeGroupName());
    } else if (At() >= '1' && At() <= '9') {
      max_reference_ = std::max(max_reference_, AcceptDigits(10).value_or(0));
    } else {
      TakeCharacterEscape(/*in_class=*/false);
    }
    return true;
  }

  // Starts after the "\u".
  std::optional<char32_t> AcceptUnicodeEscape(bool is_unicode) {
    if (is_unicode && Accept(u"{")) {
      const std::optional<double> value = AcceptDigits(16);
      if (!value || *value > kMaxCodePoint || !Accept(u"}")) return std::nullopt;
      return static_cast<char32_t>(*value);
    }
    const std::optional<double> unit = AcceptDigits(16, 4, 4);
    if (!unit) return std::nullopt;
    const auto lead = static_cast<char32_t>(*unit);
    const size_t end = offset_;
    if (is_unicode && IsLeadSurrogate(lead) && Accept(u"\\u")) {
      const auto trail = static_cast<char32_t>(AcceptDigits(16, 4, 4).value_or(0));
      if (IsTrailSurrogate(trail)) return CombineSurrogates(lead, trail);
    }
    offset_ = end;
    return lead;
  }

  // Starts after the backslash. Returns a code point or kCharacterSet.
  char32_t TakeCharacterEscape(bool in_class) {
    constexpr std::u32string_view kLetters = U"bfnrtv";
    constexpr std::u32string_view kControls = U"\b\f\n\r\t\v";
    if (!is_unicode_ && GetDigitValue(At()) < 8) {
      return static_cast<char32_t>(AcceptDigits(8, 1, At() <= '3' ? 3 : 2).value_or(0));
    }
    const char32_t c = TakeCharacter(is_unicode_);
    if (IsOneOf(c, U"dDsSwW")) return kCharacterSet;
    if (IsOneOf(c, kLetters)) return kControls[kLetters.find(c)];
    if (c == '0' && GetDigitValue(At()) >= 10) return 0;
    if (is_unicode_ && (c == 'p' || c == 'P')) return TakeProperty();
    if (c == 'c') return TakeControlEscape(in_class);
    if (c == 'x') {
      if (const auto value = AcceptDigits(16, 2, 2)) return static_cast<char32_t>(*value);
    } else if (c == 'u') {
      if (const auto value = AcceptUnicodeEscape(is_unicode_)) return *value;
    }
    const bool is_syntax = IsOneOf(c, U"^$\\.*+?()[]{}|/") ||
                           (in_class && IsOneOf(c, has_sets_ ? U"&-!#%,:;<=>@`~" : U"-"));
    if (is_unicode_ ? !is_syntax : c == 'k' && has_named_references_) Fail(kInvalidEscape);
    return c;
  }

  char32_t TakeControlEscape(bool in_class) {
    if (IsLetter(At()) || (in_class && !is_unicode_ && (GetDigitValue(At()) < 10 || At() == '_'))) {
      return TakeCharacter(/*combine_surrogates=*/false) % 32;
    }
    --offset_;  // The backslash stands for itself.
    if (is_unicode_) Fail(kInvalidEscape);
    return '\\';
  }

  char32_t TakeProperty() {
    const auto accept_word = [this] {
      const size_t start = offset_;
      while (GetDigitValue(At()) < 36 || At() == '_') ++offset_;
      return offset_ != start;
    };
    if (!Accept(u"{") || !accept_word() || (Accept(u"=") && !accept_word()) || !Accept(u"}")) {
      Fail("invalid property name");
    }
    return kCharacterSet;
  }

  char32_t TakeClassAtom() {
    if (Accept(u"\\")) return TakeCharacterEscape(/*in_class=*/true);
    const char32_t c = TakeCharacter(is_unicode_);
    if (has_sets_ &&
        (IsOneOf(c, U"()[]{}/-|") || (c == At() && IsOneOf(c, U"&!#$%*+,.:;<=>?@^`~")))) {
      Fail("unescaped character in a class");
    }
    return c;
  }

  // Starts after the "[". With the `v` flag classes nest; which set operators mix is not checked.
  void CheckClass() {
    Accept(u"^");
    for (size_t depth = 1; depth > 0;) {
      if (AtEnd()) return Fail("unterminated class");
      if (Accept(u"]")) {
        --depth;
      } else if (has_sets_ && Accept(u"[")) {
        ++depth;
        Accept(u"^");
      } else if (has_sets_ && Accept(u"\\q{")) {
        while (!AtEnd() && !Accept(u"}")) {
          if (!Accept(u"|")) TakeClassAtom();
        }
      } else if (!has_sets_ || (!Accept(u"--") && !Accept(u"&&"))) {
        CheckClassRange();
      }
    }
  }

  void CheckClassRange() {
    const char32_t low = TakeClassAtom();
    if (At() != '-' || At(1) == ']' || (has_sets_ && At(1) == '-')) return;
    ++offset_;
    const char32_t high = TakeClassAtom();
    if (low == kCharacterSet || high == kCharacterSet ? is_unicode_ : low > high) {
      Fail("invalid range in a class");
    }
  }

  std::u16string_view pattern_;
  bool has_sets_;
  bool is_unicode_;
  bool has_named_references_;
  size_t offset_ = 0;
  std::vector<Group> groups_ = {{}};  // The open ones; the first is the whole pattern.
  double capture_count_ = 0;
  double max_reference_ = 0;
  absl::flat_hash_map<std::u16string, size_t> name_offsets_;  // Where each last ended.
  std::vector<std::u16string> referenced_names_;
  std::optional<std::string_view> error_;
};

}  // namespace

std::optional<std::string_view> FindRegExpError(std::u16string_view pattern,
                                                std::string_view flags) {
  for (size_t i = 0; i < flags.size(); ++i) {
    if (!std::string_view("dgimsuvy").contains(flags[i]) || flags.find(flags[i]) != i) {
      return "unknown or repeated flag";
    }
  }
  if (flags.contains('u') && flags.contains('v')) return "the flags u and v exclude each other";
  // A named group anywhere changes the meaning of `\k` everywhere.
  PatternChecker checker(pattern, flags, /*has_named_groups=*/false);
  const std::optional<std::string_view> error = checker.FindError();
  if (error || !checker.HasNamedGroups()) return error;
  return PatternChecker(pattern, flags, /*has_named_groups=*/true).FindError();
}

}  // namespace crankcase::lang
