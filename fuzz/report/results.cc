#include "fuzz/report/results.h"

#include <algorithm>
#include <map>
#include <ostream>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "support/json.h"

namespace crankcase::fuzz {
namespace {

constexpr size_t kMaxListedFileCount = 10;

std::map<std::string, uint64_t> CountByCompiler(const Totals& totals) {
  std::map<std::string, uint64_t> counts;
  for (size_t i = 0; i < totals.compiler_names.size(); ++i) {
    const uint64_t count = totals.counters.programs_by_compiler[i];
    if (count > 0) counts[totals.compiler_names[i]] = count;
  }
  return counts;
}

// The text after "optimized": ", 51% deoptimized", or for an external engine, whose deopts are not
// visible, " (crankshaft 91%, turbofan 2%)".
std::string FormatOptimizationDetail(const Totals& totals, std::string_view deoptimized) {
  std::vector<std::string> parts;
  for (const auto& [name, count] : CountByCompiler(totals)) {
    parts.push_back(
        absl::StrFormat("%s %.0f%%", name, 100 * ComputeRatio(count, totals.counters.programs)));
  }
  return parts.empty() ? absl::StrFormat(", %s deoptimized", deoptimized)
                       : absl::StrCat(" (", absl::StrJoin(parts, ", "), ")");
}

void PrintGroup(std::string_view title, std::span<const std::string> lines, std::ostream& out) {
  if (lines.empty()) return;
  out << title << " (" << lines.size() << (lines.size() == 1 ? " file)\n" : " files)\n");
  for (std::string line : lines.first(std::min(lines.size(), kMaxListedFileCount))) {
    // Program text must not control the terminal.
    std::ranges::replace_if(line, absl::ascii_iscntrl, ' ');
    out << "  " << line << "\n";
  }
  if (lines.size() > kMaxListedFileCount) out << "  ... --json lists all\n";
}

}  // namespace

std::string FormatPercentages(const Totals& totals) {
  const Counters& counters = totals.counters;
  const auto to_percent = [&](uint64_t count) {
    return 100 * ComputeRatio(count, counters.programs);
  };
  return absl::StrFormat(
      "%.0f%% optimized%s, %.1f%% ended in an exception, %.1f%% inconclusive",
      to_percent(counters.optimized),
      FormatOptimizationDetail(totals, absl::StrFormat("%.0f%%", to_percent(counters.deoptimized))),
      to_percent(counters.threw), to_percent(counters.inconclusive));
}

nlohmann::json ToJson(const Totals& totals, std::span<const ReportedFinding> findings) {
  nlohmann::json rows = nlohmann::json::array();
  for (const auto& [file, kind, signature, message, count] : findings) {
    rows.push_back({{"file", file},
                    {"kind", kind},
                    {"signature", signature},
                    {"message", message},
                    {"count", count}});
  }
  const Counters& counters = totals.counters;
  return {{"programs", counters.programs},
          {"agreed", counters.agreed},
          {"inconclusive", counters.inconclusive},
          {"optimized", counters.optimized},
          {"optimized_by", CountByCompiler(totals)},
          {"deoptimized", counters.deoptimized},
          {"threw", counters.threw},
          {"optimized_ticks", ComputeRatio(counters.optimized_ticks, counters.ticks)},
          {"seconds", totals.seconds},
          {"stage_seconds",
           {{"bytecode", counters.compile_seconds},
            {"engine", counters.engine_seconds},
            {"reference", counters.reference_seconds}}},
          {"findings", rows}};
}

void PrintBatch(const BatchResult& result, std::ostream& out) {
  std::map<std::string, std::vector<std::string>> groups;
  for (const ReportedFinding& finding : result.findings) {
    groups[finding.signature].push_back(
        absl::StrCat(finding.file, ": ", finding.kind, ": ", finding.message));
  }
  for (const auto& [signature, lines] : groups) PrintGroup(signature, lines, out);
  PrintGroup("inconclusive", result.inconclusive, out);
  const Counters& counters = result.totals.counters;
  if (counters.programs == 1) PrintGroup("ended in an exception", result.exceptions, out);
  out << absl::StrFormat("%d checked in %.2f s: %d agreed, %d inconclusive, %d with a finding",
                         counters.programs, result.totals.seconds, counters.agreed,
                         counters.inconclusive, result.findings.size())
      << absl::StrFormat(
             "; %d optimized%s", counters.optimized,
             FormatOptimizationDetail(result.totals, absl::StrCat(counters.deoptimized)));
  if (counters.threw > 0) out << "; " << counters.threw << " ended in an exception";
  if (counters.optimized < counters.programs) {
    out << "; " << counters.programs - counters.optimized << " never ran optimized code";
  }
  out << "\n";
  if (result.unchecked_count > 0) {
    out << "interrupted: " << result.unchecked_count << " files were not checked\n";
  }
}

nlohmann::json ToJson(const BatchResult& result) {
  nlohmann::json json = ToJson(result.totals, result.findings);
  json["errors"] = result.errors;
  json["inconclusive_files"] = result.inconclusive;
  json["exceptions"] = result.exceptions;
  json["unchecked"] = result.unchecked_count;
  return json;
}

}  // namespace crankcase::fuzz
