#include "runner/run_files.h"

#include <deque>
#include <memory>
#include <ostream>
#include <span>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "interp/reference.h"
#include "jit/runtime/engine.h"
#include "jit/runtime/stage_names.h"
#include "lang/compiler/compile.h"
#include "support/files.h"

namespace crankcase::runner {
namespace {

using Programs = std::span<const lang::Program* const>;

lang::Settings ApplyOverrides(lang::Settings settings, const RunFilesOptions& options) {
  settings.tier = options.tier.value_or(settings.tier);
  settings.gc_every = options.gc_every.value_or(settings.gc_every);
  settings.deopt_every = options.deopt_every.value_or(settings.deopt_every);
  settings.assertions |= options.assertions;
  settings.disable.append_range(options.disable);
  return settings;
}

// Fails if the program used an excluded built-in.
absl::StatusOr<RunEnding> ConvertEnding(const lang::Observation& observation) {
  if (observation.completion == lang::Completion::kNormal) return RunEnding();
  if (observation.completion == lang::Completion::kThrew) {
    return RunEnding{"Uncaught " + lang::DescribeEnding(observation)};
  }
  if (observation.stop_reason == lang::StopReason::kUnsupported) {
    return absl::InvalidArgumentError(lang::DescribeEnding(observation));
  }
  return RunEnding{absl::StrCat("crankcase: stopped: ", Describe(observation.stop_reason)), true};
}

absl::StatusOr<RunEnding> RunOnEngine(Programs programs, const jit::RunOptions& options,
                                      jit::ExecutorKind executor) {
  ABSL_ASSIGN_OR_RETURN(const std::unique_ptr<jit::Engine> engine, jit::Engine::Create(executor));
  const jit::RunResult result = engine->Run(programs, options);
  if (!result.failure) return ConvertEnding(result.observation);
  return RunEnding{absl::StrCat("crankcase: the engine failed: ", result.failure->rule(), ": ",
                                result.failure->detail())};
}

}  // namespace

absl::StatusOr<RunEnding> RunFiles(const RunFilesOptions& options, std::ostream& output) {
  std::deque<std::string> texts;
  std::vector<lang::ScriptSource> sources;
  lang::Settings settings;
  if (!options.prelude.name.empty()) {
    sources.push_back({.text = options.prelude.source, .file = options.prelude.name});
  }
  for (const std::string& file : options.files) {
    ABSL_ASSIGN_OR_RETURN(texts.emplace_back(), ReadFile(file));
    ABSL_ASSIGN_OR_RETURN(const lang::Settings own, lang::ParseSettings(texts.back(), file));
    if (own != lang::Settings()) settings = own;
    sources.push_back({.text = texts.back(), .file = file});
  }
  ABSL_ASSIGN_OR_RETURN(const auto owned, lang::CompileScripts(sources));
  std::vector<const lang::Program*> programs;
  programs.reserve(owned.size());
  for (const auto& program : owned) programs.push_back(program.get());
  settings = ApplyOverrides(settings, options);
  ABSL_RETURN_IF_ERROR(jit::CheckStageNames(settings));
  const lang::RunLimits limits = {.fuel = options.fuel.value_or(lang::kUnlimited)};
  if (settings.tier == lang::Tier::kReference) {
    return ConvertEnding(interp::Run(programs, {.limits = limits, .output = &output}));
  }
  return RunOnEngine(programs,
                     {.settings = settings,
                      .faults = jit::Faults(options.fault),
                      .limits = limits,
                      .observe = false,
                      .verify = options.verify,
                      .output = &output,
                      .diagnostics = options.diagnostics},
                     options.executor);
}

}  // namespace crankcase::runner
