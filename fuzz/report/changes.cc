#include "fuzz/report/changes.h"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"

namespace crankcase::fuzz {
namespace {

constexpr size_t kNone = -1;

// For each line of `after`, the line of `before` with the same text, or kNone.
std::vector<size_t> MatchLines(const std::vector<ListedLine>& before,
                               const std::vector<ListedLine>& after) {
  absl::flat_hash_map<std::string_view, std::vector<size_t>> indices_by_text;
  for (size_t i = before.size(); i-- > 0;) indices_by_text[before[i].text].push_back(i);
  std::vector<size_t> matches;
  for (const ListedLine& line : after) {
    std::vector<size_t>& unused = indices_by_text[line.text];
    matches.push_back(unused.empty() ? kNone : unused.back());
    if (!unused.empty()) unused.pop_back();
  }
  return matches;
}

// Keeps the longest run of matches that is in order. The others moved.
std::vector<size_t> RemoveMoves(const std::vector<size_t>& matches) {
  std::vector<size_t> ends;  // Of the best run of each length.
  std::vector<size_t> previous(matches.size(), kNone);
  for (size_t i = 0; i < matches.size(); ++i) {
    if (matches[i] == kNone) continue;
    const size_t length =
        std::ranges::lower_bound(ends, matches[i], {}, [&](size_t end) { return matches[end]; }) -
        ends.begin();
    if (length > 0) previous[i] = ends[length - 1];
    if (length == ends.size()) ends.emplace_back();
    ends[length] = i;
  }
  std::vector<size_t> kept(matches.size(), kNone);
  for (size_t i = ends.empty() ? kNone : ends.back(); i != kNone; i = previous[i])
    kept[i] = matches[i];
  return kept;
}

}  // namespace

std::vector<ListedLine> SplitListing(const jit::Artifact& artifact) {
  std::vector<ListedLine> lines;
  for (const std::string_view text : absl::StrSplit(absl::StripSuffix(artifact.text, "\n"), '\n')) {
    ListedLine& line = lines.emplace_back(ListedLine{.text = text});
    if (lines.size() > artifact.origins.size()) continue;
    line.source_line = artifact.origins[lines.size() - 1].line;
    line.value = artifact.origins[lines.size() - 1].value;
  }
  return lines;
}

std::vector<ListedLine> DiffListings(const jit::Artifact& before, const jit::Artifact& after) {
  const std::vector<ListedLine> old_lines = SplitListing(before);
  const std::vector<ListedLine> new_lines = SplitListing(after);
  const std::vector<size_t> matches = RemoveMoves(MatchLines(old_lines, new_lines));
  std::vector<ListedLine> merged;
  size_t next_old = 0;
  size_t next_new = 0;
  for (size_t i = 0; i <= new_lines.size(); ++i) {
    const size_t match = i < new_lines.size() ? matches[i] : old_lines.size();
    if (match == kNone) continue;
    for (; next_old < match; ++next_old) {
      merged.emplace_back(old_lines[next_old]).change = ListedLine::Change::kRemoved;
    }
    for (; next_new < i; ++next_new) {
      merged.emplace_back(new_lines[next_new]).change = ListedLine::Change::kAdded;
    }
    if (i < new_lines.size()) merged.push_back(new_lines[i]);
    ++next_old;
    ++next_new;
  }
  return merged;
}

}  // namespace crankcase::fuzz
