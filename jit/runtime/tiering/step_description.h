// Says what one step of the optimizer does, in words that hold no name or value of the program.
#pragma once

#include <string_view>

#include "jit/hir/passes/pass.h"
#include "jit/runtime/engine.h"

namespace crankcase::jit {

SkippedStep DescribeStep(std::string_view pass, const hir::Instruction& subject,
                         const hir::How& how);

}  // namespace crankcase::jit
