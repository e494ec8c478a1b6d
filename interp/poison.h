// Checks the liveness that both sides take from lang/: a register is poisoned
// wherever it is said to be dead, and must be written before it is read again.
#pragma once

#include "interp/frame.h"

namespace crankcase::interp {

// Until Frame::poisoned is cleared, the frame is audited.
void StartAudit(Frame& frame);
// For each instruction of an audited frame, before it runs. Throws Divergence.
void Audit(Frame& frame);

}  // namespace crankcase::interp
