// Orders moves that must appear to happen at once.
#pragma once

#include <span>
#include <vector>

#include "jit/lir/lir.h"

namespace crankcase::jit::lir {

// Appends to `sequence` moves that, done one after another, have the effect of `parallel`, in
// which no destination appears twice. Cycles go through kScratchRegister.
void SequenceMoves(std::span<const Move> parallel, std::vector<Move>& sequence);

}  // namespace crankcase::jit::lir
