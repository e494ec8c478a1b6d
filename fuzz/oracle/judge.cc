#include "fuzz/oracle/judge.h"

#include <algorithm>
#include <utility>

#include "fuzz/oracle/results.h"

namespace crankcase::fuzz {
namespace {

using DivergenceKind = interp::Divergence::Kind;

Finding CreateFinding(const jit::EngineFailure& failure, uint64_t clock) {
  const FindingKind kind = failure.kind() == jit::EngineFailure::Kind::kVerifier
                               ? FindingKind::kVerifier
                               : FindingKind::kCrash;
  // By jit::VerifierContext::Verifier.
  constexpr Verifier kVerifiers[] = {Verifier::kNone, Verifier::kHir, Verifier::kAllocation,
                                     Verifier::kHeap};
  const jit::VerifierContext& context = failure.context();
  return {.kind = kind,
          .rule = NormalizeRule(kind, failure.rule()),
          .message = failure.rule(),
          .subject = failure.detail(),
          .clock = clock,
          .operation = context.opcode,
          .verifier = kVerifiers[static_cast<size_t>(context.verifier)],
          .pass = context.pass};
}

FindingKind GetFindingKind(DivergenceKind kind) {
  switch (kind) {
    case DivergenceKind::kIc:
      return FindingKind::kIc;
    case DivergenceKind::kDeoptLoop:
      return FindingKind::kDeoptLoop;
    case DivergenceKind::kLiveness:
      return FindingKind::kVerifier;
    default:
      return FindingKind::kDeoptFrame;
  }
}

Finding CreateFinding(const lang::Program& program, const interp::Divergence& divergence) {
  const FindingKind kind = GetFindingKind(divergence.kind);
  const lang::Site site = divergence.moment.site;
  const lang::Function& function = program.functions.at(site.function);
  return {.kind = kind,
          .rule = NormalizeRule(kind, kind == FindingKind::kDeoptFrame ? "" : divergence.rule),
          .message = divergence.message,
          .subject = divergence.subject,
          .expected = divergence.expected,
          .actual = divergence.actual,
          .location = divergence.location,
          .clock = divergence.moment.clock,
          .function = site.function,
          .offset = site.offset,
          .function_name = function.DebugName(),
          .operation = std::string(lang::Info(function.code.at(site.offset).op).name),
          .position = function.positions.at(site.offset),
          .event = divergence.event};
}

// A wrong value also makes wrong feedback and takes wrong paths. So that one
// bug keeps one kind, those count only where the results are right; a wrong
// frame is the wrong value itself, and counts if it came first.
bool Outranks(const interp::Divergence& divergence, const Finding& result) {
  return divergence.kind == DivergenceKind::kLiveness ||
         (divergence.kind == DivergenceKind::kDeoptFrame &&
          divergence.moment.clock <= result.clock);
}

RunStatistics CollectStatistics(const jit::RunResult& engine, const interp::Replay& reference) {
  RunStatistics statistics{
      .optimized = reference.optimized,
      .threw = engine.observation.completion == lang::Completion::kThrew,
      .ticks = engine.observation.clock,
      .optimized_ticks = std::min(reference.optimized_ticks, engine.observation.clock),
      .deopt_points = engine.deopt_points};
  for (const lang::Event& event : engine.events.events) {
    if (std::holds_alternative<lang::CompileEvent>(event.detail)) ++statistics.compilations;
    if (const auto* deopt = std::get_if<lang::DeoptEvent>(&event.detail)) {
      ++statistics.deopts;
      statistics.deoptimized |=
          deopt->kind == lang::DeoptKind::kEager || deopt->kind == lang::DeoptKind::kLazy;
    }
  }
  return statistics;
}

bool AreAlike(const lang::Event& one, const lang::Event& other) {
  if (one.moment != other.moment || one.detail.index() != other.detail.index()) return false;
  const auto* deopt = std::get_if<lang::DeoptEvent>(&one.detail);
  return deopt == nullptr || deopt->values == std::get<lang::DeoptEvent>(other.detail).values;
}

}  // namespace

CheckResult Judge(const lang::Program& program, const jit::RunResult& engine,
                  const interp::Replay& reference, Oracles oracles) {
  CheckResult result{.statistics = CollectStatistics(engine, reference)};
  if (result.statistics.threw) result.exception = engine.observation.exception;
  if (const auto& step = engine.skipped) {
    result.skipped = {step->instruction, step->rule, step->position};
  }
  if (engine.failure) {
    result.finding = CreateFinding(*engine.failure, engine.observation.clock);
  } else {
    result.finding = CompareObservations(reference.observation, engine.observation);
    if (oracles == Oracles::kAll && reference.divergence &&
        (!result.finding || Outranks(*reference.divergence, *result.finding))) {
      result.finding = CreateFinding(program, *reference.divergence);
    }
  }

  for (const lang::Observation* side : {&reference.observation, &engine.observation}) {
    if (side->completion != lang::Completion::kStopped) continue;
    result.verdict = Verdict::kInconclusive;
    result.inconclusive_reason = lang::Describe(side->stop_reason);
  }
  // A finding stands even if a limit cut a run short; the reason then tells the reducer so.
  if (result.finding) result.verdict = Verdict::kFinding;
  return result;
}

std::optional<Finding> CompareExecutors(const jit::RunResult& unicorn,
                                        const jit::RunResult& native) {
  const std::vector<lang::Event>& expected = unicorn.events.events;
  const auto [one, other] = std::ranges::mismatch(expected, native.events.events, AreAlike);
  if (one == expected.end() && other == native.events.events.end()) return std::nullopt;
  return Finding{.kind = FindingKind::kExecutor,
                 .message = "Unicorn and the CPU log different events",
                 .subject = "event " + std::to_string(one - expected.begin() + 1),
                 .clock = (one == expected.end() ? other : one)->moment.clock};
}

}  // namespace crankcase::fuzz
