// One check with everything kept that a report may show.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "fuzz/oracle/checker.h"
#include "jit/runtime/diagnostics.h"
#include "lang/bytecode/bytecode.h"
#include "lang/events/events.h"

namespace crankcase::fuzz {

struct ExecutionTrace {
  std::unique_ptr<lang::Program> program;
  CheckResult result;
  lang::EventLog log;
  std::vector<jit::Artifact> artifacts;  // Every listing.
  // What the reference held at a `deopt-frame` finding, with the roots of
  // DeoptEvent::values.
  lang::Snapshot expected_frames;
};

// Runs the engine in this process. Fails as MakeChecker and Check do.
absl::StatusOr<ExecutionTrace> RecordTrace(std::string_view source, std::string_view file,
                                           const CheckOptions& options);

}  // namespace crankcase::fuzz
