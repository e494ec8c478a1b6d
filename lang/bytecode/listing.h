// Bytecode as text, for `--print=bytecode`, reports and tests.
#pragma once

#include <cstdint>
#include <string>

#include "lang/bytecode/bytecode.h"

namespace crankcase::lang {

// One instruction, such as `r3 = Add x, 1`, with no line end.
std::string ListInstruction(const Function& function, int32_t offset);
// Instructions under their source lines, then the handlers.
std::string ListFunction(const Function& function);
std::string ListProgram(const Program& program);

}  // namespace crankcase::lang
