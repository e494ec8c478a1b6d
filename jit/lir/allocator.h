// Register allocation by one linear scan over the instructions. A value's life splits wherever its
// register is needed more urgently, and it gets a second chance at its next use. Lists of live
// intervals were rejected: intersecting them is quadratic in long functions.
#pragma once

#include "jit/faults/faults.h"
#include "jit/lir/lir.h"

namespace crankcase::jit::lir {

// Fills in every location, gap and safepoint, and the count of slots.
void AllocateRegisters(Function& function, Faults faults);

}  // namespace crankcase::jit::lir
