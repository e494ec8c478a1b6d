#include "tests/jit/faults/instrumented_rule.h"

#include <algorithm>

namespace crankcase::jit {

int CountValues(std::span<const int> values, Faults faults, int& trigger_count) {
  auto count = static_cast<int>(values.size());
  PLANT_FAULT(faults, kGvnIgnoresFlags) {
    ++trigger_count;
    std::ranges::for_each(values, [&](int value) {
      if (value < 0) --count;
    });
  };
  return count;
}

}  // namespace crankcase::jit
