#include "jit/runtime/tiering/compiler.h"

#include <memory>

#include "jit/hir/builder/builder.h"
#include "jit/ia32/optimized/generator.h"
#include "jit/lir/allocator.h"
#include "jit/lir/checker.h"
#include "jit/lir/lowering.h"
#include "jit/runtime/event_log.h"
#include "jit/runtime/tiering/listings.h"
#include "jit/runtime/tiering/step_description.h"

namespace crankcase::jit {

Compiler::Compiler(Runtime& runtime, CodeTable& table)
    : runtime_(runtime),
      table_(table),
      shared_(ia32::InstallSharedCode(runtime.code(), runtime.stubs())) {}

bool Compiler::Allow(std::string_view pass, const hir::Instruction& subject, const hir::How& how) {
  return runtime_.steps().Allow(pass, [&] { return DescribeStep(pass, subject, how); });
}

Compilation* Compiler::Compile(const CompileRequest& request) {
  Compilation compilation = {
      .id = table_.next_id(), .record = request.record, .osr_offset = request.osr_offset};
  hir::WorkBudget budget(hir::WorkBudget::ComputeLimit(request.record->function().code.size()));
  try {
    RunStages(request, budget, compilation);
  } catch (const hir::WorkLimitExceeded&) {
    // It keeps its id, which its listings have.
    compilation.invalid_because = "work-limit";
  }
  total_work_ += budget.used();
  Compilation& added = table_.Add(std::move(compilation));
  return added.valid() ? &added : nullptr;
}

void Compiler::RunStages(const CompileRequest& request, hir::WorkBudget& budget,
                         Compilation& compilation) {
  const RunOptions& options = runtime_.options();
  const lang::Settings& settings = options.settings;
  hir::PipelineOptions pipeline = {.faults = options.faults,
                                   .disabled = settings.disable,
                                   .verify = options.verify,
                                   .assertions = settings.assertions,
                                   .cover = options.cover,
                                   .steps = steps()};
  if (runtime_.diagnostics().Wants(Listing::kHir)) {
    pipeline.observer = [&](std::string_view phase, const hir::Graph& graph) {
      ListHir(runtime_, compilation, phase, graph);
    };
  }
  const hir::BuildResult built = hir::BuildGraph(
      runtime_.heap(), runtime_.functions(),
      {.function = request.record,
       .osr_offset = request.osr_offset,
       .budget = &budget,
       .soft_deopts = request.soft_deopts,
       .get_builtin = [this](lang::Builtin id) { return runtime_.realm().builtin(id); },
       .closure = request.closure,
       .osr_registers = request.osr_registers,
       .may_inline = request.may_inline},
      pipeline);
  for (const FunctionRecord* inlined : built.inlined)
    runtime_.EnsureBaseline(runtime_.functions().At(inlined->index()));
  hir::RunPipeline(*built.graph, pipeline);
  Emit(request, *built.graph, compilation);
  for (const Dependency dependency : built.dependencies) {
    ENGINE_CHECK(runtime_.heap().Holds(dependency));
    runtime_.heap().dependencies().Add(dependency, compilation.id);
  }
  Report(compilation, built.inlined);
}

hir::Steps* Compiler::steps() { return runtime_.steps().restricts() ? this : nullptr; }

void Compiler::Emit(const CompileRequest& request, const hir::Graph& graph,
                    Compilation& compilation) {
  const RunOptions& options = runtime_.options();
  const bool is_osr = request.osr_offset >= 0;
  using Layout = ia32::OptimizedFrameLayout;
  uint32_t reserved_slots = graph.intercepts_exceptions ? Layout::kSlotsUpToDepth : 0;
  if (is_osr)
    reserved_slots = Layout::SlotsOfBaselineFrame(request.record->function().register_count);
  const std::unique_ptr<lir::Function> function = lir::Lower(
      graph, {.faults = options.faults, .steps = steps(), .reserved_slots = reserved_slots});
  lir::AllocateRegisters(*function, options.faults);
  if (runtime_.diagnostics().Wants(Listing::kLir)) ListLir(runtime_, compilation, *function);
  if (options.verify) lir::CheckAllocation(*function);

  const bool lists = runtime_.diagnostics().Wants(Listing::kAsm);
  std::vector<ia32::OptimizedCode::Origin> origins;
  compilation.code = ia32::GenerateCode(
      *function,
      {.space = runtime_.code(),
       .stubs = runtime_.stubs(),
       .shared = shared_,
       .heap = runtime_.heap(),
       .functions = runtime_.functions(),
       .faults = options.faults,
       .code_id = compilation.id,
       .is_osr = is_osr,
       .saves_depth = graph.intercepts_exceptions,
       .runs_once_for = request.runs_once ? request.record->address() : 0,
       .counts_deopt_points = options.settings.deopt_every != 0 || options.settings.deopt_at != 0,
       .marks = options.observe && options.cover
                    ? runtime_.AllocateData(2 * function->instructions.size())
                    : 0,
       .origins = lists ? &origins : nullptr});
  if (lists) ListMachineCode(runtime_, compilation, origins);
}

void Compiler::Report(const Compilation& compilation,
                      const std::vector<const FunctionRecord*>& inlined) {
  if (!WantsEvent(runtime_, Trace::kOpt)) return;
  constexpr uint64_t kOddMultiplier = 0x9E37'79B9'7F4A'7C15;
  uint64_t fingerprint = feedback_epoch_ + runtime_.functions().Fingerprint(*compilation.record);
  for (const FunctionRecord* record : inlined) {
    fingerprint = (fingerprint * kOddMultiplier) + runtime_.functions().Fingerprint(*record);
  }
  const lang::Function& function = compilation.record->function();
  LogEvent(runtime_, Trace::kOpt, function,
           {.moment = {.clock = runtime_.clock(),
                       .depth = runtime_.depth(),
                       .site = {.function = function.id}},
            .detail = lang::CompileEvent{.compilation = compilation.id,
                                         .osr_offset = compilation.osr_offset,
                                         .feedback_fingerprint = fingerprint}});
}

}  // namespace crankcase::jit
