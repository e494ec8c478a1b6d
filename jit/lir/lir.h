// The low-level IR: blocks of machine-like instructions in SSA form. Lowering states what each
// operand needs; the allocator then fills in locations, gap moves and safepoints.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "jit/hir/work_budget.h"
#include "jit/lir/location.h"
#include "jit/lir/opcodes.h"
#include "jit/lir/translation.h"
#include "lang/base/arena.h"

namespace crankcase::jit::hir {
class Instruction;
}

namespace crankcase::jit::lir {

// The collector must know of every live kTagged value, and of no other.
enum class ValueKind : uint8_t { kTagged, kWord, kDouble };

struct Value {
  ValueKind kind = ValueKind::kTagged;
  // A constant has no definition. It is loaded where an operand needs a register.
  bool is_constant = false;
  uint64_t bits = 0;
};

struct Operand {
  ValueId value = ValueId::kNone;  // None for a temporary.
  RegisterMask registers = 0;      // Those that it may be in.
  bool slot_allowed = false;
  bool constant_allowed = false;
  // The input is read before the output is written, so the two may share a register. No input
  // shares one with a temporary, unless both are fixed to it.
  bool at_start = false;
  Location location;

  [[nodiscard]] bool is_fixed() const { return std::has_single_bit(registers); }
};

struct Move {
  Location to;
  Location from;
  bool is_double = false;
};

// Where the collector finds the tagged values that outlive a call.
struct Safepoint {
  RegisterMask registers = 0;
  std::span<uint32_t> slots;
};

// What becomes of the outcome of a test.
enum class Consumer : uint8_t { kNone, kValue, kBranch, kCheck, kAssert };

struct Instruction {
  Opcode opcode = Opcode::kGoto;
  Consumer consumer = Consumer::kNone;
  bool negated = false;       // Of a test.
  bool reuses_input = false;  // The output is in the register of input 0.
  // `source` has the payload. `anchor` has the site, state and reason: it differs only for a test
  // that is fused with its consumer.
  const hir::Instruction* source = nullptr;
  const hir::Instruction* anchor = nullptr;

  std::span<Operand> inputs;
  std::span<Operand> temps;
  Operand output;

  // What a deopt needs. These values are read after the output and temporaries are written.
  int32_t translation = -1;
  std::span<const ValueId> state;
  std::span<Location> state_locations;

  std::span<Move> gap;  // Done one after another, before the instruction.
  Safepoint safepoint;

  [[nodiscard]] bool has_output() const { return output.value != ValueId::kNone; }
  [[nodiscard]] Calls calls() const { return Info(opcode).calls; }
};

struct Phi {
  ValueId value = ValueId::kNone;
  std::span<ValueId> inputs;  // In the order of the predecessors.
  Location location;          // On entry to its block.
};

// Every edge but a loop's back edge goes forward. A block that has phis or several predecessors is
// reached only by Goto, whose gap holds the moves of the edge.
struct Block {
  uint32_t first = 0;  // Its instructions are [first, end).
  uint32_t end = 0;
  std::span<uint32_t> predecessors;
  std::span<uint32_t> successors;
  std::span<Phi> phis;

  [[nodiscard]] uint32_t PredecessorIndex(uint32_t block) const {
    return std::ranges::find(predecessors, block) - predecessors.begin();
  }
};

struct Function {
  lang::Arena arena;
  std::vector<Value> values;
  std::vector<Instruction> instructions;
  std::vector<Block> blocks;
  std::vector<Translation> translations;
  // Lowering reserves some slots, and the allocator adds the rest.
  uint32_t slot_count = 0;
  hir::WorkBudget* budget = nullptr;  // Null if the work is unlimited.

  void ChargeWork(uint64_t units) const {
    if (budget != nullptr) budget->Charge(units);
  }

  [[nodiscard]] const Value& operator[](ValueId value) const { return values[Index(value)]; }

  ValueId NewValue(Value value) {
    values.push_back(value);
    return static_cast<ValueId>(values.size() - 1);
  }

  template <typename T>
  std::span<T> Copy(std::span<const T> items) {
    const std::span<T> copy = arena.NewArray<T>(items.size());
    std::ranges::copy(items, copy.begin());
    return copy;
  }

  [[nodiscard]] std::span<Instruction> InstructionsOf(const Block& block) {
    return std::span(instructions).subspan(block.first, block.end - block.first);
  }
  [[nodiscard]] std::span<const Instruction> InstructionsOf(const Block& block) const {
    return std::span(instructions).subspan(block.first, block.end - block.first);
  }
};

constexpr RegisterMask RegistersFor(ValueKind kind) {
  return kind == ValueKind::kDouble ? kXmmRegisters : kGeneralRegisters;
}

}  // namespace crankcase::jit::lir
