// Turns what the engine and the reference report about one run into a verdict.
#pragma once

#include "fuzz/oracle/checker.h"
#include "interp/reference.h"
#include "jit/runtime/engine.h"

namespace crankcase::fuzz {

CheckResult Judge(const lang::Program& program, const jit::RunResult& engine,
                  const interp::Replay& reference, Oracles oracles);

// For two executors' runs of the same code.
std::optional<Finding> CompareExecutors(const jit::RunResult& unicorn,
                                        const jit::RunResult& native);

}  // namespace crankcase::fuzz
