// The baseline compiler. It describes every instruction in a site, and emits IA-32 for those that
// are likely to run often. Shared runners perform the others from their sites, because code that
// runs a few times costs the emulator far more to translate than to run.
#pragma once

#include <vector>

#include "jit/feedback/function_record.h"
#include "jit/feedback/record_space.h"
#include "jit/ia32/code_space.h"
#include "jit/ia32/stubs.h"

namespace crankcase::jit::ia32 {

struct BaselineContext {
  Heap& heap;
  const FunctionTable& functions;
  RecordSpace& records;
  CodeSpace& code;
  const InternalStubs& stubs;
  bool reports_stack;  // Whether every frame must know the site of its call.
};

// Empty for a function that has only sites.
struct BaselineCode {
  // Where the code of each instruction starts, which may be empty; then where the out-of-line code
  // starts, and where it ends.
  std::vector<Address> boundaries;
  // Whether an instruction's code performs it, rather than a shared runner.
  std::vector<bool> compiled;
};

// Neither collects garbage. Sites alone are enough to run a function; its code takes over from the
// runners even in frames that are running.
void WriteSites(const BaselineContext& context, FunctionRecord& record);
BaselineCode CompileBaseline(const BaselineContext& context, FunctionRecord& record);

// Makes the global load at `site` read `cell` in place; or, for null, go back to its inline cache.
void PatchGlobalLoad(const BaselineContext& context, Site site, const Cell* cell);

}  // namespace crankcase::jit::ia32
