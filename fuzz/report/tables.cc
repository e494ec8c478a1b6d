#include "fuzz/report/tables.h"

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "absl/strings/str_cat.h"
#include "lang/bytecode/bytecode.h"
#include "lang/bytecode/listing.h"
#include "lang/events/events.h"
#include "lang/observation/snapshot.h"

namespace crankcase::fuzz {
namespace {

// A long run logs without end. The event of the finding is always shown.
constexpr size_t kMaxTimelineRows = 500;
constexpr size_t kMaxSiteRows = 300;
constexpr size_t kMaxEventsOfSite = 30;

std::optional<size_t> GetWrongEvent(const ExecutionTrace& trace) {
  return trace.result.finding ? trace.result.finding->event : std::nullopt;
}

int32_t GetLine(const lang::Program& program, lang::Site site) {
  return program.functions[site.function].positions[site.offset].line;
}

std::string FormatSite(const lang::Program& program, lang::Site site) {
  return absl::StrCat(program.functions[site.function].DebugName(), ":", GetLine(program, site));
}

// None for the event of an inline cache.
std::optional<int32_t> GetCompilation(const lang::Event& event) {
  return std::visit(
      [](const auto& detail) -> std::optional<int32_t> {
        if constexpr (requires { detail.compilation; }) return detail.compilation;
        return std::nullopt;
      },
      event.detail);
}

}  // namespace

std::vector<Row> ListTimeline(const ExecutionTrace& trace) {
  const lang::Program& program = *trace.program;
  std::vector<Row> rows;
  size_t omitted = 0;
  for (size_t i = 0; i < trace.log.events.size(); ++i) {
    const lang::Event& event = trace.log.events[i];
    const std::optional<int32_t> compilation = GetCompilation(event);
    if (!compilation) continue;
    const bool is_wrong = GetWrongEvent(trace) == i;
    if (rows.size() >= kMaxTimelineRows && !is_wrong) {
      ++omitted;
      continue;
    }
    const lang::Moment& moment = event.moment;
    rows.push_back({{absl::StrCat(moment.clock), FormatSite(program, moment.site),
                     DescribeEvent(program, event)},
                    GetLine(program, moment.site),
                    is_wrong,
                    *compilation});
  }
  if (omitted > 0) rows.push_back({{"", "", absl::StrCat(omitted, " more are left out")}});
  return rows;
}

std::vector<Row> ListSiteHistories(const ExecutionTrace& trace) {
  const lang::Program& program = *trace.program;
  std::map<lang::Site, std::vector<size_t>> sites;
  for (size_t i = 0; i < trace.log.events.size(); ++i) {
    const lang::Event& event = trace.log.events[i];
    if (!GetCompilation(event)) sites[event.moment.site].push_back(i);
  }
  std::vector<Row> rows;
  for (const auto& [site, indices] : sites) {
    Row row{.line = GetLine(program, site)};
    std::string history;
    size_t shown = 0;
    for (const size_t index : indices) {
      const bool is_wrong = GetWrongEvent(trace) == index;
      if (shown >= kMaxEventsOfSite && !is_wrong) continue;
      const lang::Event& event = trace.log.events[index];
      absl::StrAppend(&history, shown++ == 0 ? "" : "\n", "tick ", event.moment.clock, ": ",
                      DescribeEvent(program, event));
      row.is_wrong |= is_wrong;
    }
    if (shown < indices.size())
      absl::StrAppend(&history, "\n", indices.size() - shown, " more are left out");
    row.cells = {FormatSite(program, site),
                 ListInstruction(program.functions[site.function], site.offset), history};
    if (rows.size() < kMaxSiteRows || row.is_wrong) rows.push_back(std::move(row));
  }
  if (rows.size() < sites.size()) {
    rows.push_back(
        {{"", "", absl::StrCat(sites.size() - rows.size(), " more sites are left out")}});
  }
  return rows;
}

std::vector<Row> ListFrameSlots(const ExecutionTrace& trace) {
  const std::optional<size_t> index = GetWrongEvent(trace);
  if (!index || trace.expected_frames.bytes.empty()) return {};
  const lang::Event& event = trace.log.events[*index];
  const auto* deopt = std::get_if<lang::DeoptEvent>(&event.detail);
  if (deopt == nullptr) return {};
  const lang::Program& program = *trace.program;
  const auto difference = FirstDifference(trace.expected_frames, deopt->values);
  std::vector<Row> rows;
  for (const lang::DeoptFrame& frame : deopt->frames) {
    const lang::Function& function = program.functions[frame.site.function];
    const size_t first = rows.size();
    const bool innermost = &frame == &deopt->frames.back();
    LiveRegisters(function, frame.site.offset, innermost, event.moment.phase)
        .ForEach([&](int32_t live) {
          const size_t root = rows.size();
          const std::string expected = DescribeRoot(trace.expected_frames, root);
          const std::string actual = DescribeRoot(deopt->values, root);
          rows.push_back(
              {{FormatSite(program, frame.site), function.RegisterName(live), expected, actual,
                root - first < frame.locations.size() ? frame.locations[root - first] : ""},
               GetLine(program, frame.site),
               expected != actual || (difference && difference->root == root),
               static_cast<int32_t>(deopt->compilation)});
        });
  }
  return rows;
}

}  // namespace crankcase::fuzz
