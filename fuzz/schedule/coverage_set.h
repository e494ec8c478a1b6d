// The coverage features seen so far. It reads the counters that libFuzzer clears before each input:
// the compiler's edges in jit/, and the engine's own.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace crankcase::fuzz {

class CoverageSet {
 public:
  struct Update {
    size_t new_feature_count = 0;
    // The run has features, and a strictly smaller input had each of them. Two inputs therefore
    // never make each other redundant, in whatever order processes run them.
    bool is_redundant = false;
  };

  CoverageSet();

  // Adds the features of the input that has just run.
  Update AddLastRun(size_t input_size);

  [[nodiscard]] size_t feature_count() const { return feature_count_; }

 private:
  std::vector<uint32_t> min_input_sizes_;  // By feature.
  size_t feature_count_ = 0;
};

}  // namespace crankcase::fuzz
