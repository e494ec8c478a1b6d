#include "fuzz/targets/jit/guilty_change.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "fuzz/targets/jit/experiments.h"
#include "jit/runtime/diagnostics.h"
#include "lang/settings.h"

namespace crankcase::fuzz {
namespace {

using jit::Artifact;

bool IsChanged(const ListedLine& line) { return line.change != ListedLine::Change::kSame; }

// Keeps what changed, and what is near it. A step of the builder renumbers all
// that follows it, so there only the changes on `focus`, a source line, count.
std::vector<ListedLine> ExtractChanges(const std::vector<ListedLine>& lines, int32_t focus) {
  constexpr size_t kContext = 2;
  const auto is_relevant = [&](const ListedLine& line) {
    return IsChanged(line) && (focus == 0 || line.source_line == focus);
  };
  std::vector<ListedLine> excerpt;
  size_t next = 0;
  for (size_t i = 0; i < lines.size(); ++i) {
    if (!is_relevant(lines[i])) continue;
    const size_t first = std::max(next, i - std::min(i, kContext));
    if (first > next && next > 0) excerpt.push_back({.text = "..."});
    next = std::min(lines.size(), i + kContext + 1);
    excerpt.insert(excerpt.end(), lines.begin() + first, lines.begin() + next);
  }
  return excerpt;
}

void SetListing(const Artifact& before, const Artifact& after, int32_t focus,
                GuiltyChange& change) {
  std::vector<ListedLine> lines = DiffListings(before, after);
  // The quoted source lines may be numbered from a settings line that the user's file lacks.
  std::erase_if(lines, [](const ListedLine& line) {
    return absl::StripLeadingAsciiWhitespace(line.text).starts_with(';');
  });
  change.lines = ExtractChanges(lines, after.phase == "builder" ? focus : 0);
  if (change.lines.empty()) change.lines = ExtractChanges(lines, 0);
  change.compilation = after.compilation;
  change.title =
      absl::StrCat(after.listing == jit::Listing::kHir ? "HIR" : "LIR", " of ", after.title);
}

std::vector<const Artifact*> ListGraphs(const ExecutionTrace& trace) {
  std::vector<const Artifact*> graphs;
  for (const Artifact& artifact : trace.artifacts) {
    if (artifact.listing == jit::Listing::kHir || artifact.listing == jit::Listing::kLir) {
      graphs.push_back(&artifact);
    }
  }
  return graphs;
}

// Without a single step: the last change that the blamed pass made.
GuiltyChange FindLastChange(std::string_view pass, const ExecutionTrace& trace) {
  GuiltyChange change;
  const std::vector<const Artifact*> graphs = ListGraphs(trace);
  for (size_t i = graphs.size(); i-- > 1 && change.lines.empty();) {
    if (graphs[i]->phase == pass && graphs[i - 1]->compilation == graphs[i]->compilation) {
      SetListing(*graphs[i - 1], *graphs[i], 0, change);
    }
  }
  return change;
}

}  // namespace

absl::StatusOr<GuiltyChange> FindGuiltyChange(std::string_view source, const CheckOptions& options,
                                              const Blame& blame, const ExecutionTrace& trace) {
  if (!blame.step) return FindLastChange(GetStageName(blame), trace);
  const GuiltyStep& step = *blame.step;
  const absl::StatusOr<lang::Settings> settings = lang::ParseSettings(source, kExperimentFile);
  if (!settings.ok()) return settings.status();
  // Two runs that differ in that one step.
  GuiltyChange change;
  for (const uint32_t first_skipped : {step.number, step.number + 1}) {
    absl::StatusOr<ExecutionTrace> recording =
        RecordTrace(ReplaceSettings(source, SkipStepsFrom(*settings, step.pass, first_skipped)),
                    kExperimentFile, options);
    if (!recording.ok()) return recording.status();
    change.recordings.push_back(*std::move(recording));
  }
  const std::vector<const Artifact*> without = ListGraphs(change.recordings[0]);
  const std::vector<const Artifact*> with = ListGraphs(change.recordings[1]);
  const auto [before, after] =
      std::ranges::mismatch(without, with, {}, &Artifact::text, &Artifact::text);
  if (before == without.end() || after == with.end()) return change;
  SetListing(**before, **after, step.position.line + kSettingsLineCount, change);
  for (ListedLine& line : change.lines)
    line.source_line = std::max(0, line.source_line - kSettingsLineCount);
  return change;
}

}  // namespace crankcase::fuzz
