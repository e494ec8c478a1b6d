// The `deopt-frame` comparison.
#pragma once

#include "interp/frame.h"
#include "lang/events/events.h"
#include "lang/realm/realm.h"

namespace crankcase::interp {

// Holds the frames that the engine rebuilt against `top` and its callers, which
// are in baseline code from now on. Throws Divergence.
void CheckRebuiltFrames(lang::Realm& realm, Frame& top, const lang::DeoptEvent& event,
                        lang::Phase phase);

}  // namespace crankcase::interp
