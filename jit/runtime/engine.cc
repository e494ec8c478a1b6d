#include "jit/runtime/engine.h"

#include <new>
#include <utility>

#include "jit/runtime/optimizing_tier.h"
#include "jit/runtime/runtime.h"
#include "lang/realm/large_stack.h"

namespace crankcase::jit {
namespace {

lang::Observation RunScripts(Runtime& runtime, std::span<const lang::Program* const> programs) {
  lang::Completion completion = lang::Completion::kNormal;
  try {
    for (const lang::Program* program : programs) runtime.RunScript(*program);
  } catch (const lang::Thrown&) {
    completion = lang::Completion::kThrew;
  }
  const lang::HandleScope scope(runtime.realm());
  return lang::Observe(runtime.realm(), completion, runtime.options().observe);
}

}  // namespace

absl::StatusOr<std::unique_ptr<Engine>> Engine::Create(ExecutorKind executor) {
  try {
    absl::StatusOr<std::unique_ptr<Executor>> made = MakeExecutor(executor);
    if (!made.ok()) return made.status();
    auto runtime = std::make_unique<Runtime>(*std::move(made), MakeOptimizingTier);
    lang::RunOnLargeStack([] {});  // Reserves the stack.
    return std::unique_ptr<Engine>(new Engine(std::move(runtime)));
  } catch (const std::bad_alloc&) {
    return absl::FailedPreconditionError(
        "cannot reserve the engine's memory: the limit on address space (ulimit -v) must be at "
        "least 2 GB, or 3.5 GB for two executors");
  }
}

Engine::Engine(std::unique_ptr<Runtime> runtime) : runtime_(std::move(runtime)) {}

Engine::~Engine() = default;

RunResult Engine::Run(std::span<const lang::Program* const> programs, const RunOptions& options) {
  Runtime& runtime = *runtime_;
  RunResult result;
  lang::RunOnLargeStack([&] {
    try {
      runtime.StartRun(options);
      result.observation = RunScripts(runtime, programs);
    } catch (const lang::RunStopped& stopped) {
      result.observation = lang::ObserveStop(runtime.realm(), stopped.reason);
    } catch (const std::bad_alloc&) {
      result.observation = lang::ObserveStop(runtime.realm(), lang::StopReason::kHostMemory);
    } catch (const EngineFailure& failure) {
      result.failure = failure;
      result.observation = lang::ObserveStop(runtime.realm(), lang::StopReason::kWatchdog);
    }
  });
  runtime.tick_clock().Flush();
  result.events = std::move(runtime.events());
  result.artifacts = runtime.diagnostics().TakeArtifacts();
  result.skipped = runtime.steps().skipped();
  runtime.optimizer().FinishRun(result);
  return result;
}

RunResult Engine::Run(const lang::Program& program, const RunOptions& options) {
  const lang::Program* const only = &program;
  return Run({&only, 1}, options);
}

}  // namespace crankcase::jit
