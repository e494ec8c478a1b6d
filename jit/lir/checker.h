// Proves a register allocation right for all inputs, by abstract interpretation.
//
// The lattice has three levels for each register and slot: not reached yet, holding one value, and
// unknown. A move copies what is known, a definition or a phi replaces it, and two different values
// meet in unknown. (A copy left from a loop's last round meets the entry edge, which has none.) A
// collection makes every tagged value unknown that the safepoint does not list, since its object
// may have moved. Every input, phi input and deopt entry must then find its value where the
// allocator says that it is. The checker shares nothing with the allocator, not even liveness.
#pragma once

#include "jit/lir/lir.h"

namespace crankcase::jit::lir {

// Throws a verifier EngineFailure at the first violation.
void CheckAllocation(const Function& function);

}  // namespace crankcase::jit::lir
