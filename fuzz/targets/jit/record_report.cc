#include "fuzz/targets/jit/record_report.h"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "absl/status/status_macros.h"
#include "fuzz/oracle/execution_trace.h"
#include "fuzz/report/page.h"
#include "fuzz/report/summary.h"
#include "fuzz/report/tables.h"
#include "fuzz/report/text.h"
#include "fuzz/targets/jit/first_wrong_frame.h"
#include "fuzz/targets/jit/guilty_change.h"

namespace crankcase::fuzz {
namespace {

// The compilation of the refuted event, or else the last one.
int32_t ChooseCompilation(const ExecutionTrace& trace, const Blame& blame) {
  int32_t last = jit::Artifact::kBaseline;
  if (blame.stage == Stage::kIc || blame.stage == Stage::kBaseline) return last;
  for (const Row& row : ListTimeline(trace)) {
    if (row.is_wrong) return row.compilation;
  }
  for (const jit::Artifact& artifact : trace.artifacts) last = std::max(last, artifact.compilation);
  return last;
}

}  // namespace

absl::StatusOr<Attachments> RecordReport(const ReportRequest& request,
                                         const CheckOptions& options) {
  const Diagnosis& diagnosis = request.diagnosis;
  ABSL_ASSIGN_OR_RETURN(const ExecutionTrace trace,
                        RecordTrace(request.source, request.file, options));
  ABSL_ASSIGN_OR_RETURN(const GuiltyChange change,
                        FindGuiltyChange(request.source, options, diagnosis.blame, trace));
  std::optional<Finding> wrong_frame;
  if (const std::optional<Finding>& finding = diagnosis.result.finding;
      finding && finding->kind == FindingKind::kResult &&
      diagnosis.result.statistics.compilations > 0) {
    CheckOptions frame_options = options;
    frame_options.oracles = Oracles::kAll;
    frame_options.sweep = false;
    ABSL_ASSIGN_OR_RETURN(const auto checker, MakeChecker(frame_options));
    wrong_frame = FindFirstWrongFrame(request.source, *finding, *checker);
  }
  const Summary summary = SummarizeDiagnosis(diagnosis, request.source, request.file, wrong_frame);
  const PageContents page = {.source = request.source,
                             .command = request.command,
                             .blamed_stage = GetStageName(diagnosis.blame),
                             .compilation = change.lines.empty()
                                                ? ChooseCompilation(trace, diagnosis.blame)
                                                : change.compilation,
                             .step = change.lines};
  return Attachments{{kTextReportFile, FormatReport(summary, change.title, change.lines, trace)},
                     {kHtmlReportFile, RenderFindingPage(summary, trace, page)}};
}

}  // namespace crankcase::fuzz
