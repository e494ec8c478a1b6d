#include "prove/compilations.h"

#include "absl/status/status_macros.h"
#include "jit/runtime/engine.h"
#include "lang/settings.h"
#include "runner/run_limits.h"
#include "support/process/pool.h"

namespace crankcase::prove {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Phase, function, compilation, name, graph)

namespace {

absl::StatusOr<Message> Run(const lang::Program& program, const jit::RunOptions& options) {
  ABSL_ASSIGN_OR_RETURN(const auto engine, jit::Engine::Create(jit::ExecutorKind::kUnicorn));
  const jit::RunResult result = engine->Run(program, options);
  const lang::Observation& observation = result.observation;
  if (observation.completion == lang::Completion::kStopped &&
      observation.stop_reason == lang::StopReason::kUnsupported) {
    return absl::InvalidArgumentError(lang::DescribeEnding(observation));
  }
  Message phases = Message::array();
  for (const jit::Artifact& graph : result.artifacts) {
    phases.push_back(Phase{graph.title, graph.compilation, graph.phase, graph.text});
  }
  return phases;
}

}  // namespace

absl::StatusOr<std::vector<Phase>> RecordPhases(std::string_view source, std::string_view file,
                                                const jit::Faults& faults, uint64_t fuel,
                                                const runner::Prelude& prelude) {
  ABSL_ASSIGN_OR_RETURN(const auto program, runner::CompileWithPrelude(prelude, source, file));
  ABSL_ASSIGN_OR_RETURN(const lang::Settings settings, lang::ParseSettings(source, file));
  if (settings.tier == lang::Tier::kReference) return std::vector<Phase>();
  const jit::RunOptions options = {.settings = settings,
                                   .faults = faults,
                                   .limits = runner::LimitsFor(fuel, settings),
                                   .observe = false,
                                   .diagnostics = {.recorded = Bit(jit::Listing::kHir)}};
  ABSL_ASSIGN_OR_RETURN(const Message message, RunInWorker([&] { return Run(*program, options); }));
  return message.get<std::vector<Phase>>();
}

}  // namespace crankcase::prove
