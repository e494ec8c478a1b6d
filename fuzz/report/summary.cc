#include "fuzz/report/summary.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "lang/syntax/parser.h"
#include "lang/text/source_lines.h"

namespace crankcase::fuzz {
namespace {

void AddFact(Summary& summary, std::string_view name, std::string value) {
  if (!value.empty()) summary.facts.emplace_back(name, std::move(value));
}

std::string QuoteLine(const lang::SourceLines& lines, int32_t line) {
  return line > 0 ? absl::StrCat("line ", line, ": ", lines.Excerpt(line)) : "";
}

std::string ListCures(const Diagnosis& diagnosis) {
  std::vector<std::string_view> changes;
  for (const Experiment& experiment : diagnosis.experiments) {
    if (experiment.cures) changes.push_back(experiment.change);
  }
  return absl::StrJoin(changes, " ");
}

Summary SummarizeRun(const CheckResult& result, std::string_view file) {
  Summary summary;
  summary.headline = result.verdict == Verdict::kAgreed
                         ? absl::StrCat(file, ": no finding: the JIT and the reference agree")
                         : absl::StrCat(file, ": inconclusive: ", result.inconclusive_reason);
  const RunStatistics& run = result.statistics;
  AddFact(summary, "uncaught", result.exception);
  AddFact(summary, "ticks",
          absl::StrCat(run.ticks, ", of which ", run.optimized_ticks, " optimized"));
  AddFact(summary, "compiles", absl::StrCat(run.compilations));
  AddFact(summary, "deopts", absl::StrCat(run.deopts));
  return summary;
}

void AddWrongFrame(const Finding& frame, const lang::SourceLines& lines, Summary& summary) {
  AddFact(summary, "first seen", QuoteLine(lines, frame.position.line));
  AddFact(summary, "there",
          absl::StrCat(frame.subject, " in ", frame.function_name, " is ", frame.actual, ", not ",
                       frame.expected,
                       frame.location.empty() ? "" : absl::StrCat(" (", frame.location, ")")));
  if (summary.line == 0) summary.line = frame.position.line;
}

}  // namespace

Summary SummarizeDiagnosis(const Diagnosis& diagnosis, std::string_view source,
                           std::string_view file, const std::optional<Finding>& wrong_frame) {
  if (!diagnosis.result.finding) return SummarizeRun(diagnosis.result, file);
  const Finding& finding = *diagnosis.result.finding;
  const std::string normalized = lang::NormalizeSource(source);
  const lang::SourceLines lines(normalized);
  Summary summary{.line = finding.position.line};
  summary.headline = absl::StrCat(
      file, summary.line > 0 ? absl::StrCat(":", summary.line, ":", finding.position.column) : "",
      ": ", GetKindName(finding.kind), ": ", finding.message);
  AddFact(summary, "source", QuoteLine(lines, finding.position.line));
  if (!finding.function_name.empty()) {
    AddFact(summary, "function", absl::StrCat(finding.function_name, ", at tick ", finding.clock));
  }
  AddFact(summary, "differs", finding.subject);
  AddFact(summary, "expected", finding.expected);
  AddFact(summary, "actual", finding.actual);
  AddFact(summary, "lived in", finding.location);
  const Blame& blame = diagnosis.blame;
  AddFact(summary, "blame", absl::StrCat(GetStageName(blame), " (", blame.reason, ")"));
  if (const auto& step = blame.step) {
    const std::string quotation = QuoteLine(lines, step->position.line);
    AddFact(summary, "step",
            absl::StrCat(step->pass, ":", step->number, " on ", step->instruction,
                         step->rule.empty() ? "" : absl::StrCat(" (", step->rule, ")"),
                         quotation.empty() ? "" : ", ", quotation));
    if (step->position.line > 0) summary.line = step->position.line;
  }
  AddFact(summary, "cured by", ListCures(diagnosis));
  AddFact(summary, "signature", FormatSignature(diagnosis.signature));
  if (wrong_frame) AddWrongFrame(*wrong_frame, lines, summary);
  return summary;
}

}  // namespace crankcase::fuzz
