#include "jit/faults/faults.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "tests/jit/faults/instrumented_rule.h"

namespace {
constinit std::span<uint8_t> counters;
}  // namespace

// NOLINTNEXTLINE(bugprone-reserved-identifier): SanitizerCoverage defines the name.
extern "C" void __sanitizer_cov_8bit_counters_init(uint8_t* start, uint8_t* end) {
  counters = {start, end};
}

namespace crankcase::jit {
namespace {

std::vector<uint8_t> MeasureCoverage(const std::vector<int>& values, Faults faults) {
  std::ranges::fill(counters, 0);
  int trigger_count = 0;
  CountValues(values, faults, trigger_count);
  return {counters.begin(), counters.end()};
}

TEST(PlantFault, RunsOnlyWhenItsFaultIsActive) {
  const std::vector values = {1, -2, 3};
  int trigger_count = 0;
  EXPECT_EQ(CountValues(values, Faults(), trigger_count), 3);
  EXPECT_EQ(CountValues(values, Faults(Fault::kGvnIgnoresPayload), trigger_count), 3);
  EXPECT_EQ(trigger_count, 0);
  EXPECT_EQ(CountValues(values, Faults(Fault::kGvnIgnoresFlags), trigger_count), 2);
  EXPECT_EQ(trigger_count, 1);
}

TEST(PlantFault, ChangesNoCoverageCounter) {
  const std::vector<uint8_t> expected = MeasureCoverage({1}, Faults());
  ASSERT_TRUE(std::ranges::contains(expected, 1));
  EXPECT_EQ(MeasureCoverage({1}, Faults(Fault::kGvnIgnoresFlags)), expected);
  EXPECT_EQ(MeasureCoverage({-1, 2, -3}, Faults(Fault::kGvnIgnoresFlags)), expected);
}

}  // namespace
}  // namespace crankcase::jit
