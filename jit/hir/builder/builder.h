// Builds the HIR of a function from its bytecode and feedback, inlining as it goes. It never
// collects garbage, so the graph may hold raw pointers until code is emitted.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "jit/feedback/function_record.h"
#include "jit/heap/heap.h"
#include "jit/hir/graph.h"
#include "jit/hir/pipeline.h"
#include "lang/bytecode/bytecode.h"
#include "lang/realm/builtins.h"

namespace crankcase::jit::hir {

struct BuildRequest {
  const FunctionRecord* function = nullptr;
  // The header of the loop at which to enter, just after its tick; or -1 for the function's start.
  int32_t osr_offset = -1;
  WorkBudget* budget = nullptr;  // Must outlive the graph.
  // Whether a site that never ran ends in a soft deopt, rather than in a generic operation.
  bool soft_deopts = true;
  std::function<Tagged(lang::Builtin)> get_builtin;  // Must not collect garbage.
  // What the activation that triggered the compilation holds. These are hints: the code checks
  // whatever it assumes about them.
  Tagged closure;
  std::vector<Tagged> osr_registers;
  // Lets tiering keep a function, such as one never to be optimized, from being inlined.
  std::function<bool(const FunctionRecord&)> may_inline;
};

struct BuildResult {
  std::unique_ptr<Graph> graph;
  std::vector<Dependency> dependencies;        // Distinct, and all hold now.
  std::vector<const FunctionRecord*> inlined;  // Distinct.
};

// Why the function must stay in the baseline tier; empty if it need not.
std::string_view WhyNotOptimizable(const lang::Function& function);

// The function must be optimizable and have sites.
BuildResult BuildGraph(Heap& heap, const FunctionTable& functions, const BuildRequest& request,
                       const PipelineOptions& options);

}  // namespace crankcase::jit::hir
