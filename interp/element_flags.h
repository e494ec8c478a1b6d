// What a keyed site records about the elements that it could not simply load or store. The site has
// an element handler for the receiver, and the key is a Smi.
#pragma once

#include "interp/frame.h"
#include "interp/site_state.h"
#include "lang/events/ic_states.h"

namespace crankcase::interp {

// The engine has logged that the site's flags are `flags` now, or has left them as they were.
// Throws Divergence if the frame's instruction needs one that is missing, or gives no reason for a
// new one.
void CheckElementFlags(const Frame& frame, SiteState& site, lang::ElementFlags flags);

// Whether the engine may leave every element of `receiver` to the runtime.
bool MayHaveSlowElements(lang::Value receiver, bool is_store);

}  // namespace crankcase::interp
