// The listings of one optimizing compilation, for --print and for reports.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "jit/hir/graph.h"
#include "jit/runtime/tiering/code_table.h"

namespace crankcase::jit {

// Each hands its artifact to the diagnostics.
void ListHir(Runtime& runtime, const Compilation& compilation, std::string_view phase,
             const hir::Graph& graph);
void ListLir(Runtime& runtime, const Compilation& compilation, const lir::Function& function);
void ListMachineCode(Runtime& runtime, const Compilation& compilation,
                     std::span<const ia32::OptimizedCode::Origin> origins);

// Where the bytecode behind `instruction` is in the source; nowhere if it is null or has no site.
lang::Position PositionOf(const hir::Instruction* instruction);

}  // namespace crankcase::jit
