// Where the engine's events go: into the log for the reference, and into the traces.
#pragma once

#include "jit/runtime/runtime.h"

namespace crankcase::jit {

// Whether an event of this topic would go anywhere.
bool WantsEvent(Runtime& runtime, Trace topic);

// `function` is that of the event's moment.
void LogEvent(Runtime& runtime, Trace topic, const lang::Function& function, lang::Event&& event);

}  // namespace crankcase::jit
