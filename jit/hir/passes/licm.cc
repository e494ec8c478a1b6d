// Loop-invariant code motion, inner loops first. An instruction leaves a loop if its operands are
// defined outside and the loop changes nothing that it depends on. A load names its guard as an
// operand, so it cannot leave without it.
//
// A check is hoisted even from a path that may never run. If it then fails, its site is marked and
// the next compilation leaves it in place.
#include <bit>
#include <ranges>

#include "jit/hir/effects.h"
#include "jit/hir/passes/effect_summary.h"
#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {
namespace {

bool IsInvariant(const Instruction& value, const Loop& loop) {
  return value.block->id < loop.header->id;
}

// The operand `index` that `user` has once it is hoisted out of `loop`.
Instruction* GetHoistedOperand(const Instruction& user, int index, const Loop& loop,
                               const Faults& faults) {
  Instruction* operand = user.input(index);
  PLANT_FAULT(faults, kLicmLoadAboveMapCheck) {
    if (user.Is(Opcode::kLoadField) && !operand->Is(Opcode::kGuard) &&
        !IsInvariant(*operand, loop)) {
      operand = operand->actual();
    }
  };
  PLANT_FAULT(faults, kPolyArmLoadHoisted) {
    if (user.Is(Opcode::kLoadField) && operand->Is(Opcode::kGuard) &&
        !IsInvariant(*operand, loop)) {
      operand = operand->actual();
    }
  };
  PLANT_FAULT(faults, kLicmLoadAboveBoundsCheck) {
    if (user.Is(Opcode::kLoadElement) && index == 1 && !IsInvariant(*operand, loop)) {
      operand = operand->actual();
    }
  };
  return operand;
}

bool HasInvariantOperands(const Instruction& instruction, const Loop& loop, const Faults& faults) {
  for (int i = 0; i < instruction.input_count(); ++i) {
    if (!IsInvariant(*GetHoistedOperand(instruction, i, loop, faults), loop)) return false;
  }
  return true;
}

void Hoist(Instruction* instruction, const Loop& loop, const Faults& faults) {
  Instruction* entry = loop.preheader()->last;
  for (int i = 0; i < instruction->input_count(); ++i) {
    instruction->SetInput(i, GetHoistedOperand(*instruction, i, loop, faults));
  }
  instruction->MoveBefore(entry);
  if (instruction->state() == nullptr) return;
  instruction->SetState(entry->state());
  instruction->flags.Add(Flag::kHoisted);
}

void HoistFrom(const Block& block, const Loop& loop, Effects changed, PassContext& context,
               WorkBudget& budget) {
  const Faults& faults = context.faults();
  const bool has_state = loop.preheader()->last->state() != nullptr;
  for (Instruction* instruction : block.instructions()) {
    budget.Charge(1);
    if (!IsNumberable(*instruction, faults) || !HasInvariantOperands(*instruction, loop, faults)) {
      continue;
    }
    const Effects conflicts = Dependencies(*instruction, faults) & changed;
    if (!conflicts.empty()) {
      context.Refused(*instruction, std::countr_zero(conflicts.bits()));
    } else if (instruction->CanDeoptimize() && (instruction->Has(Flag::kKeepPlace) || !has_state)) {
      context.Refused(*instruction);
    } else if (context.Try(*instruction, {.detail = block.Dominates(loop.last)})) {
      Hoist(instruction, loop, faults);
    }
  }
}

}  // namespace

void HoistLoopInvariants(Graph& graph, PassContext& context) {
  if (graph.loops().empty()) return;
  const EffectSummary summary(graph, context.faults());
  for (const Loop* loop : graph.loops() | std::views::reverse) {
    for (int32_t id = loop->header->id; id <= loop->last->id; ++id) {
      const Block& block = *graph.blocks()[id];
      if (block.loop == loop) HoistFrom(block, *loop, summary.Of(*loop), context, graph.budget());
    }
  }
}

}  // namespace crankcase::jit::hir
