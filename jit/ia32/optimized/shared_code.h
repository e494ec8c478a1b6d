// The constants and stubs that all optimized code of one engine shares.
#pragma once

#include "jit/ia32/code_space.h"
#include "jit/ia32/stubs.h"

namespace crankcase::jit::ia32 {

struct SharedCode {
  // Aligned to 16 bytes, as the packed instructions need.
  Address magnitude_mask = 0;
  Address one = 0;
  Address two_to_52 = 0;

  // These take two strings in cells::kOperand and kSecondOperand, give their result in the first,
  // and preserve all registers. What they cannot do they leave to RuntimeCall::kOptimizer.
  Address add_strings = 0;
  Address order_strings = 0;   // Negative, zero or positive.
  Address differ_strings = 0;  // Zero or not.
  // Where a callback returns to the stub frame of a deoptimized array loop.
  Address iteration_return = 0;
};

SharedCode InstallSharedCode(CodeSpace& space, const Stubs& stubs);

}  // namespace crankcase::jit::ia32
