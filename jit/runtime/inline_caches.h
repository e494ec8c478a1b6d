// The host's half of the inline caches: it moves a site's feedback on, logs the change, and sets
// the site up so that emitted code handles the same case next time.
#pragma once

#include "jit/feedback/function_record.h"
#include "jit/runtime/operation.h"
#include "lang/events/events.h"

namespace crankcase::jit {

// These two also perform the instruction.
Tagged OnMiss(Runtime& runtime, const Operation& operation);
Tagged OnOddElement(Runtime& runtime, const Operation& operation);

// Emitted code has moved the call-target cache on.
void OnCallTargetChanged(Runtime& runtime, Site site);

void ClearFeedback(Runtime& runtime, FunctionRecord& record);

// For the files of this family.
Tagged OnNamedMiss(Runtime& runtime, const Operation& operation);
Tagged OnKeyedMiss(Runtime& runtime, const Operation& operation);
void LogTransition(Runtime& runtime, Site site, decltype(lang::Event::detail)&& detail);
void CoverTransition(Site site, IcState from, IcState to, uint32_t detail = 0);

}  // namespace crankcase::jit
