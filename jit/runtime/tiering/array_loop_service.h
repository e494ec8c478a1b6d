// Hands an array loop that optimized code has started to the library.
#pragma once

#include <span>

#include "lang/realm/realm.h"

namespace crankcase::jit {

// `values` are a hir::IterationState, and then the callback's result if it has run for the state's
// index.
lang::Value ResumeArrayLoop(lang::Realm& realm, std::span<const lang::Value> values);

}  // namespace crankcase::jit
