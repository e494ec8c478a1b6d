// Flattens an HIR frame state into a translation.
#pragma once

#include <vector>

#include "jit/faults/faults.h"
#include "jit/hir/instruction.h"
#include "jit/lir/translation.h"

namespace crankcase::jit::lir {

// Appends to `operands` the values that the translation's entries refer to.
Translation Translate(const hir::Instruction& state, Faults faults,
                      std::vector<const hir::Instruction*>& operands);

}  // namespace crankcase::jit::lir
