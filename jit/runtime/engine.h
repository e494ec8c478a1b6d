// The engine's front door: runs programs and reports what they did and what the JIT did.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "jit/faults/faults.h"
#include "jit/machine/executors.h"
#include "jit/probe/check.h"
#include "jit/runtime/diagnostics.h"
#include "lang/bytecode/bytecode.h"
#include "lang/events/events.h"
#include "lang/observation/observation.h"
#include "lang/settings.h"

namespace crankcase::jit {

class Runtime;

struct RunOptions {
  lang::Settings settings;  // Its tier is not kReference.
  Faults faults;
  lang::RunLimits limits;
  // Whether to log events and take the final snapshot, for a comparison with the reference.
  bool observe = true;
  // Whether optimized code marks the blocks that it runs, for coverage.
  bool cover = true;
  // Whether the verifiers of HIR, register allocation and the heap run.
  bool verify = true;
  // Where `print` writes; if null, the lines go into the observation.
  std::ostream* output = nullptr;
  DiagnosticOptions diagnostics;
};

// A transformation that the settings' `skip` denied.
struct SkippedStep {
  std::string instruction;  // The name of its opcode.
  std::string rule;         // Which of the stage's kinds of change it is; may be empty.
  lang::Position position;
};

struct RunResult {
  // The watchdog shows as StopReason::kWatchdog.
  lang::Observation observation;
  lang::EventLog events;
  // A guest fault, a failed check or a verifier's complaint. The observation is then kStopped.
  std::optional<EngineFailure> failure;
  std::vector<Artifact> artifacts;
  // How many points optimized code passed at which a deopt could be forced.
  // They are counted only if the settings force one.
  uint32_t deopt_points = 0;
  uint64_t compile_work = 0;  // Of all optimizing compilations, in the units of hir::WorkBudget.
  std::optional<SkippedStep> skipped;  // The first.
};

// Making one takes milliseconds and starting a run microseconds, so keep it. It belongs to the
// thread and the process that made it, and stays usable whatever a run ended in.
class Engine {
 public:
  static absl::StatusOr<std::unique_ptr<Engine>> Create(ExecutorKind executor);
  ~Engine();

  // Runs the scripts in order in one fresh global scope, until one throws.
  RunResult Run(std::span<const lang::Program* const> programs, const RunOptions& options);
  RunResult Run(const lang::Program& program, const RunOptions& options);

  // For tests: the state that the last run left.
  [[nodiscard]] Runtime& runtime() const { return *runtime_; }

 private:
  explicit Engine(std::unique_ptr<Runtime> runtime);

  std::unique_ptr<Runtime> runtime_;
};

}  // namespace crankcase::jit
