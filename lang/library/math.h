// The Math functions on numbers, with no realm: for slow paths and constant
// folding. Both sides get the approximated ones from here.
#pragma once

#include "lang/realm/builtins.h"

namespace crankcase::lang {

constexpr bool IsUnaryMath(Builtin id) {
  return id >= Builtin::kMathAbs && id <= Builtin::kMathTan;
}
// It includes the variadic functions, for the case of two arguments.
constexpr bool IsBinaryMath(Builtin id) {
  return id >= Builtin::kMathAtan2 && id <= Builtin::kMathMin;
}

// `id` satisfies IsUnaryMath.
double UnaryMath(Builtin id, double value);
// `id` satisfies IsBinaryMath.
double BinaryMath(Builtin id, double left, double right);

}  // namespace crankcase::lang
