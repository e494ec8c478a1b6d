// Seeded random choices. The standard distributions differ between libraries,
// and a seed must mean the same program everywhere.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>

namespace crankcase::fuzz {

// The SplitMix64 sequence, whose state is one word and so is free to seed.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint64_t Next() {
    uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  size_t Below(size_t limit) { return Next() % limit; }
  // Both ends are included.
  int Between(int low, int high) { return low + static_cast<int>(Below(high - low + 1)); }
  bool Percent(int chance) { return Between(0, 99) < chance; }

  template <typename Range>
  auto Pick(const Range& items) {
    return items[Below(std::size(items))];
  }

  // An index, by weight; nothing if all the weights are zero.
  std::optional<size_t> Weighted(std::span<const uint64_t> weights) {
    uint64_t total = 0;
    for (const uint64_t weight : weights) total += weight;
    if (total == 0) return std::nullopt;
    size_t index = 0;
    for (uint64_t left = Below(total); left >= weights[index]; ++index) {
      left -= weights[index];
    }
    return index;
  }

  // An index that favors the end, where the most recent items are.
  size_t Recent(size_t count) {
    for (size_t index = count; index-- > 0;) {
      if (Percent(30)) return index;
    }
    return Below(count);
  }

 private:
  uint64_t state_;
};

}  // namespace crankcase::fuzz
