#include "fuzz/report/text.h"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "fuzz/report/tables.h"

namespace crankcase::fuzz {
namespace {

// The text fits one screen. The page has the rest.
constexpr size_t kMaxListedLineCount = 20;

// Program text must not control the terminal or break the layout.
std::string RemoveControlCharacters(std::string_view text) {
  std::string result(text);
  std::ranges::replace_if(result, absl::ascii_iscntrl, ' ');
  return result;
}

void AppendSection(std::string_view title, std::span<const std::string> lines, std::string& text) {
  if (lines.empty()) return;
  absl::StrAppend(&text, "\n", RemoveControlCharacters(title), ":\n");
  for (const std::string& line : lines.first(std::min(lines.size(), kMaxListedLineCount))) {
    absl::StrAppend(&text, "  ", RemoveControlCharacters(line), "\n");
  }
  if (lines.size() > kMaxListedLineCount) {
    absl::StrAppend(&text, "  (", lines.size() - kMaxListedLineCount, " more lines; see --html)\n");
  }
}

std::vector<std::string> GetWrongSiteHistory(const ExecutionTrace& trace) {
  for (const Row& row : ListSiteHistories(trace)) {
    if (row.is_wrong) return absl::StrSplit(row.cells.back(), '\n');
  }
  return {};
}

}  // namespace

std::string FormatSummary(const Summary& summary) {
  std::string text = RemoveControlCharacters(summary.headline) + "\n";
  for (const auto& [name, value] : summary.facts) {
    absl::StrAppendFormat(&text, "  %-10s %s\n", name, RemoveControlCharacters(value));
  }
  return text;
}

std::string FormatReport(const Summary& summary, std::string_view step_title,
                         std::span<const ListedLine> step, const ExecutionTrace& trace) {
  std::vector<std::string> step_lines;
  for (const ListedLine& line : step) {
    step_lines.push_back(absl::StrFormat("%c %s", static_cast<char>(line.change), line.text));
  }
  std::string text = FormatSummary(summary);
  AppendSection(absl::StrCat(step_title, " before (-) and after (+) the guilty step"), step_lines,
                text);
  AppendSection("History of the site", GetWrongSiteHistory(trace), text);
  return text;
}

}  // namespace crankcase::fuzz
