// The signature of a finding in our JIT: its symptom, the blamed stage and the guilty instruction.
#pragma once

#include "fuzz/targets/diagnosis.h"
#include "lang/settings.h"

namespace crankcase::fuzz {

// `settings` are those under which the finding shows.
Signature ComputeSignature(const Finding& finding, const Blame& blame,
                           const lang::Settings& settings);

}  // namespace crankcase::fuzz
