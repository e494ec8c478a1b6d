// Which value each register holds at one point of the allocator's scan. A value is in at most one.
#pragma once

#include <array>

#include "jit/lir/location.h"

namespace crankcase::jit::lir {

class RegisterFile {
 public:
  RegisterFile() { holders_.fill(ValueId::kNone); }

  [[nodiscard]] RegisterMask occupied() const { return occupied_; }
  [[nodiscard]] ValueId operator[](Register reg) const {
    return holders_[static_cast<size_t>(reg)];
  }

  // The register that holds `value`, or an empty mask.
  [[nodiscard]] RegisterMask Find(ValueId value) const {
    unsigned mask = 0;
    for (unsigned i = 0; i < kRegisterCount; ++i) mask |= unsigned{holders_[i] == value} << i;
    return mask;
  }

  void Put(Register reg, ValueId value) {
    holders_[static_cast<size_t>(reg)] = value;
    occupied_ |= MaskOf(reg);
  }

  void Free(RegisterMask mask) {
    ForEachRegister(mask & occupied_,
                    [this](Register reg) { holders_[static_cast<size_t>(reg)] = ValueId::kNone; });
    occupied_ &= ~mask;
  }

 private:
  std::array<ValueId, kRegisterCount> holders_{};
  RegisterMask occupied_ = 0;
};

}  // namespace crankcase::jit::lir
