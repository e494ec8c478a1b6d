#include "fuzz/schedule/coverage_set.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

// The linker defines these for the counter sections that exist.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
[[gnu::weak]] extern uint8_t __start___sancov_cntrs[];
[[gnu::weak]] extern uint8_t __stop___sancov_cntrs[];
[[gnu::weak]] extern uint8_t __start___libfuzzer_extra_counters[];
[[gnu::weak]] extern uint8_t __stop___libfuzzer_extra_counters[];
}
// NOLINTEND(bugprone-reserved-identifier)

namespace crankcase::fuzz {
namespace {

constexpr uint32_t kNotSeen = UINT32_MAX;
constexpr size_t kWordSize = sizeof(uint64_t);

std::array<std::span<const uint8_t>, 2> GetCounterSections() {
  return {{{__start___sancov_cntrs, __stop___sancov_cntrs},
           {__start___libfuzzer_extra_counters, __stop___libfuzzer_extra_counters}}};
}

// The high bit of each nonzero byte among up to eight. A section spans many arrays, which
// AddressSanitizer must not check.
[[clang::no_sanitize("address")]] uint64_t FindNonzeroBytes(std::span<const uint8_t> bytes) {
  constexpr uint64_t kLowBits = 0x7f7f7f7f7f7f7f7f;
  const uint8_t* data = bytes.data();
  uint64_t word = 0;
  if (bytes.size() >= kWordSize) {
    __builtin_memcpy_inline(&word, data, kWordSize);
  } else {
    for (size_t i = 0; i < bytes.size(); ++i) word |= uint64_t{data[i]} << (8 * i);
  }
  return (((word & kLowBits) + kLowBits) | word) & ~kLowBits;
}

}  // namespace

CoverageSet::CoverageSet() {
  const auto [edges, extra] = GetCounterSections();
  min_input_sizes_.resize(edges.size() + extra.size(), kNotSeen);
}

CoverageSet::Update CoverageSet::AddLastRun(size_t input_size) {
  const auto size = static_cast<uint32_t>(input_size);
  Update update;
  bool has_features = false;
  bool is_smallest = false;
  uint32_t* min_sizes = min_input_sizes_.data();
  for (const std::span<const uint8_t> section : GetCounterSections()) {
    for (size_t offset = 0; offset < section.size(); offset += kWordSize) {
      for (uint64_t bits = FindNonzeroBytes(section.subspan(offset)); bits != 0; bits &= bits - 1) {
        uint32_t& min_size = min_sizes[offset + (std::countr_zero(bits) / 8)];
        has_features = true;
        update.new_feature_count += min_size == kNotSeen ? 1 : 0;
        is_smallest |= size <= min_size;
        min_size = std::min(min_size, size);
      }
    }
    min_sizes += section.size();
  }
  feature_count_ += update.new_feature_count;
  update.is_redundant = has_features && !is_smallest;
  return update;
}

}  // namespace crankcase::fuzz
