// The stages that a program's settings may switch off, or skip steps of.
#pragma once

#include "absl/status/status.h"
#include "lang/settings.h"

namespace crankcase::jit {

// Fails with one line that lists the stages if `settings` name anything else.
absl::Status CheckStageNames(const lang::Settings& settings);

}  // namespace crankcase::jit
