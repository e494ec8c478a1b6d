#include "lang/settings.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "lang/base/diagnostic.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

constexpr std::array<std::string_view, 4> kTierNames = {"tiered", "reference", "baseline",
                                                        "optimized"};

constexpr std::string_view kMarker = "crankcase";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

struct Counter {
  std::string_view name;
  uint32_t Settings::* field;
};

constexpr std::array kCounters = {
    Counter{"gc-every", &Settings::gc_every},
    Counter{"deopt-every", &Settings::deopt_every},
    Counter{"deopt-at", &Settings::deopt_at},
    Counter{"fuel", &Settings::fuel},
};

struct Switch {
  std::string_view name;
  bool Settings::* field;
};

constexpr std::array kSwitches = {
    Switch{"assertions", &Settings::assertions},
    Switch{"keep-code", &Settings::keep_code},
};

bool ReadPasses(std::string_view list, std::vector<std::string>& passes) {
  for (const std::string_view pass : absl::StrSplit(list, ',')) {
    if (pass.empty()) return false;
    passes.emplace_back(pass);
  }
  return true;
}

bool ReadSkips(std::string_view list, std::vector<Skip>& skips) {
  using Pair = std::pair<std::string_view, std::string_view>;
  for (const std::string_view item : absl::StrSplit(list, ',')) {
    const auto [pass, range] = Pair(absl::StrSplit(item, absl::MaxSplits(':', 1)));
    const auto [first, last] = Pair(absl::StrSplit(range, absl::MaxSplits('-', 1)));
    Skip skip{.pass = std::string(pass)};
    if (pass.empty() || !absl::SimpleAtoi(first, &skip.first) ||
        !absl::SimpleAtoi(first == range ? first : last, &skip.last) || skip.last < skip.first) {
      return false;
    }
    skips.push_back(std::move(skip));
  }
  return true;
}

// Returns what is wrong with the word, or nothing.
std::string_view ReadSetting(std::string_view word, Settings& settings) {
  const std::pair<std::string_view, std::string_view> parts =
      absl::StrSplit(word, absl::MaxSplits('=', 1));
  const auto [key, value] = parts;
  for (const Counter& counter : kCounters) {
    if (key != counter.name) continue;
    return absl::SimpleAtoi(value, &(settings.*counter.field))
               ? ""
               : "expected a whole number below 2^32";
  }
  for (const Switch& option : kSwitches) {
    if (key != option.name) continue;
    settings.*option.field = true;
    return word == key ? "" : "it takes no value";
  }
  if (key == "tier") {
    const std::optional<Tier> tier = TierNamed(value);
    settings.tier = tier.value_or(Tier::kTiered);
    return tier ? "" : "expected tiered, reference, baseline or optimized";
  }
  if (key == "disable") {
    return ReadPasses(value, settings.disable) ? "" : "expected PASS,PASS...";
  }
  if (key == "skip") {
    return ReadSkips(value, settings.skip) ? "" : "expected PASS:N or PASS:N-M";
  }
  return "expected tier, gc-every, deopt-every, deopt-at, fuel, assertions, keep-code, "
         "disable or skip";
}

// One line of a comment that holds settings. Both views point into the source.
struct SettingsComment {
  std::string_view text;   // From the marker to the end of the line or comment.
  std::string_view words;  // The part after the marker.
};

bool StartsWithSetting(std::string_view words) {
  words = absl::StripLeadingAsciiWhitespace(words);
  const std::string_view first = words.substr(0, words.find_first_of(" \t"));
  return first.contains('=') || std::ranges::contains(kSwitches, first, &Switch::name);
}

// `line` excludes the comment delimiters. The marker matches in any case, but "Crankcase: some
// prose" is an ordinary comment.
std::optional<SettingsComment> MatchSettingsComment(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t*/"), line.size()));
  if (!absl::StartsWithIgnoreCase(line, kMarker)) return std::nullopt;
  std::string_view words = absl::StripLeadingAsciiWhitespace(line.substr(kMarker.size()));
  if (!absl::ConsumePrefix(&words, ":")) return std::nullopt;
  if (!line.starts_with(kMarker) && !StartsWithSetting(words)) return std::nullopt;
  return SettingsComment{line, words};
}

// The comments and white space above the first statement.
struct Header {
  std::vector<SettingsComment> settings_comments;
  std::string_view code;  // The rest of the source.
};

Header ScanHeader(std::string_view source) {
  Header header;
  while (true) {
    source = absl::StripLeadingAsciiWhitespace(source);
    if (absl::ConsumePrefix(&source, kNoBreakSpace)) continue;
    const bool is_block = source.starts_with("/*");
    if (!is_block && !source.starts_with("//") && !source.starts_with("#!")) break;
    source.remove_prefix(2);
    const std::string_view comment =
        source.substr(0, is_block ? source.find("*/") : source.find_first_of("\r\n"));
    for (const std::string_view line : absl::StrSplit(comment, absl::ByAnyChar("\r\n"))) {
      if (const auto match = MatchSettingsComment(line)) header.settings_comments.push_back(*match);
    }
    source.remove_prefix(comment.size());
    absl::ConsumePrefix(&source, "*/");
  }
  header.code = source;
  return header;
}

// The first line of `code` that consists of a settings comment.
std::optional<SettingsComment> FindMisplacedSettings(std::string_view code) {
  for (size_t index = 0; (index = code.find("//", index)) != std::string_view::npos;) {
    const std::string_view before = code.substr(0, index);
    const size_t previous = before.find_last_not_of(" \t");
    const size_t end = std::min(code.find_first_of("\r\n", index), code.size());
    const auto match = MatchSettingsComment(code.substr(index, end - index));
    const bool starts_line =
        previous != std::string_view::npos && (code[previous] == '\n' || code[previous] == '\r');
    if (match && starts_line && StartsWithSetting(match->words)) return match;
    index = end;
  }
  return std::nullopt;
}

// `part` is a view into `source`.
Position FindPosition(std::string_view source, std::string_view part) {
  const std::string_view before = source.substr(0, part.data() - source.data());
  return {.line = static_cast<int32_t>(std::ranges::count(before, '\n') + 1),
          .column = static_cast<int32_t>(before.size() - (before.rfind('\n') + 1) + 1)};
}

void AppendSkip(std::string* out, const Skip& skip) {
  absl::StrAppend(out, skip.pass, ":", skip.first);
  if (skip.last != skip.first) absl::StrAppend(out, "-", skip.last);
}

}  // namespace

std::string_view TierName(Tier tier) { return kTierNames[static_cast<size_t>(tier)]; }

std::optional<Tier> TierNamed(std::string_view name) {
  const auto* found = std::ranges::find(kTierNames, name);
  if (found == kTierNames.end()) return std::nullopt;
  return static_cast<Tier>(found - kTierNames.begin());
}

bool Settings::Disables(std::string_view pass) const {
  return std::ranges::contains(disable, pass);
}

bool Settings::Restricts(std::string_view pass) const {
  return Disables(pass) || std::ranges::contains(skip, pass, &Skip::pass);
}

bool Settings::Skips(std::string_view pass, uint32_t transformation) const {
  return std::ranges::any_of(skip, [&](const Skip& range) {
    return range.pass == pass && range.first <= transformation && transformation <= range.last;
  });
}

absl::StatusOr<Settings> ParseSettings(std::string_view source, std::string_view file) {
  source = WithoutByteOrderMark(source);
  const Header header = ScanHeader(source);
  if (const auto misplaced = FindMisplacedSettings(header.code)) {
    return SourceError(SourceErrorKind::kSyntax, file, FindPosition(source, misplaced->text),
                       "a settings comment must precede the first statement");
  }
  Settings settings;
  for (const SettingsComment& comment : header.settings_comments) {
    for (const std::string_view word :
         absl::StrSplit(comment.words, absl::ByAnyChar(" \t"), absl::SkipEmpty())) {
      const std::string_view problem = ReadSetting(word, settings);
      if (problem.empty()) continue;
      return SourceError(
          SourceErrorKind::kSyntax, file, FindPosition(source, word),
          absl::StrCat("bad setting '", absl::Utf8SafeCEscape(word), "': ", problem));
    }
  }
  return settings;
}

std::string PrintSettings(const Settings& settings) {
  std::string words;
  if (settings.tier != Tier::kTiered) {
    absl::StrAppend(&words, " tier=", TierName(settings.tier));
  }
  for (const Counter& counter : kCounters) {
    const uint32_t value = settings.*counter.field;
    if (value != 0) absl::StrAppend(&words, " ", counter.name, "=", value);
  }
  for (const Switch& option : kSwitches) {
    if (settings.*option.field) absl::StrAppend(&words, " ", option.name);
  }
  if (!settings.disable.empty()) {
    absl::StrAppend(&words, " disable=", absl::StrJoin(settings.disable, ","));
  }
  if (!settings.skip.empty()) {
    absl::StrAppend(&words, " skip=", absl::StrJoin(settings.skip, ",", AppendSkip));
  }
  return words.empty() ? "" : absl::StrCat("// crankcase:", words, "\n");
}

std::string WithoutSettings(std::string_view source) {
  source = WithoutByteOrderMark(source);
  std::string result(source);
  const Header header = ScanHeader(source);
  for (const SettingsComment& comment : std::views::reverse(header.settings_comments)) {
    result.erase(comment.text.data() - source.data(), comment.text.size());
  }
  // A hashbang is valid only at offset 0, and callers prepend text.
  if (result.starts_with("#!")) result.replace(0, 2, "//");
  return result;
}

}  // namespace crankcase::lang
