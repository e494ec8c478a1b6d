// What each HIR instruction does, on symbolic values. An int32 is its number: negative or above
// 2^31 by its producer's kUint32. A double is its bits, and a tagged value its word.
#pragma once

#include <span>
#include <vector>

#include "jit/hir/instruction.h"
#include "prove/memory.h"
#include "prove/tagged.h"

namespace crankcase::prove {

struct Evaluation {
  Int value;
  Bool fails = false;  // It deoptimizes.
  Bool acts = false;   // It does what Semantics::Perform models, and `value` may then not apply.
  Bool given = true;   // What a well-formed heap guarantees of the operands.
};

class Semantics {
 public:
  using Instruction = jit::hir::Instruction;
  using Operands = std::span<const Int>;

  explicit Semantics(Domain& domain)
      : domain_(domain), doubles_(domain), words_(domain, doubles_), memory_(domain) {}

  Words& words() { return words_; }
  Doubles& doubles() { return doubles_; }
  Memory& memory() { return memory_; }

  static bool Models(jit::hir::Opcode opcode);

  Int Constant(const Instruction& constant);
  Int Parameter(int32_t index);
  // Any value that the instruction's representation can hold.
  Int Arbitrary(const Instruction& instruction);
  // What `user` takes operand `index` for, whose value is `value`.
  Int Read(const Instruction& user, int index, Int value);

  // Not for phis. Changes nothing.
  Evaluation Evaluate(const Instruction& instruction, Operands operands, Memory::State state);
  // Carries out what Evaluate has left, and gives the result.
  Int Perform(const Instruction& instruction, Operands operands, const Evaluation& evaluation,
              Memory::State& state);
  // Adds all that Perform may overwrite.
  static void AddWrites(const Instruction& instruction, std::vector<Area>& areas);

  // What the compiler claims of the result: its type, its range and a Guard's maps.
  Bool Claims(const Instruction& instruction, Int value, Memory::State state);
  Bool HasMap(Int word, std::span<const uint32_t> maps, Memory::State state);

 private:
  // In semantics.cc.
  Evaluation Convert(const Instruction& conversion, Int value);
  Evaluation ToInt32(const Instruction& conversion, Int value);
  Evaluation Calculate(const Instruction& operation, Operands operands);
  Bool Test(const Instruction& test, Operands operands, Memory::State state);
  Bool ToBoolean(const Instruction& operand, Int value);
  Int Uninterpreted(const Instruction& instruction, Operands operands);

  // In accesses.cc.
  Evaluation LoadField(const Instruction& load, Int object, Memory::State state);
  Evaluation LoadElement(const Instruction& load, Operands operands, Memory::State state);
  Evaluation LoadPolymorphic(const Instruction& load, Int object, Memory::State state);
  Int Allocate(const Instruction& allocation, Operands operands, Memory::State& state);
  Int ReplaceElements(Int object, Memory::State& state);

  Domain& domain_;
  Doubles doubles_;
  Words words_;
  Memory memory_;
};

}  // namespace crankcase::prove
