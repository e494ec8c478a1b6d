// A 32-bit guest value: a 31-bit Smi (low bit 0), or the address of a heap object plus one.
// A number that fits a Smi is always a Smi; only a double field's own box is exempt.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "jit/machine/address_map.h"

namespace crankcase::jit {

inline constexpr int32_t kWordSize = 4;
inline constexpr int32_t kHeapObjectTag = 1;
inline constexpr int32_t kSmiShift = 1;
inline constexpr int32_t kSmiMin = -(1 << 30);
inline constexpr int32_t kSmiMax = (1 << 30) - 1;

constexpr bool FitsSmi(int64_t value) { return value >= kSmiMin && value <= kSmiMax; }

class Tagged {
 public:
  constexpr Tagged() = default;

  static constexpr Tagged FromBits(uint32_t bits) { return Tagged(bits); }
  static constexpr Tagged Smi(int32_t value) {
    return Tagged(static_cast<uint32_t>(value) << kSmiShift);
  }
  static constexpr Tagged Object(Address address) { return Tagged(address + kHeapObjectTag); }

  // Empty for fractions, NaN, -0 and whatever is out of range.
  static constexpr std::optional<Tagged> TrySmi(double value) {
    if (value >= kSmiMin && value <= kSmiMax) {
      const auto integer = static_cast<int32_t>(value);
      if (std::bit_cast<uint64_t>(static_cast<double>(integer)) == std::bit_cast<uint64_t>(value)) {
        return Smi(integer);
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] constexpr uint32_t bits() const { return bits_; }
  [[nodiscard]] constexpr bool is_smi() const { return (bits_ & kHeapObjectTag) == 0; }
  [[nodiscard]] constexpr int32_t smi() const { return static_cast<int32_t>(bits_) >> kSmiShift; }
  [[nodiscard]] constexpr Address address() const { return bits_ - kHeapObjectTag; }

  friend constexpr auto operator<=>(Tagged, Tagged) = default;

 private:
  explicit constexpr Tagged(uint32_t bits) : bits_(bits) {}

  uint32_t bits_ = 0;
};

}  // namespace crankcase::jit
