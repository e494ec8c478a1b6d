// Emits and installs the machine code of an LIR function whose registers are allocated.
#pragma once

#include <cstdint>
#include <vector>

#include "jit/faults/faults.h"
#include "jit/feedback/function_record.h"
#include "jit/ia32/optimized/code.h"
#include "jit/ia32/optimized/shared_code.h"
#include "jit/lir/lir.h"

namespace crankcase::jit::ia32 {

struct GenerationRequest {
  CodeSpace& space;
  const Stubs& stubs;
  const SharedCode& shared;
  const Heap& heap;
  const FunctionTable& functions;
  Faults faults;
  uint32_t code_id = 0;
  bool is_osr = false;
  bool saves_depth = false;  // See OptimizedFrameLayout::kDepth.
  // If not 0, the record whose next call the code sends back to Stub::kPrepareCall.
  Address runs_once_for = 0;
  // Whether to count the points at which a deopt can be forced.
  bool counts_deopt_points = false;
  Address marks = 0;                                      // See OptimizedCode::marks.
  std::vector<OptimizedCode::Origin>* origins = nullptr;  // Filled if not null.
};

// Takes the translations out of `function`.
OptimizedCode GenerateCode(lir::Function& function, const GenerationRequest& request);

}  // namespace crankcase::jit::ia32
