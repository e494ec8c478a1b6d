// The listing before and after the step that a diagnosis blames.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "fuzz/oracle/checker.h"
#include "fuzz/oracle/execution_trace.h"
#include "fuzz/report/changes.h"
#include "fuzz/targets/diagnosis.h"

namespace crankcase::fuzz {

struct GuiltyChange {
  std::string title;  // "HIR of f in gvn". Empty if there is nothing to show.
  int32_t compilation = -1;
  // The changed lines with a little around them.
  std::vector<ListedLine> lines;
  std::vector<ExecutionTrace> recordings;  // What `lines` may point into.
};

// `trace` is the recording of `source`, and must outlive the result.
absl::StatusOr<GuiltyChange> FindGuiltyChange(std::string_view source, const CheckOptions& options,
                                              const Blame& blame, const ExecutionTrace& trace);

}  // namespace crankcase::fuzz
