// Random LIR for testing the allocator: nested diamonds and loops of instructions with every kind
// of operand constraint, under more pressure than there are registers.
#pragma once

#include <cstdint>
#include <memory>

#include "jit/lir/lir.h"

namespace crankcase::jit::lir {

std::unique_ptr<Function> RandomFunction(uint32_t seed, int statements);

}  // namespace crankcase::jit::lir
