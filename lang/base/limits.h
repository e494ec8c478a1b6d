// The stated limits on a program's text. docs/language.md lists them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace crankcase::lang {

inline constexpr size_t kMaxSourceBytes = size_t{32} << 20;
// Levels of statements and expressions. Bounds every recursion over a tree.
inline constexpr int32_t kMaxNesting = 2000;
// Parameters, variables in registers and pending operands of one function.
inline constexpr int32_t kMaxRegisters = 8192;

}  // namespace crankcase::lang
