// Runs a program on the engine and then on the reference, on each executor and
// at each forced deopt that the options ask for.
#include <algorithm>
#include <chrono>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "fuzz/oracle/checker.h"
#include "fuzz/oracle/execution_trace.h"
#include "fuzz/oracle/judge.h"
#include "jit/runtime/stage_names.h"
#include "lang/compiler/compile.h"
#include "lang/settings.h"
#include "runner/run_limits.h"

namespace crankcase::fuzz {
namespace {

// After this many ticks in all, or the time of so many runs, a sweep takes ever longer strides.
constexpr uint64_t kThoroughSweepTicks = 20'000'000;
constexpr double kThoroughSweepRuns = 10;
constexpr uint64_t kSweepTicksPerRun = 2'000;

class Stopwatch {
 public:
  double Lap() {
    const auto last = std::exchange(start_, std::chrono::steady_clock::now());
    return std::chrono::duration<double>(start_ - last).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

struct Trial {
  CheckResult result;
  jit::RunResult engine;
  lang::Snapshot expected_frames;
  std::string refusal;  // The error line, if the program uses an excluded built-in.
};

void BlameExecutor(Trial& trial, std::string_view executor) {
  Finding& finding = *trial.result.finding;
  finding.message = absl::StrCat("only on ", executor, ": ", finding.message);
  finding.kind = FindingKind::kExecutor;
  finding.rule.clear();
}

absl::Status ValidateSettings(const lang::Settings& settings, std::string_view file) {
  const auto refuse = [&](std::string_view why) {
    return absl::InvalidArgumentError(absl::StrCat(file, ":1:1: error: ", why));
  };
  if (settings.tier == lang::Tier::kReference)
    return refuse("with tier=reference there is nothing to compare");
  const absl::Status named = jit::CheckStageNames(settings);
  return named.ok() ? named : refuse(named.message());
}

class JitChecker final : public Checker {
 public:
  static absl::StatusOr<std::unique_ptr<JitChecker>> Make(const CheckOptions& options,
                                                          uint8_t recorded) {
    auto checker = std::make_unique<JitChecker>();
    checker->options_ = options;
    checker->recorded_ = recorded;
    if (!options.fault.empty()) {
      const auto fault = jit::FindFault(options.fault);
      if (!fault)
        return absl::InvalidArgumentError(absl::StrCat("unknown fault '", options.fault, "'"));
      checker->faults_ = jit::Faults(*fault);
    }
    if (options.executors != Executors::kNative) {
      ABSL_ASSIGN_OR_RETURN(checker->unicorn_, jit::Engine::Create(jit::ExecutorKind::kUnicorn));
    }
    if (options.executors != Executors::kUnicorn) {
      ABSL_ASSIGN_OR_RETURN(checker->native_, jit::Engine::Create(jit::ExecutorKind::kNative));
    }
    return checker;
  }

  absl::StatusOr<CheckResult> Check(std::string_view source, std::string_view file) override {
    ABSL_ASSIGN_OR_RETURN(ExecutionTrace trace, TraceProgram(source, file));
    return std::move(trace.result);
  }

  absl::StatusOr<ExecutionTrace> TraceProgram(std::string_view source, std::string_view file) {
    Stopwatch stopwatch;
    ABSL_ASSIGN_OR_RETURN(const lang::Settings settings, lang::ParseSettings(source, file));
    ABSL_RETURN_IF_ERROR(ValidateSettings(settings, file));
    ABSL_ASSIGN_OR_RETURN(std::unique_ptr<lang::Program> program,
                          runner::CompileWithPrelude(options_.prelude, source, file));
    const double compile_seconds = stopwatch.Lap();
    ABSL_ASSIGN_OR_RETURN(Trial trial, TryExecutors(*program, settings));
    if (!trial.refusal.empty()) return absl::InvalidArgumentError(trial.refusal);
    if (options_.sweep && !trial.result.finding) {
      ABSL_RETURN_IF_ERROR(Sweep(*program, settings, trial));
    }
    trial.result.statistics.compile_seconds = compile_seconds;
    return ExecutionTrace{.program = std::move(program),
                          .result = std::move(trial.result),
                          .log = std::move(trial.engine.events),
                          .artifacts = std::move(trial.engine.artifacts),
                          .expected_frames = std::move(trial.expected_frames)};
  }

 private:
  Trial Try(jit::Engine& engine, const lang::Program& program, const lang::Settings& settings) {
    const bool all = options_.oracles == Oracles::kAll;
    lang::RunLimits limits = runner::LimitsFor(options_.fuel, settings);
    Stopwatch stopwatch;
    Trial trial{.engine = engine.Run(program, {.settings = settings,
                                               .faults = faults_,
                                               .limits = limits,
                                               .cover = options_.cover,
                                               .verify = all,
                                               .diagnostics = {.recorded = recorded_}})};
    const double engine_seconds = stopwatch.Lap();

    const lang::Observation& observed = trial.engine.observation;
    const bool stopped = observed.completion == lang::Completion::kStopped;
    // Nothing that comes after the engine's last tick can be compared.
    if (stopped && observed.clock < limits.fuel) limits.fuel = observed.clock + 1;
    interp::Replay replay =
        reference_.RunAgainst(program,
                              {.log = trial.engine.events,
                               .complete_until = stopped ? observed.clock : lang::kUnlimited,
                               .check_ics = all && !settings.Restricts("ic")},
                              {.limits = limits, .with_state = !stopped});
    trial.result = Judge(program, trial.engine, replay, options_.oracles);
    trial.result.statistics.engine_seconds = engine_seconds;
    trial.result.statistics.reference_seconds = stopwatch.Lap();
    if (replay.divergence) trial.expected_frames = std::move(replay.divergence->frames);
    // A difference that precedes the refusal is still a finding.
    const lang::Observation& expected = replay.observation;
    if (expected.completion == lang::Completion::kStopped &&
        expected.stop_reason == lang::StopReason::kUnsupported && !trial.result.finding) {
      trial.refusal = lang::DescribeEnding(expected);
    }
    return trial;
  }

  // The JIT is to blame only for what goes wrong on both executors.
  absl::StatusOr<Trial> TryExecutors(const lang::Program& program, const lang::Settings& settings) {
    if (native_ == nullptr) return Try(*unicorn_, program, settings);
    Trial native = Try(*native_, program, settings);
    if (options_.executors == Executors::kNative && !native.result.finding) return native;
    if (unicorn_ == nullptr) {
      ABSL_ASSIGN_OR_RETURN(unicorn_, jit::Engine::Create(jit::ExecutorKind::kUnicorn));
    }
    Trial unicorn = Try(*unicorn_, program, settings);
    if (native.result.finding && !unicorn.result.finding) {
      BlameExecutor(native, "the CPU");
      return native;
    }
    if (unicorn.result.finding && !native.result.finding) BlameExecutor(unicorn, "Unicorn");
    if (unicorn.result.verdict == Verdict::kAgreed && native.result.verdict == Verdict::kAgreed) {
      unicorn.result.finding = CompareExecutors(unicorn.engine, native.engine);
      if (unicorn.result.finding) unicorn.result.verdict = Verdict::kFinding;
    }
    return unicorn;
  }

  // Replaces `trial` with the first that has a finding.
  absl::Status Sweep(const lang::Program& program, lang::Settings settings, Trial& trial) {
    uint64_t ticks = 0;
    double seconds_left =
        kThoroughSweepRuns * static_cast<double>(runner::SecondsFor(options_.fuel));
    Stopwatch stopwatch;
    for (uint64_t point = 1; point <= INT32_MAX;) {
      settings.deopt_at = point;
      ABSL_ASSIGN_OR_RETURN(Trial forced, TryExecutors(program, settings));
      if (forced.result.finding) {
        absl::StrAppend(&forced.result.finding->message, " with deopt-at=", point);
        trial = std::move(forced);
        break;
      }
      if (forced.result.statistics.deopt_points < point) break;
      ticks += kSweepTicksPerRun + forced.result.statistics.ticks;
      seconds_left -= stopwatch.Lap();
      point += ticks < kThoroughSweepTicks && seconds_left > 0 ? 1 : point;
    }
    return absl::OkStatus();
  }

  CheckOptions options_;
  uint8_t recorded_ = 0;
  jit::Faults faults_;
  std::unique_ptr<jit::Engine> unicorn_;
  std::unique_ptr<jit::Engine> native_;
  interp::Reference reference_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Checker>> MakeChecker(const CheckOptions& options) {
  return JitChecker::Make(options, 0);
}

absl::StatusOr<ExecutionTrace> RecordTrace(std::string_view source, std::string_view file,
                                           const CheckOptions& options) {
  ABSL_ASSIGN_OR_RETURN(const std::unique_ptr<JitChecker> checker,
                        JitChecker::Make(options, UINT8_MAX));
  return checker->TraceProgram(source, file);
}

}  // namespace crankcase::fuzz
