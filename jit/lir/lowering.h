// Turns finished HIR into LIR: picks a shape of code for each instruction, and says what its
// operands need.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "jit/faults/faults.h"
#include "jit/hir/graph.h"
#include "jit/hir/passes/pass.h"
#include "jit/lir/lir.h"

namespace crankcase::jit::lir {

// The name under which special-case lowerings are switched off, like a pass.
inline constexpr std::string_view kLoweringStage = "lowering";

struct LoweringOptions {
  Faults faults;
  hir::Steps* steps = nullptr;  // May be null.
  // Slots that the allocator must not use: for OSR those of the baseline frame.
  uint32_t reserved_slots = 0;
};

// The result points into `graph`.
std::unique_ptr<Function> Lower(const hir::Graph& graph, const LoweringOptions& options);

}  // namespace crankcase::jit::lir
