// Runs scripts on one tier, as a JavaScript shell does, and compares nothing.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "jit/faults/faults.h"
#include "jit/machine/executors.h"
#include "jit/runtime/diagnostics.h"
#include "lang/settings.h"
#include "runner/prelude.h"

namespace crankcase::runner {

struct RunFilesOptions {
  std::vector<std::string> files;
  Prelude prelude;
  jit::ExecutorKind executor = jit::ExecutorKind::kUnicorn;
  jit::Fault fault = jit::Fault::kNone;
  jit::DiagnosticOptions diagnostics;
  std::optional<uint64_t> fuel;
  bool verify = false;

  // These add to the last settings line among the files, or override it.
  std::optional<lang::Tier> tier;
  std::optional<uint64_t> gc_every;
  std::optional<uint64_t> deopt_every;
  std::vector<std::string> disable;
  bool assertions = false;
};

struct RunEnding {
  std::string message;  // Empty if all scripts completed.
  bool hit_limit = false;
};

// Fails, before anything runs, if a file cannot be read or compiled.
absl::StatusOr<RunEnding> RunFiles(const RunFilesOptions& options, std::ostream& output);

}  // namespace crankcase::runner
