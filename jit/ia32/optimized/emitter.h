// The assembler as the parts of the code generator see it: with the operands of the present LIR
// instruction, and its ways out of the straight line. Whatever is rare goes out of line, since the
// emulator translates only what runs.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "jit/heap/roots.h"
#include "jit/hir/instruction.h"
#include "jit/ia32/assembler.h"
#include "jit/ia32/optimized/generator.h"

namespace crankcase::jit::ia32 {

using CondCode = x86::CondCode;
namespace Inst = x86::Inst;

inline constexpr x86::Xmm kScratch = x86::xmm7;

class Emitter : public Assembler {
 public:
  Emitter(lir::Function& function, const GenerationRequest& request);

  [[nodiscard]] const GenerationRequest& request() const { return request_; }
  [[nodiscard]] const Faults& faults() const { return request_.faults; }

  // The present instruction, and the HIR instructions behind it.
  void Select(uint32_t index);
  [[nodiscard]] const lir::Instruction& instruction() const {
    return function_.instructions[index_];
  }
  [[nodiscard]] const hir::Instruction& source() const { return *instruction().source; }
  [[nodiscard]] const hir::Instruction& anchor() const { return *instruction().anchor; }

  [[nodiscard]] lir::Location Input(size_t index) const {
    return instruction().inputs[index].location;
  }
  [[nodiscard]] x86::Gp Gp(size_t input) const { return GpOf(Input(input)); }
  [[nodiscard]] x86::Xmm Xmm(size_t input) const { return XmmOf(Input(input)); }
  [[nodiscard]] x86::Gp Out() const { return GpOf(instruction().output.location); }
  [[nodiscard]] x86::Xmm OutXmm() const { return XmmOf(instruction().output.location); }
  [[nodiscard]] x86::Gp Temp() const { return GpOf(instruction().temps.front().location); }
  [[nodiscard]] x86::Xmm TempXmm() const { return XmmOf(instruction().temps.front().location); }
  // Of a constant that is no double.
  [[nodiscard]] int32_t Immediate(lir::Location constant) const {
    return static_cast<int32_t>(function_[constant.constant()].bits);
  }
  [[nodiscard]] bool IsDoubleInput(size_t index) const {
    return function_[instruction().inputs[index].value].kind == lir::ValueKind::kDouble;
  }
  // The field at `offset` of the object in a register or an immovable constant.
  [[nodiscard]] x86::Mem FieldOf(lir::Location object, int32_t offset, uint32_t size = 4) const;

  // Emits `operation target, from` or `operation from`, noting a pointer that this embeds.
  void Apply(asmjit::InstId operation, const asmjit::Operand& target, lir::Location from,
             bool is_double = false);
  void Push(lir::Location from);
  // From anywhere to a register or to memory. It may use kScratch if both are memory.
  void Load(const asmjit::Operand& to, lir::Location from, bool is_double = false);
  void EmitMove(const lir::Move& move);

  x86::Mem Constant(double value);
  x86::Mem ConstantBits(uint64_t bits, uint32_t size);
  // A map or a name, which the code keeps alive from now on.
  Imm Retain(uint32_t word);

  // Gives the label of `body`, which is emitted out of line and ends by jumping back to `resume`.
  Label SlowPath(const Label& resume, std::function<void()> body);
  // Takes a slow path on `condition`, which comes back to the next instruction.
  void SlowPathIf(CondCode condition, std::function<void()> body);

  Label DeoptLabel(hir::DeoptReason reason);
  void DeoptIf(CondCode condition, hir::DeoptReason reason) { j(condition, DeoptLabel(reason)); }
  // Checks only if the HIR instruction has `flag`.
  void CheckIf(CondCode condition, hir::Flag flag);
  void EmitDeopt(CodeExit::Kind kind, hir::DeoptReason reason = hir::DeoptReason::kNoFeedback);
  // Counts one point passed, and leaves by the instruction's state if a deopt is due.
  void EmitDeoptPoint();

  void CallRuntime(RuntimeCall call) { Call(request_.stubs.Exit(call)); }
  // Directly after a call that may collect, with what the code has added to the depth cell.
  void RecordSafepoint(int32_t added_depth = 0);

  // For coverage, where the present instruction ends its block.
  void MarkBlockEnd() { Mark(0); }

  // Emits all that is out of line, and installs the code.
  OptimizedCode Finish();

 private:
  struct OutOfLine {
    Label label;
    Label resume;  // Of a slow path.
    uint32_t instruction = 0;
    std::function<void()> body;
  };

  static x86::Gp GpOf(lir::Location location) {
    return x86::gpd(static_cast<uint32_t>(location.reg()));
  }
  static x86::Xmm XmmOf(lir::Location location) {
    return x86::xmm(static_cast<uint32_t>(location.reg()) -
                    static_cast<uint32_t>(lir::Register::kXmm0));
  }

  asmjit::Operand OperandOf(lir::Location location, bool is_double);
  void NotePointer(lir::Location location);
  lir::ValueId KeepConstant(lir::ValueId value);
  Label Defer(std::function<void()> body);
  void Mark(uint32_t which);
  CodeExit& AddExit(CodeExit::Kind kind);
  int32_t IndexOf(const hir::Activation* activation);

  lir::Function& function_;
  const GenerationRequest& request_;
  OptimizedCode code_;
  uint32_t index_ = 0;

  std::vector<OutOfLine> out_of_line_;
  // Of the present instruction.
  std::vector<std::pair<hir::DeoptReason, Label>> deopt_labels_;
  std::map<uint64_t, Label> pool_;
  std::vector<lir::ValueId> kept_;  // By value: its index in OptimizedCode::constants.
  std::vector<const hir::Activation*> activations_;
};

// Each handles one group of opcodes.
void EmitConversion(Emitter& a);
void EmitIntegerArithmetic(Emitter& a);
void EmitDoubleArithmetic(Emitter& a);
void EmitMemoryAccess(Emitter& a);
void EmitCall(Emitter& a);

// The blocks to which a test branches, one of which may come next.
struct BranchTargets {
  Label if_true;
  Label if_false;
  Label next;
};

void EmitTest(Emitter& a, const BranchTargets& targets);

// Loads the field of the present LoadPolymorphic from the object in input 0, and goes on to `done`.
// Falls through if the object has none of its maps.
void EmitPolymorphicCases(Emitter& a, const Label& done);

}  // namespace crankcase::jit::ia32
