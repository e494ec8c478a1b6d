// LIR as text, with the locations that the allocator chose.
#pragma once

#include <vector>

#include "jit/hir/text.h"
#include "jit/lir/lir.h"

namespace crankcase::jit::lir {

// Each line names the HIR instruction that it comes from, if any.
std::vector<hir::TextLine> PrintLines(const Function& function);

}  // namespace crankcase::jit::lir
