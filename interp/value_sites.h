// Call, binary, compare and to-boolean sites. Their feedback follows from the
// values alone, so the reference predicts it exactly.
#pragma once

#include "interp/frame.h"
#include "interp/site_state.h"
#include "lang/events/events.h"

namespace crankcase::interp {

// Baseline code is about to run the frame's instruction, and logged `event`
// there, or nothing. Advances the site, or throws Divergence.
void CheckValueSite(const Frame& frame, SiteState& site, const lang::Event* event);

}  // namespace crankcase::interp
