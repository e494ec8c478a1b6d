#include "jit/lir/location.h"

#include <array>

namespace crankcase::jit::lir {

std::string Location::ToString() const {
  static constexpr std::array kNames = {"eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi"};
  if (is_slot()) return "stack[" + std::to_string(slot()) + "]";
  if (!is_register()) return is_constant() ? "constant" : "nowhere";
  return IsXmm(reg()) ? "xmm" + std::to_string(index_ - kNames.size()) : kNames.at(index_);
}

}  // namespace crankcase::jit::lir
