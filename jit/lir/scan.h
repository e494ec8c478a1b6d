// The state of the linear scan, and the questions that its two halves ask of it: the one that
// gives an instruction its registers, and the one that carries them across edges.
#pragma once

#include <cstdint>
#include <vector>

#include "jit/faults/faults.h"
#include "jit/lir/lir.h"
#include "jit/lir/liveness.h"
#include "jit/lir/register_file.h"

namespace crankcase::jit::lir {

// Until AssignSlots runs, a slot's number is that of the value that it is for, safepoints list all
// live tagged values, and gaps are parallel moves.
struct Scan {
  Scan(Function& function, Faults faults);

  // Where `value` is, given `registers`. Asking for its slot is what makes a value spilled.
  Location Locate(const RegisterFile& registers, ValueId value);
  void AddMove(Location to, const RegisterFile& registers, ValueId value);

  // How long a register would hold `value` in vain from here, following the loop's back edge.
  [[nodiscard]] uint32_t Distance(ValueId value) const;
  // Of `candidates`, a free register (`preferred` if possible), or else the one needed last.
  [[nodiscard]] Register Choose(RegisterMask candidates, RegisterMask preferred) const;

  Function& function;
  Faults faults;
  Liveness liveness;

  uint32_t position = 0;
  Liveness::Span loop;  // The innermost around `position`, or empty.
  RegisterFile file;
  ValueSet live;
  std::vector<Move> moves;  // Of the present gap.

  std::vector<bool> spilled;
  std::vector<RegisterMask> hints;  // Where a phi or a fixed operand will want each value.
};

// Places the operands of the instruction at `scan.position`, and steps past it.
void AllocateInstruction(Scan& scan);

// Gives each spilled value a slot and a store where it is defined, and finishes the gaps and
// safepoints.
void AssignSlots(Scan& scan);

}  // namespace crankcase::jit::lir
