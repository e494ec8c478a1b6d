// What load elimination and escape analysis share: the words of an allocation, and how a value that
// memory is known to hold stands in for a load of it.
#pragma once

#include <cstdint>

#include "jit/hir/graph.h"

namespace crankcase::jit::hir {

// The byte offset of operand `index` of an Allocate.
int32_t OffsetOfOperand(const Instruction& allocation, int index);

// `value` with the representation and type that the uses of `load` rely on. Null if they contradict
// each other, as they do only in code that never runs.
Instruction* AsLoaded(Graph& graph, Instruction* load, Instruction* value);

// `value`, for uses that must not move above `load`.
Instruction* PinAt(Graph& graph, Instruction* load, Instruction* value);

}  // namespace crankcase::jit::hir
