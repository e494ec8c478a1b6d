// A loaded program, and one activation of one of its functions.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "lang/bytecode/bytecode.h"
#include "lang/realm/property.h"

namespace crankcase::interp {

struct Script {
  const lang::Program* program = nullptr;
  lang::Value context;  // Of its top-level lexical declarations.
  std::vector<lang::Value> constants;
};

struct Frame {
  // A Role::kValue or Role::kRegister operand.
  lang::Value Read(int32_t operand) const {
    return lang::IsConstant(operand) ? script->constants[lang::ConstantIndex(operand)]
                                     : registers[operand];
  }
  // The string or symbol that a Role::kName operand names.
  lang::Value Name(int32_t operand) const { return script->constants[operand]; }
  std::span<const lang::Value> Window(int32_t first, int32_t count) const {
    return count == 0 ? std::span<const lang::Value>() : std::span(registers).subspan(first, count);
  }
  const lang::Instruction& instruction() const { return function->code[offset]; }

  const lang::Function* function = nullptr;
  Script* script = nullptr;
  lang::Value closure;                     // Undefined for a script.
  std::span<const lang::Value> arguments;  // For the prologue.
  std::vector<lang::Value> registers;
  int32_t offset = 0;
  Frame* caller = nullptr;

  // For the monitor.
  bool in_baseline = false;        // Whether the engine ran this in baseline code.
  std::vector<uint64_t> poisoned;  // A bit for each register; empty unless audited.
};

}  // namespace crankcase::interp
