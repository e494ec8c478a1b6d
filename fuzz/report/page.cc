#include "fuzz/report/page.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <ranges>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "fuzz/report/page_files.h"
#include "fuzz/report/tables.h"
#include "jit/runtime/diagnostics.h"
#include "lang/bytecode/listing.h"
#include "lang/syntax/parser.h"
#include "lang/text/source_lines.h"
#include "support/json.h"

namespace crankcase::fuzz {
namespace {

using jit::Artifact;
using Json = nlohmann::json;

constexpr size_t kMaxListingLineCount = 500;
constexpr size_t kMaxLineSize = 1000;
// Once the listings are this large, further compilations are left out.
constexpr size_t kMaxCodeSize = 400 << 10;

bool IsChanged(const ListedLine& line) { return line.change != ListedLine::Change::kSame; }

std::string Serialize(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// A line is [text, source line, HIR value, change or number].
Json EncodeLine(std::string_view text, int32_t source_line, int32_t value, const Json& gutter) {
  return Json::array(
      {absl::StrCat(text.substr(0, kMaxLineSize), text.size() > kMaxLineSize ? " ..." : ""),
       source_line, value, gutter});
}

// Keeps the lines around the first one from `focus_line`, or else around the first changed one.
Json EncodeListing(std::span<const ListedLine> lines, int32_t focus_line) {
  auto center =
      std::ranges::find(lines, focus_line > 0 ? focus_line : -1, &ListedLine::source_line);
  if (center == lines.end()) center = std::ranges::find_if(lines, IsChanged);
  const size_t center_index = center == lines.end() ? 0 : center - lines.begin();
  const size_t count = std::min(lines.size(), kMaxListingLineCount);
  const size_t first =
      std::min(center_index - std::min(center_index, count / 2), lines.size() - count);
  Json result = Json::array();
  const auto note_omission = [&](size_t omitted_count) {
    if (omitted_count == 0) return;
    result.push_back(EncodeLine(
        absl::StrCat("(", omitted_count, " lines are left out; see run --print)"), 0, -1, " "));
  };
  note_omission(first);
  for (const ListedLine& line : lines.subspan(first, count)) {
    result.push_back(EncodeLine(line.text, line.source_line, line.value,
                                std::string(1, static_cast<char>(line.change))));
  }
  note_omission(lines.size() - first - count);
  return result;
}

Json EncodeRows(const std::vector<Row>& rows) {
  Json result = Json::array();
  for (const Row& row : rows) {
    result.push_back({{"cells", row.cells},
                      {"line", row.line},
                      {"wrong", row.is_wrong},
                      {"compilation", row.compilation}});
  }
  return result;
}

// A phase that changed nothing has no lines of its own.
Json EncodePhase(const Artifact* previous, const Artifact& hir, int32_t focus_line) {
  Json phase = {{"name", hir.phase}, {"changes", 0}};
  if (previous == nullptr) {
    phase["lines"] = EncodeListing(SplitListing(hir), focus_line);
  } else if (previous->text != hir.text) {
    const std::vector<ListedLine> lines = DiffListings(*previous, hir);
    phase["changes"] = std::ranges::count_if(lines, IsChanged);
    phase["lines"] = EncodeListing(lines, focus_line);
  }
  return phase;
}

// Baseline code has its bytecode where optimized code has HIR.
Json EncodeBytecode(const lang::Function& function, int32_t focus_line) {
  std::deque<std::string> texts;
  std::vector<ListedLine> lines;
  for (int32_t offset = 0; offset < std::ssize(function.code); ++offset) {
    texts.push_back(absl::StrFormat("%3d %s", offset, ListInstruction(function, offset)));
    lines.push_back({texts.back(), function.positions[offset].line});
  }
  return {{"name", "bytecode"}, {"changes", 0}, {"lines", EncodeListing(lines, focus_line)}};
}

// `artifacts` are those of one compilation.
Json EncodeCode(const lang::Program& program, const std::vector<const Artifact*>& artifacts,
                int32_t focus_line) {
  const Artifact& first = *artifacts.front();
  const lang::Function& function = program.functions[first.function];
  const bool is_baseline = first.compilation == Artifact::kBaseline;
  Json code = {
      {"title",
       absl::StrCat(function.DebugName(), ", ",
                    is_baseline ? "baseline" : absl::StrCat("compilation ", first.compilation))},
      {"compilation", first.compilation},
      {"phases", Json::array()},
      {"lir", Json::array()},
      {"asm", Json::array()}};
  if (is_baseline) code["phases"].push_back(EncodeBytecode(function, focus_line));
  const Artifact* previous = nullptr;
  for (const Artifact* artifact : artifacts) {
    if (artifact->listing == jit::Listing::kHir) {
      code["phases"].push_back(
          EncodePhase(std::exchange(previous, artifact), *artifact, focus_line));
    } else if (artifact->listing != jit::Listing::kBytecode) {
      code[artifact->listing == jit::Listing::kLir ? "lir" : "asm"] =
          EncodeListing(SplitListing(*artifact), focus_line);
    }
  }
  return code;
}

// Sets "code", "shown" to the index of the most relevant one, and "omitted".
void AddCode(const ExecutionTrace& trace, int32_t focus_compilation, int32_t focus_line,
             Json& report) {
  using Key = std::pair<int32_t, int32_t>;  // Compilation and function.
  std::map<Key, std::vector<const Artifact*>> groups;
  for (const Artifact& artifact : trace.artifacts) {
    groups[{artifact.compilation, artifact.function}].push_back(&artifact);
  }
  // The most relevant comes first, then the others from the latest to the baseline code.
  std::vector<Key> keys;
  keys.assign_range(groups | std::views::keys | std::views::reverse);
  const int32_t function = trace.result.finding ? trace.result.finding->function : -1;
  std::ranges::stable_partition(keys, [&](const Key& key) {
    return key.first == focus_compilation &&
           (key.first != Artifact::kBaseline || key.second == function);
  });
  std::map<Key, Json> included;
  for (size_t size = 0; const Key& key : keys) {
    if (size > kMaxCodeSize) break;
    size += Serialize(included[key] = EncodeCode(*trace.program, groups[key], focus_line)).size();
  }
  report["shown"] = keys.empty() ? 0 : std::distance(included.begin(), included.find(keys.front()));
  report["omitted"] = groups.size() - included.size();
  report["code"] = Json::array();
  for (auto& [key, code] : included) report["code"].push_back(std::move(code));
}

}  // namespace

std::string RenderFindingPage(const Summary& summary, const ExecutionTrace& trace,
                              const PageContents& contents) {
  const std::string source = lang::NormalizeSource(contents.source);
  Json report = {{"headline", summary.headline},
                 {"facts", summary.facts},
                 {"command", contents.command},
                 {"line", summary.line},
                 {"blame", contents.blamed_stage},
                 {"source", lang::SourceLines(source).all()},
                 {"step", EncodeListing(contents.step, summary.line)},
                 {"frames", EncodeRows(ListFrameSlots(trace))},
                 {"timeline", EncodeRows(ListTimeline(trace))},
                 {"sites", EncodeRows(ListSiteHistories(trace))}};
  AddCode(trace, contents.compilation, summary.line, report);
  // Without a `<`, nothing in the data can end its element.
  const std::string data = absl::StrReplaceAll(Serialize(report), {{"<", "\\u003c"}});
  return absl::StrReplaceAll(EmbeddedContents(PageFiles(), "page.html"),
                             {{"/*STYLE*/", EmbeddedContents(PageFiles(), "page.css")},
                              {"/*SCRIPT*/", EmbeddedContents(PageFiles(), "page.js")},
                              {"/*GRAPH*/", EmbeddedContents(PageFiles(), "graph.js")},
                              {"/*REPORT*/", data}});
}

}  // namespace crankcase::fuzz
