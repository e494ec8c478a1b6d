// The optimizer's passes in their order, from a built graph to one that lowering takes.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "jit/faults/faults.h"
#include "jit/hir/graph.h"
#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {

struct PipelineOptions {
  Faults faults;
  std::span<const std::string> disabled;  // Names of optional passes.
  bool verify = false;
  bool assertions = false;
  bool cover = true;  // Whether a fuzzer reads the coverage.
  Steps* steps = nullptr;
  // Sees the graph as built (phase "builder") and after each pass, before the verifier does.
  std::function<void(std::string_view phase, const Graph& graph)> observer;

  bool IsEnabled(std::string_view pass) const;
};

// Afterwards no operand has Trait::kRedefines (so no Guard is left, and checks give no result),
// nothing is dead, and only instructions that can deoptimize have a state.
void RunPipeline(Graph& graph, const PipelineOptions& options);

// Runs one pass by name, whatever `options` disables. False if there is none.
bool RunPass(std::string_view name, Graph& graph, const PipelineOptions& options);

}  // namespace crankcase::jit::hir
