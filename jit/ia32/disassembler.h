// IA-32 machine code as text.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "jit/machine/address_map.h"

namespace crankcase::jit::ia32 {

struct DisassembledLine {
  Address address = 0;
  std::string text;  // With the address.
};

// `name_of` gives a comment for the target of a call or a jump, or nothing.
std::vector<DisassembledLine> Disassemble(std::span<const uint8_t> code, Address start,
                                          const std::function<std::string(Address)>& name_of);

}  // namespace crankcase::jit::ia32
