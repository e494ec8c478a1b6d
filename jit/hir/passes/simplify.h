// The local rewrites of canonicalization. Each function looks at one instruction and says what can
// stand for it, if anything. It changes no instruction, but may ask the graph for a constant.
#pragma once

#include "jit/faults/faults.h"
#include "jit/hir/graph.h"

namespace crankcase::jit::hir {

struct Simplified {
  Instruction* value = nullptr;  // What stands for the instruction, or the first operand of `via`.
  // If not kConstant, an instruction of this opcode is to be made from `value` and `second`.
  Opcode via = Opcode::kConstant;
  Instruction* second = nullptr;
};

Simplified SimplifyArithmetic(Graph& graph, const Instruction& operation, const Faults& faults);
Simplified SimplifyConversion(Graph& graph, const Instruction& conversion);
Simplified SimplifyTest(Graph& graph, const Instruction& test);

}  // namespace crankcase::jit::hir
