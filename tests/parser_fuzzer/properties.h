// What must hold of the front end for any text at all. The parser's fuzz target
// and its seeded test both ask this.
#pragma once

#include <string>
#include <string_view>

#include "lang/bytecode/bytecode.h"

namespace crankcase::fuzz {

// Empty if `source` is refused in one line, or if it survives printing and
// compiles to well-formed bytecode. Otherwise what went wrong.
std::string FrontEndViolation(std::string_view source);

// Empty if the function keeps the promises of bytecode.h.
std::string BytecodeViolation(const lang::Function& function);

}  // namespace crankcase::fuzz
