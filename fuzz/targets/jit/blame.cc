#include "fuzz/targets/jit/blame.h"

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "fuzz/targets/jit/experiments.h"
#include "fuzz/targets/jit/signature.h"
#include "jit/hir/passes/pass.h"
#include "lang/bytecode/opcodes.h"
#include "lang/settings.h"

namespace crankcase::fuzz {
namespace {

// These shape the graph before any pass runs, so they enable many optimizations.
constexpr std::array<std::string_view, 3> kBuilderOptions = {"speculation", "inlining",
                                                             "intrinsics"};

// `name` is a pass, or another stage that settings can name.
Blame BlameNamedStage(std::string_view name, std::string reason,
                      std::optional<GuiltyStep> step = std::nullopt) {
  if (name == "lowering") return {Stage::kLowering, std::move(reason), std::move(step)};
  if (name == "builder") return {Stage::kBuilder, std::move(reason), std::move(step)};
  return {Stage::kPass, std::move(reason), std::move(step), std::string(name)};
}

// The optional passes, the last to run first.
std::vector<std::string_view> ListPassesInReverse() {
  std::vector<std::string_view> names;
  for (const jit::hir::PassInfo& pass : std::views::reverse(jit::hir::Passes())) {
    // Assertions only reveal errors of other passes.
    if (pass.optional && pass.name != "assertions" &&
        !std::ranges::contains(kBuilderOptions, pass.name)) {
      names.push_back(pass.name);
    }
  }
  return names;
}

bool IsCuredWithoutCollections(Experiments& experiments) {
  lang::Settings changed = experiments.settings();
  changed.gc_every = 0;
  return experiments.IsCuredBy("gc-every=0", changed);
}

bool IsCuredWithoutForcedDeopts(Experiments& experiments) {
  lang::Settings changed = experiments.settings();
  changed.deopt_every = changed.deopt_at = 0;
  return experiments.IsCuredBy(experiments.settings().deopt_at > 0 ? "deopt-at=0" : "deopt-every=0",
                               changed);
}

bool IsCuredByBaselineTier(Experiments& experiments) {
  lang::Settings changed = experiments.settings();
  changed.tier = lang::Tier::kBaseline;
  return experiments.IsCuredBy("tier=baseline", changed);
}

// Some comparisons check the output of one stage alone.
std::optional<Blame> BlameByRule(const Finding& finding, Experiments& experiments) {
  if (finding.kind == FindingKind::kIc) {
    return Blame{Stage::kIc, "the state tables refute a transition"};
  }
  if (finding.kind == FindingKind::kDeoptLoop) {
    return Blame{Stage::kDeoptimizer, "a failed check widens no feedback"};
  }
  if (finding.kind == FindingKind::kExecutor) {
    return Blame{Stage::kExecutor, "Unicorn and the CPU disagree"};
  }
  if (finding.verifier == Verifier::kAllocation) {
    return Blame{Stage::kRegalloc, "the allocation checker rejects its result"};
  }
  if (finding.verifier != Verifier::kHir) return std::nullopt;
  const bool is_optional = std::ranges::contains(ListPassesInReverse(), finding.pass);
  return BlameNamedStage(finding.pass, "the graph is first malformed after it",
                         is_optional ? experiments.FindStep(finding.pass) : std::nullopt);
}

Blame BlameBaselineTier(const Finding& finding, Experiments& experiments) {
  if (experiments.IsCuredByDisabling("ic")) {
    return {Stage::kIc, "baseline code is right without its caches",
            experiments.FindEarliestStep("ic")};
  }
  if (IsCuredWithoutCollections(experiments) && finding.verifier == Verifier::kHeap) {
    return {Stage::kCollector, "the heap is damaged without optimized code or caches"};
  }
  return {Stage::kBaseline, "it shows without optimized code or caches"};
}

// The builder maps an operator to one instruction, and an access or a call to a whole subgraph. So
// a wrong operator is more likely a bug in lowering, and a wrong access one in the builder.
bool IsMostlyLowering(const GuiltyStep& step) {
  return (step.instruction == Info(lang::Opcode::kStoreKeyed).name && step.rule != "polymorphic") ||
         std::ranges::any_of(lang::kOpcodes, [&](const lang::OpcodeInfo& info) {
           return info.name == step.instruction && info.slot == lang::SlotKind::kBinary &&
                  info.roles[1] != lang::Role::kNone;
         });
}

bool IsCall(const GuiltyStep& step) {
  return step.instruction == Info(lang::Opcode::kCall).name ||
         step.instruction == Info(lang::Opcode::kConstruct).name;
}

// No optional pass matters, which leaves the stages that always run.
Blame BlameMandatoryStage(const Finding& finding, Experiments& experiments) {
  const bool needs_speculation = experiments.IsCuredByDisabling("speculation");
  // OSR may be only the entry into the faulty code.
  if (experiments.IsCuredByDisabling("osr") && !needs_speculation) {
    return {Stage::kOsr, "no pass matters, but entering a loop does"};
  }
  if (!needs_speculation && experiments.IsCuredByDisabling("ic")) {
    return {Stage::kIc, "generic optimized code is right without the caches",
            experiments.FindEarliestStep("ic")};
  }
  if (finding.verifier == Verifier::kHeap) {
    return {Stage::kCollector, "the heap is damaged whichever passes run"};
  }
  if (IsCuredWithoutForcedDeopts(experiments)) {
    return {Stage::kDeoptimizer, "no pass matters, but leaving optimized code does"};
  }
  if (!needs_speculation && finding.kind == FindingKind::kDeoptFrame) {
    return {Stage::kDeoptimizer, "even generic code leaves a wrong frame"};
  }
  if (!needs_speculation) return {Stage::kLowering, "even generic optimized code is wrong"};
  std::optional<GuiltyStep> step = experiments.FindEarliestStep("speculation");
  if (step && step->IsGlobalLoad() && finding.kind == FindingKind::kDeoptFrame) {
    return {Stage::kDeoptimizer, "no pass matters, and a changed global leaves a wrong frame"};
  }
  return {step && IsMostlyLowering(*step) ? Stage::kLowering : Stage::kBuilder,
          "no pass matters, and the generic form of one bytecode is right", std::move(step)};
}

// Passes that share an analysis may each make the same mistake, so that none cures it alone.
std::optional<Blame> BlameRedundantPasses(Experiments& experiments) {
  std::vector<std::string_view> needed = ListPassesInReverse();
  if (!experiments.IsCuredByDisablingAll(needed)) return std::nullopt;
  for (size_t i = needed.size(); i-- > 0;) {
    std::vector<std::string_view> fewer = needed;
    fewer.erase(fewer.begin() + static_cast<ptrdiff_t>(i));
    if (experiments.IsCuredByDisablingAll(fewer)) needed = std::move(fewer);
  }
  if (needed.empty()) return std::nullopt;
  return BlameNamedStage(needed.front(), absl::StrCat("only the absence of all of ",
                                                      absl::StrJoin(needed, ", "), " cures it"));
}

// A pass that only enables a bug runs before the one that has it, so of all the stages whose
// absence cures the finding, the last is blamed.
Blame BlameOptimizer(const Finding& finding, Experiments& experiments) {
  std::vector<std::string_view> stages = ListPassesInReverse();
  stages.insert(stages.begin(), "lowering");
  stages.insert(stages.end(), {"inlining", "intrinsics"});
  std::erase_if(stages,
                [&](std::string_view stage) { return !experiments.IsCuredByDisabling(stage); });
  if (stages.empty()) {
    if (std::optional<Blame> blame = BlameRedundantPasses(experiments)) return *std::move(blame);
    return BlameMandatoryStage(finding, experiments);
  }
  const size_t curing_count = stages.size();
  // A later stage may only cause the deopt that exposes an earlier one's wrong value.
  while (stages.size() > 1 && finding.kind == FindingKind::kDeoptFrame &&
         experiments.FailsUnderForcedDeoptsWithout(stages.front())) {
    stages.erase(stages.begin());
  }
  std::optional<GuiltyStep> step = experiments.FindStep(stages.front());
  if (stages.front() == "inlining" && step) {
    // Inlining may only have propagated a constant or a type to a later bytecode.
    std::optional<GuiltyStep> later = experiments.FindEarliestStep("speculation");
    if (later && later->position != step->position && !IsCall(*later) && !later->IsGlobalLoad()) {
      return {Stage::kBuilder, "inlining leads to one bytecode whose generic form is right",
              std::move(later)};
    }
  }
  const char* reason = "the last to run of the stages whose absence cures it";
  if (curing_count == 1) reason = "the only stage whose absence cures it";
  if (stages.size() < curing_count) reason = "its absence cures it; later stages only expose it";
  return BlameNamedStage(stages.front(), reason, std::move(step));
}

}  // namespace

absl::StatusOr<Diagnosis> DiagnoseByExperiment(std::string_view source, const CheckResult& result,
                                               Checker& checker) {
  if (!result.finding) return Diagnosis{.result = result};
  const Finding& finding = *result.finding;
  ABSL_ASSIGN_OR_RETURN(const lang::Settings settings,
                        lang::ParseSettings(source, kExperimentFile));
  Experiments experiments(source, settings, checker);
  std::optional<Blame> blame = BlameByRule(finding, experiments);
  if (!blame) {
    blame = IsCuredByBaselineTier(experiments) ? BlameOptimizer(finding, experiments)
                                               : BlameBaselineTier(finding, experiments);
  }
  return Diagnosis{.result = result,
                   .blame = *blame,
                   .signature = ComputeSignature(finding, *blame, settings),
                   .experiments = experiments.TakeLog()};
}

}  // namespace crankcase::fuzz
