#include "jit/lir/checker.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "jit/probe/check.h"

namespace crankcase::jit::lir {
namespace {

// What each register, and then each slot, holds.
using State = std::vector<ValueId>;

constexpr ValueId kUnknown = ValueId::kNone;

class Checker {
 public:
  explicit Checker(const Function& function)
      : function_(function), entries_(function.blocks.size()), stale_(function.blocks.size()) {}

  void Run() {
    entries_.front().resize(kRegisterCount + function_.slot_count, kUnknown);
    stale_.front() = true;
    // Knowledge only shrinks, so an error on the way to the fixpoint is also one at the fixpoint.
    for (bool again = true; std::exchange(again, false);) {
      for (uint32_t id = 0; id < function_.blocks.size(); ++id) {
        if (!stale_[id]) continue;
        stale_[id] = false;
        Interpret(id);
        for (const uint32_t successor : function_.blocks[id].successors) {
          if (!Flow(id, successor)) continue;
          stale_[successor] = true;
          again = again || successor <= id;
        }
      }
    }
  }

 private:
  [[noreturn]] void Fail(std::string_view rule, Location location) const {
    FailVerifier("regalloc: " + std::string(rule),
                 std::string(Info(current_->opcode).name) + " (LIR instruction " +
                     std::to_string(current_ - function_.instructions.data()) + "), " +
                     location.ToString(),
                 {.verifier = VerifierContext::Verifier::kAllocation,
                  .opcode = std::string(Info(current_->opcode).name)});
  }

  ValueId& At(Location location) {
    if (location.is_register()) return state_[static_cast<size_t>(location.reg())];
    if (!location.is_slot() || location.slot() >= function_.slot_count) {
      Fail("an operand has no place in the frame", location);
    }
    return state_[kRegisterCount + location.slot()];
  }

  [[nodiscard]] bool Holds(ValueId value, ValueKind kind) const {
    return value != kUnknown && function_[value].kind == kind;
  }

  ValueId Read(Location location) {
    return location.is_constant() ? location.constant() : At(location);
  }

  void Expect(ValueId value, Location location, std::string_view rule) {
    if (Read(location) != value) {
      Fail(rule, location);
    }
  }

  void Overwrite(Location location, ValueId value, bool is_double) {
    At(location) = value;
    if (!location.is_slot()) return;
    if (is_double) At(Location::Slot(location.slot() - 1)) = kUnknown;
    if (location.slot() + 1 == function_.slot_count) return;
    ValueId& above = At(Location::Slot(location.slot() + 1));
    if (Holds(above, ValueKind::kDouble)) above = kUnknown;
  }

  void Apply(const Move& move) {
    const ValueId value = Read(move.from);
    if (value != kUnknown && Holds(value, ValueKind::kDouble) != move.is_double) {
      Fail("a move has the wrong width", move.to);
    }
    Overwrite(move.to, value, move.is_double);
  }

  void CheckConstraint(const Operand& operand) const {
    const Location location = operand.location;
    const bool allowed = location.is_register() ? (operand.registers & MaskOf(location.reg())) != 0
                         : location.is_slot() ? operand.slot_allowed
                                              : location.is_constant() && operand.constant_allowed;
    if (!allowed) Fail("an operand breaks its constraint", location);
  }

  void Collect(const Safepoint& safepoint) {
    visited_.assign(state_.size(), false);
    const auto visit = [&](Location location) {
      const ValueId& value = At(location);
      if (!Holds(value, ValueKind::kTagged)) Fail("a safepoint lists no tagged value", location);
      visited_[&value - state_.data()] = true;
    };
    ForEachRegister(safepoint.registers, [&](Register reg) { visit(Location::In(reg)); });
    for (const uint32_t slot : safepoint.slots) visit(Location::Slot(slot));
    for (size_t i = 0; i < state_.size(); ++i) {
      if (!visited_[i] && Holds(state_[i], ValueKind::kTagged)) state_[i] = kUnknown;
    }
  }

  void Step(const Instruction& instruction) {
    current_ = &instruction;
    for (const Move& move : instruction.gap) Apply(move);
    RegisterMask written = MaskOf(kScratchRegister);
    const auto write = [&](const Operand& operand) {
      CheckConstraint(operand);
      if ((written & MaskOf(operand.location.reg())) != 0) {
        Fail("two results share a register", operand.location);
      }
      written |= MaskOf(operand.location.reg());
    };
    std::ranges::for_each(instruction.temps, write);
    for (const Operand& input : instruction.inputs) {
      CheckConstraint(input);
      Expect(input.value, input.location, "an input is not where it is read");
      const bool overlaps =
          input.location.is_register() && (written & MaskOf(input.location.reg())) != 0;
      if (overlaps && !input.is_fixed()) Fail("a temporary overwrites an input", input.location);
    }
    if (instruction.has_output()) write(instruction.output);
    if (instruction.reuses_input && instruction.output.location != instruction.inputs[0].location) {
      Fail("an output is not in its input's register", instruction.output.location);
    }

    if (instruction.calls() == Calls::kAlways) written |= kAllocatableRegisters;
    ForEachRegister(written, [this](Register reg) { At(Location::In(reg)) = kUnknown; });
    if (instruction.calls() != Calls::kNever) Collect(instruction.safepoint);
    for (const Operand& input : instruction.inputs) {
      if (!input.at_start)
        Expect(input.value, input.location, "an input is lost before it is read");
    }
    for (size_t i = 0; i < instruction.state.size(); ++i) {
      Expect(instruction.state[i], instruction.state_locations[i], "a deopt entry is misplaced");
    }
    if (instruction.has_output()) At(instruction.output.location) = instruction.output.value;
  }

  void Interpret(uint32_t id) {
    state_ = entries_[id];
    for (const Instruction& instruction : function_.InstructionsOf(function_.blocks[id])) {
      Step(instruction);
    }
  }

  // All phis read their inputs before any is redefined. Only a Goto leads to phis, so the state is
  // not needed again.
  void RenamePhis(const Block& target, uint32_t edge) {
    for (const Phi& phi : target.phis) {
      Expect(phi.inputs[edge], phi.location, "a phi's input is not where the phi starts");
    }
    for (const Phi& phi : target.phis) At(phi.location) = phi.value;
  }

  // Meets the present state into the entry of `to`. True if that changed.
  bool Flow(uint32_t from, uint32_t to) {
    const Block& target = function_.blocks[to];
    if (!target.phis.empty()) RenamePhis(target, target.PredecessorIndex(from));
    State& entry = entries_[to];
    if (entry.empty()) {
      entry = state_;
      return true;
    }
    bool changed = false;
    for (size_t i = 0; i < entry.size(); ++i) {
      if (entry[i] == kUnknown || entry[i] == state_[i]) continue;
      entry[i] = kUnknown;
      changed = true;
    }
    return changed;
  }

  const Function& function_;
  std::vector<State> entries_;
  std::vector<bool> stale_;
  std::vector<bool> visited_;
  State state_;
  const Instruction* current_ = nullptr;
};

}  // namespace

void CheckAllocation(const Function& function) { Checker(function).Run(); }

}  // namespace crankcase::jit::lir
