#include "jit/hir/pipeline.h"

#include <algorithm>

#include "jit/hir/verifier.h"
#include "jit/probe/coverage.h"

namespace crankcase::jit::hir {
namespace {

using Pass = void (*)(Graph&, PassContext&);

constexpr Pass kFunctions[] = {
#define CRANKCASE_ROW(function, name, optional) function,
    CRANKCASE_HIR_PASSES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
};

struct Phase {
  Pass pass;
  Stage stage;  // That it leaves the graph in.
};

constexpr Phase kPhases[] = {
    {EliminateRedundantPhis, Stage::kBuilt},
    {EliminateDeadCode, Stage::kBuilt},
    {AnalyzeEscapes, Stage::kBuilt},
    {EliminateLoads, Stage::kBuilt},
    {InferTypes, Stage::kBuilt},
    {InferRepresentations, Stage::kBuilt},
    // A frame state that nothing needs would count as an exact use.
    {EliminateDeadCode, Stage::kBuilt},
    {PropagateTruncation, Stage::kBuilt},
    {InsertConversions, Stage::kConverted},
    // Canonicalization must see which values are unsigned, or it would take `x | 0` for `x`.
    {AnalyzeUint32, Stage::kConverted},
    {Canonicalize, Stage::kConverted},
    {HoistLoopInvariants, Stage::kConverted},
    {NumberValues, Stage::kConverted},
    {EliminateChecks, Stage::kConverted},
    {Canonicalize, Stage::kConverted},
    {EliminateRedundantPhis, Stage::kConverted},
    // From here on nothing moves up, so a pass may rely on the branches above an instruction.
    {EliminateDeadZoneChecks, Stage::kConverted},
    {AnalyzeRanges, Stage::kConverted},
    {RemoveMinusZeroChecks, Stage::kConverted},
    {ReduceDivisions, Stage::kDehoisted},
    {EliminateBoundsChecks, Stage::kDehoisted},
    {DehoistIndices, Stage::kDehoisted},
    {InsertAssertions, Stage::kDehoisted},
    {EliminateWriteBarriers, Stage::kDehoisted},
    {RestoreActualValues, Stage::kFinished},
    {EliminateDeadCode, Stage::kFinished},
};

// So many instructions may share one prefetch hint that leads nowhere.
constexpr int32_t kInstructionsPerStaleHint = 24;

// Returns how many changes the pass made.
int32_t Run(size_t index, Graph& graph, const PipelineOptions& options) {
  PassContext context(options.faults, options.steps, index);
  kFunctions[index](graph, context);
  if (options.observer) options.observer(Passes()[index].name, graph);
  return context.changes();
}

// Which instruction feeds which says more of a compilation than the compiler's own edges do.
void CoverDataFlow(const Graph& graph) {
  graph.ForEachInstruction([](const Instruction* instruction) {
    for (const Use& use : instruction->inputs()) {
      Cover(Feature::kDataFlow, static_cast<uint32_t>(instruction->opcode),
            (static_cast<uint32_t>(use.value->opcode) << 3) |
                (static_cast<uint32_t>(use.value->representation) << 1) |
                static_cast<uint32_t>(use.value->Has(Flag::kUint32)));
    }
  });
}

}  // namespace

bool PipelineOptions::IsEnabled(std::string_view pass) const {
  return !std::ranges::contains(disabled, pass) && (assertions || pass != "assertions");
}

void RunPipeline(Graph& graph, const PipelineOptions& options) {
  if (options.observer) options.observer("builder", graph);
  graph.LinkAhead();
  if (options.verify) Verify(graph, Stage::kBuilt, "builder");
  for (const Phase& phase : kPhases) {
    const size_t index = std::ranges::find(kFunctions, phase.pass) - std::begin(kFunctions);
    const PassInfo& info = Passes()[index];
    if (info.optional && !options.IsEnabled(info.name)) continue;
    const int32_t changes = Run(index, graph, options);
    if (changes > graph.instruction_count() / kInstructionsPerStaleHint) graph.LinkAhead();
    const bool last = &phase == std::end(kPhases) - 1;
    if (options.verify && (changes > 0 || last)) Verify(graph, phase.stage, info.name);
  }
  if (options.cover) CoverDataFlow(graph);
}

bool RunPass(std::string_view name, Graph& graph, const PipelineOptions& options) {
  const size_t index = FindPass(name);
  if (index >= std::size(kFunctions)) return false;
  Run(index, graph, options);
  if (options.verify) {
    const Phase* phase = std::ranges::find(kPhases, kFunctions[index], &Phase::pass);
    Verify(graph, phase->stage, name);
  }
  return true;
}

}  // namespace crankcase::jit::hir
