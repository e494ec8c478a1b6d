// Runs a program on the engine to learn what its optimizer does with it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "jit/faults/faults.h"
#include "runner/prelude.h"

namespace crankcase::prove {

// A function's graph as it was built, or after a pass.
struct Phase {
  std::string function;
  int compilation = 0;
  std::string name;
  std::string graph;  // In HIR's text form.
};

// The phases of every compilation, in order. The run obeys the program's settings line, and takes
// place in a child. Fails with InvalidArgument if the program is malformed.
absl::StatusOr<std::vector<Phase>> RecordPhases(std::string_view source, std::string_view file,
                                                const jit::Faults& faults, uint64_t fuel,
                                                const runner::Prelude& prelude);

}  // namespace crankcase::prove
