// Gives one instruction its registers, the most constrained operands first. All moves that this
// takes are one parallel move out of the registers as they were before.
#include <algorithm>

#include "absl/container/inlined_vector.h"
#include "jit/lir/scan.h"

namespace crankcase::jit::lir {
namespace {

class InstructionAllocator {
 public:
  explicit InstructionAllocator(Scan& scan)
      : scan_(scan),
        file_(scan.file),
        before_(scan.file),
        instruction_(scan.function.instructions[scan.position]),
        deaths_(scan.liveness.DeathsAt(scan.position)) {}

  void Run() {
    PlaceFixedOperands();
    if (instruction_.reuses_input && instruction_.output.location.is_none()) PlaceReusedInput();
    PlaceRegisterInputs();
    PlaceTemps();
    RehouseDisplaced();
    PlaceOtherInputs(/*at_start=*/true);
    if (instruction_.has_output() && instruction_.output.location.is_none()) PlaceOutput();
    PlaceOtherInputs(/*at_start=*/false);
    AddMoves();
    if (instruction_.calls() == Calls::kAlways) file_.Free(kAllocatableRegisters);
    for (size_t i = 0; i < instruction_.state.size(); ++i) {
      instruction_.state_locations[i] = scan_.Locate(file_, instruction_.state[i]);
    }
    if (instruction_.calls() != Calls::kNever) RecordSafepoint();
    StepPast();
    PLANT_FAULT(scan_.faults, kRegallocLiveOutShort) {
      if (instruction_.consumer != Consumer::kBranch) return;
      const RegisterFile after = file_;
      ForEachRegister(before_.occupied(), [&](Register reg) {
        const ValueId value = before_[reg];
        if (scan_.live.Contains(value) && after.Find(value) == 0) file_.Put(reg, value);
      });
    };
  }

 private:
  [[nodiscard]] bool IsConstant(ValueId value) const { return scan_.function[value].is_constant; }
  [[nodiscard]] bool Dies(ValueId value) const { return std::ranges::contains(deaths_, value); }
  [[nodiscard]] bool NeedsRegister(const Operand& input) const {
    return input.location.is_none() &&
           !(IsConstant(input.value) ? input.constant_allowed : input.slot_allowed);
  }
  // Whether the value is still needed once the output is written.
  [[nodiscard]] bool Survives(ValueId value) const {
    const auto reads_late = [&](const Operand& input) {
      return input.value == value && !input.at_start;
    };
    return !Dies(value) || std::ranges::any_of(instruction_.inputs, reads_late) ||
           std::ranges::contains(instruction_.state, value);
  }
  [[nodiscard]] RegisterMask Unused() const { return ~(read_ | written_); }

  void Read(Operand& input, Register reg) {
    input.location = Location::In(reg);
    read_ |= MaskOf(reg);
    if (!input.at_start) read_late_ |= MaskOf(reg);
  }

  void Write(Operand& operand, Register reg) {
    operand.location = Location::In(reg);
    written_ |= MaskOf(reg);
  }

  // Empties a register. Its value may yet get another.
  void Displace(Register reg) {
    if (file_[reg] != ValueId::kNone) displaced_.push_back(file_[reg]);
    file_.Free(MaskOf(reg));
  }

  // Reads `input` from `reg`, which becomes its home unless it has another or is about to be
  // written.
  void Load(Operand& input, Register reg) {
    Read(input, reg);
    if (file_[reg] == input.value) return;
    Displace(reg);
    if ((written_ & MaskOf(reg)) == 0 && !IsConstant(input.value) && file_.Find(input.value) == 0) {
      file_.Put(reg, input.value);
    }
  }

  void PlaceFixedOperands() {
    const auto fix = [this](Operand& operand) {
      if (!operand.is_fixed()) return;
      Write(operand, FirstOf(operand.registers));
      Displace(FirstOf(operand.registers));
    };
    std::ranges::for_each(instruction_.temps, fix);

    fix(instruction_.output);
    for (Operand& input : instruction_.inputs) {
      if (input.is_fixed()) Load(input, FirstOf(input.registers));
    }
  }

  // The input stays where it is if it ends here. It also stays if a phi wants the result there and
  // the old value can step aside, which saves a move on a loop's back edge.
  void PlaceReusedInput() {
    Operand& input = instruction_.inputs.front();
    const RegisterMask candidates = instruction_.output.registers & Unused();
    const RegisterMask present = file_.Find(input.value) & candidates;
    const RegisterMask hint = scan_.hints[Index(instruction_.output.value)];
    const bool can_step_aside = (candidates & ~file_.occupied()) != 0;
    const bool stays =
        present != 0 && (!Survives(input.value) || (present == hint && can_step_aside));
    const Register reg = stays ? FirstOf(present) : scan_.Choose(candidates, hint);
    Write(instruction_.output, reg);
    Displace(reg);
    for (Operand& same : instruction_.inputs) {
      if (same.value == input.value && same.at_start && same.location.is_none()) Read(same, reg);
    }
  }

  void PlaceRegisterInputs() {
    for (Operand& input : instruction_.inputs) {
      if (!NeedsRegister(input)) continue;
      if (const RegisterMask present = file_.Find(input.value) & input.registers) {
        Read(input, FirstOf(present));
      }
    }
    for (Operand& input : instruction_.inputs) {
      if (!NeedsRegister(input)) continue;
      const RegisterMask present = file_.Find(input.value) & input.registers;
      const RegisterMask hint = scan_.hints[Index(input.value)];
      Load(input, present != 0 ? FirstOf(present) : scan_.Choose(input.registers & Unused(), hint));
    }
  }

  void PlaceTemps() {
    for (Operand& temp : instruction_.temps) {
      if (!temp.location.is_none()) continue;
      Write(temp, scan_.Choose(temp.registers & Unused(), 0));
      file_.Free(MaskOf(temp.location.reg()));
    }
  }

  void RehouseDisplaced() {
    if (displaced_.empty()) return;
    // An input that ends at the start leaves its register to the output, but not to the gap.
    for (const ValueId value : displaced_) {
      if (file_.Find(value) != 0 || !WorthKeeping(value)) continue;
      RegisterMask free = Unused() & ~file_.occupied();
      PLANT_FAULT(scan_.faults, kAtStartUseWithFixedTemp) {
        if (std::ranges::none_of(instruction_.temps, &Operand::is_fixed)) return;
        for (const Operand& input : instruction_.inputs) {
          if (input.location.is_register() && !Survives(input.value)) {
            free |= MaskOf(input.location.reg()) & ~written_;
          }
        }
      };
      free &= RegistersFor(scan_.function[value].kind);
      if (free != 0) file_.Put(scan_.Choose(free, scan_.hints[Index(value)]), value);
    }
  }

  [[nodiscard]] bool WorthKeeping(ValueId value) const {
    const auto unplaced = [&](const Operand& input) {
      return input.value == value && input.location.is_none();
    };
    return (instruction_.calls() != Calls::kAlways && Survives(value)) ||
           std::ranges::any_of(instruction_.inputs, unplaced);
  }

  // These inputs are read wherever they happen to be.
  void PlaceOtherInputs(bool at_start) {
    for (Operand& input : instruction_.inputs) {
      if (!input.location.is_none() || input.at_start != at_start) continue;
      input.location = scan_.Locate(file_, input.value);
      if (input.location.is_register()) Read(input, input.location.reg());
    }
  }

  void PlaceOutput() {
    Operand& output = instruction_.output;
    const RegisterMask candidates = output.registers & ~(written_ | read_late_);
    for (const ValueId value : deaths_) {
      const RegisterMask present = file_.Find(value) & candidates;
      if (present != 0 && !Survives(value)) file_.Free(present);
    }
    const RegisterMask hint = scan_.hints[Index(output.value)];
    Write(output, scan_.Choose(candidates, (hint & ~file_.occupied()) != 0 ? hint : read_));
    file_.Free(MaskOf(output.location.reg()));
  }

  void AddMoves() {
    RegisterMask filled = 0;
    ForEachRegister(file_.occupied(), [&](Register reg) {
      if (before_[reg] != file_[reg]) scan_.AddMove(Location::In(reg), before_, file_[reg]);
      filled |= MaskOf(reg);
    });
    for (const Operand& input : instruction_.inputs) {
      if (!input.location.is_register() || (filled & MaskOf(input.location.reg())) != 0) continue;
      filled |= MaskOf(input.location.reg());
      scan_.AddMove(input.location, before_, input.value);
    }
  }

  void RecordSafepoint() {
    const auto is_tagged = [this](ValueId value) {
      return scan_.function[value].kind == ValueKind::kTagged;
    };
    Safepoint& safepoint = instruction_.safepoint;
    const std::span<const ValueId> live = scan_.live.members();
    scan_.function.ChargeWork(live.size() * (1 + (deaths_.size() / 32)));
    safepoint.slots = scan_.function.arena.NewArray<uint32_t>(live.size());
    size_t count = 0;
    for (const ValueId value : live) {
      if (!is_tagged(value) || !Survives(value)) continue;
      safepoint.slots[count++] = Index(value);
      safepoint.registers |= file_.Find(value);
    }
    safepoint.slots = safepoint.slots.first(count);
    for (const Operand& input : instruction_.inputs) {
      if (!input.at_start && input.location.is_register() && is_tagged(input.value)) {
        safepoint.registers |= MaskOf(input.location.reg());
      }
    }
  }

  void StepPast() {
    if (instruction_.has_output()) {
      file_.Put(instruction_.output.location.reg(), instruction_.output.value);
      scan_.live.Insert(instruction_.output.value);
    }
    for (const ValueId value : deaths_) {
      file_.Free(file_.Find(value));
      scan_.live.Erase(value);
    }
  }

  Scan& scan_;
  RegisterFile& file_;
  const RegisterFile before_;
  Instruction& instruction_;
  std::span<const ValueId> deaths_;

  RegisterMask read_ = 0;
  RegisterMask read_late_ = 0;
  RegisterMask written_ = 0;

  absl::InlinedVector<ValueId, kRegisterCount> displaced_;
};

}  // namespace

void AllocateInstruction(Scan& scan) { InstructionAllocator(scan).Run(); }

}  // namespace crankcase::jit::lir
