// What the parts of lowering share: the LIR value of each HIR instruction, a vocabulary of operand
// constraints, and the way to append an instruction.
#pragma once

#include <initializer_list>
#include <span>
#include <vector>

#include "jit/hir/instruction.h"
#include "jit/lir/lir.h"
#include "jit/lir/lowering.h"

namespace crankcase::jit::lir {

using Node = const hir::Instruction*;

// Marks an input that is still read after the output is written.
inline Operand Late(Operand operand) {
  operand.at_start = false;
  return operand;
}
inline Operand Fixed(Operand operand, Register reg) {
  operand.registers = MaskOf(reg);
  return operand;
}
inline Operand Temp(RegisterMask registers = kGeneralRegisters) { return {.registers = registers}; }

class Builder {
 public:
  Builder(Function& function, const hir::Graph& graph, const LoweringOptions& options);

  [[nodiscard]] Function& function() const { return function_; }
  // Whether `node` may take a special form rather than the general one.
  [[nodiscard]] bool MaySpecialize(Node node) const;

  ValueId ValueOf(Node node);

  // Inputs, which are all read at the start unless wrapped in Late.
  Operand InRegister(Node node) { return InRegister(ValueOf(node)); }
  [[nodiscard]] Operand InRegister(ValueId value) const;
  Operand RegisterOrSlot(Node node);
  Operand RegisterOrConstant(Node node);
  Operand Anywhere(Node node);
  // A pointer to be dereferenced: in a register, or a constant that never moves.
  Operand Base(Node node);

  // The reference lasts until the next instruction is added. If `node` has a state, so has it.
  Instruction& Add(Opcode opcode, Node node, std::span<const Operand> inputs,
                   std::initializer_list<Operand> temps = {});
  Instruction& Add(Opcode opcode, Node node, std::initializer_list<Operand> inputs = {},
                   std::initializer_list<Operand> temps = {}) {
    return Add(opcode, node, std::span(inputs), temps);
  }

  // These add an instruction whose output is the value of `node`.
  void Define(Opcode opcode, Node node, std::initializer_list<Operand> inputs = {},
              std::initializer_list<Operand> temps = {});
  void DefineInPlace(Opcode opcode, Node node, std::initializer_list<Operand> inputs,
                     std::initializer_list<Operand> temps = {});
  // Narrows or sets the output of the last instruction.
  void OutputIn(RegisterMask registers);

 private:
  struct SharedState {
    int32_t translation = -1;
    std::span<const ValueId> operands;
  };

  void AttachState(Instruction& instruction, Node state);

  Function& function_;
  const LoweringOptions& options_;
  std::vector<ValueId> values_;      // By HIR id.
  std::vector<SharedState> states_;  // By HIR id.
};

void LowerConversion(Builder& builder, Node node);
void LowerArithmetic(Builder& builder, Node node);
void LowerMemoryAccess(Builder& builder, Node node);

// Lowers the tests, and the branches, checks and assertions that consume them.
class TestLowering {
 public:
  TestLowering(Builder& builder, const hir::Graph& graph)
      : builder_(builder), deferred_(graph.instruction_count()) {}

  void LowerTest(Node test);
  void LowerConsumer(Node consumer);
  // CheckType, CheckMaps and BoundsCheck, which are test and consumer in one.
  void LowerCheck(Node check);

 private:
  Instruction& AddTest(Node test, Node anchor);
  Instruction& AddTestOf(Node boolean, Node user, Node anchor);

  Builder& builder_;
  std::vector<bool> deferred_;  // By HIR id: whether consumers that can, redo the test themselves.
};

}  // namespace crankcase::jit::lir
