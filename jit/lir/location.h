// Where a value can be while optimized code runs: the IA-32 registers, a stack slot, or the code.
#pragma once

#include <bit>
#include <cstdint>
#include <string>

namespace crankcase::jit::lir {

// General registers in their encoding order, then xmm0 to xmm7.
enum class Register : uint8_t { kEax, kEcx, kEdx, kEbx, kEsp, kEbp, kEsi, kEdi, kXmm0, kXmm7 = 15 };

inline constexpr int kRegisterCount = 16;
// Never allocated. Gap moves and instructions may overwrite it.
inline constexpr Register kScratchRegister = Register::kXmm7;

using RegisterMask = uint16_t;

constexpr RegisterMask MaskOf(Register reg) { return 1U << static_cast<unsigned>(reg); }
constexpr Register FirstOf(RegisterMask mask) {
  return static_cast<Register>(std::countr_zero(mask));
}
constexpr bool IsXmm(Register reg) { return reg >= Register::kXmm0; }

template <typename Visit>
void ForEachRegister(RegisterMask mask, Visit visit) {
  for (; mask != 0; mask &= mask - 1) visit(FirstOf(mask));
}

inline constexpr RegisterMask kByteRegisters = 0x000F;
inline constexpr RegisterMask kGeneralRegisters = 0x00CF;
inline constexpr RegisterMask kXmmRegisters = 0x7F00;
inline constexpr RegisterMask kAllocatableRegisters = kGeneralRegisters | kXmmRegisters;

// An SSA value of the LIR.
enum class ValueId : uint32_t { kNone = UINT32_MAX };

constexpr uint32_t Index(ValueId value) { return static_cast<uint32_t>(value); }

class Location {
 public:
  constexpr Location() = default;

  static constexpr Location In(Register reg) {
    return {Kind::kRegister, static_cast<uint32_t>(reg)};
  }
  // Slots are words at descending addresses. A double in slot i also covers slot i - 1.
  static constexpr Location Slot(uint32_t slot) { return {Kind::kSlot, slot}; }
  static constexpr Location Constant(ValueId value) { return {Kind::kConstant, Index(value)}; }

  [[nodiscard]] constexpr bool is_none() const { return kind_ == Kind::kNone; }
  [[nodiscard]] constexpr bool is_register() const { return kind_ == Kind::kRegister; }
  [[nodiscard]] constexpr bool is_slot() const { return kind_ == Kind::kSlot; }
  [[nodiscard]] constexpr bool is_constant() const { return kind_ == Kind::kConstant; }

  [[nodiscard]] constexpr Register reg() const { return static_cast<Register>(index_); }
  [[nodiscard]] constexpr uint32_t slot() const { return index_; }
  [[nodiscard]] constexpr ValueId constant() const { return static_cast<ValueId>(index_); }

  // "eax", "xmm1", "stack[3]" or "constant".
  [[nodiscard]] std::string ToString() const;

  friend constexpr bool operator==(Location, Location) = default;

 private:
  enum class Kind : uint32_t { kNone, kRegister, kSlot, kConstant };

  constexpr Location(Kind kind, uint32_t index) : kind_(kind), index_(index) {}

  Kind kind_ : 2 = Kind::kNone;
  uint32_t index_ : 30 = 0;
};

}  // namespace crankcase::jit::lir
