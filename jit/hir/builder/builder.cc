#include "jit/hir/builder/builder.h"

#include <algorithm>

#include "jit/hir/builder/emitter.h"
#include "jit/hir/builder/operations.h"

namespace crankcase::jit::hir {
namespace {

void BindRegisters(Emitter& emitter, int32_t osr_offset) {
  Frame& frame = emitter.frame();
  const lang::Function& function = frame.function();
  frame.closure = emitter.Emit(Opcode::kCallee, Representation::kTagged, {Kind::kFunction}, {});
  frame.registers.assign(function.register_count, emitter.graph().UndefinedConstant());
  const auto bind = [&](Opcode opcode, Type type, int32_t index) {
    frame.registers[index] =
        emitter.Emit(opcode, Representation::kTagged, type, {}, {.offset = index});
  };
  if (osr_offset < 0) {
    for (int32_t i = 0; i <= function.parameter_count; ++i) bind(Opcode::kParameter, kValueType, i);
    return;
  }
  function.liveness().LiveIn(osr_offset).ForEach([&](int32_t index) {
    bind(Opcode::kOsrValue, kVariableType | kInternalType, index);
  });
}

// Inlined calls do not count their depth as they go, so one check at the start covers the deepest.
void SettleDepthCheck(const Graph& graph, int32_t depth) {
  for (Instruction* instruction : graph.entry()->instructions()) {
    if (!instruction->Is(Opcode::kCheckDepth)) continue;
    instruction->payload.offset = depth;
    if (depth == 0) instruction->Remove();
    return;
  }
}

BuildResult Build(Heap& heap, const FunctionTable& functions, const BuildRequest& request,
                  const PipelineOptions& options) {
  BuildResult result;
  result.graph = std::make_unique<Graph>(Oddballs{.undefined = roots::kUndefined.bits(),
                                                  .true_value = roots::kTrue.bits(),
                                                  .false_value = roots::kFalse.bits()},
                                         request.budget);
  Graph& graph = *result.graph;
  graph.osr_offset = request.osr_offset;
  graph.outermost = graph.NewActivation(
      {.function = &request.function->function(), .record = request.function->address()});
  Frame frame = {.record = request.function,
                 .activation = graph.outermost,
                 .offset = std::max(request.osr_offset, 0)};
  Emitter emitter(heap, functions, request, options, result);
  emitter.set_frame(&frame);
  // Liveness has a bit for each register at each offset.
  graph.budget().Charge(frame.function().code.size() *
                        (frame.function().register_count / lang::RegisterSet::kWordBits));
  BindRegisters(emitter, request.osr_offset);
  WalkBytecode(emitter);
  SettleDepthCheck(graph, emitter.inlining().depth);
  graph.AnalyzeControlFlow();
  std::ranges::sort(result.dependencies);
  const auto repeats = std::ranges::unique(result.dependencies);
  result.dependencies.erase(repeats.begin(), repeats.end());
  return result;
}

}  // namespace

std::string_view WhyNotOptimizable(const lang::Function& function) {
  return function.kind == lang::FunctionKind::kGeneratorBody ? "it is a generator" : "";
}

BuildResult BuildGraph(Heap& heap, const FunctionTable& functions, const BuildRequest& request,
                       const PipelineOptions& options) {
  // Planning an elements transition makes a map unstable, which an earlier site may have relied on.
  // Maps never become stable again, so this ends.
  while (true) {
    BuildResult result = Build(heap, functions, request, options);
    if (std::ranges::all_of(result.dependencies, [&](Dependency one) { return heap.Holds(one); })) {
      return result;
    }
  }
}

}  // namespace crankcase::jit::hir
