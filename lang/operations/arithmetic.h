// Operators on numbers, with no realm: for slow paths and constant folding.
#pragma once

#include <cstdint>

#include "lang/bytecode/opcodes.h"

namespace crankcase::lang {

// `op` satisfies IsBinary.
double NumberOperation(Opcode op, double left, double right);
// `op` satisfies IsCompare.
bool NumberComparison(Opcode op, double left, double right);
// `**` and Math.pow.
double Power(double base, double exponent);
// What a Uint8ClampedArray stores.
uint8_t ClampToUint8(double value);

}  // namespace crankcase::lang
