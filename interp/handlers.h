// Holds the handler that a property site installs against the reference's own lookup.
#pragma once

#include "interp/frame.h"
#include "interp/plain_realm.h"
#include "lang/events/events.h"

namespace crankcase::interp {

// `event` is a miss at the frame's instruction. Throws Divergence.
void CheckHandler(PlainRealm& realm, const Frame& frame, const lang::PropertyEvent& event);

}  // namespace crankcase::interp
