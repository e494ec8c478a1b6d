#include "prove/pairing.h"

#include <algorithm>

namespace crankcase::prove {
namespace {

namespace hir = jit::hir;

bool AreSame(const hir::Instruction& old, const hir::Instruction& now) {
  if (old.Is(hir::Opcode::kConstant) != now.Is(hir::Opcode::kConstant)) return false;
  return old.Is(hir::Opcode::kConstant) ? old.payload.bits == now.payload.bits : old.id == now.id;
}

}  // namespace

Pairing::Pairing(const hir::Graph& before, const hir::Graph& after)
    : before_(Index(before)), after_(Index(after)), replacements_(before_.size()) {
  for (const Instruction* old : before_) {
    if (old != nullptr && After(*old) != nullptr) GuessReplacements(*old, *After(*old));
  }
}

Pairing::Table Pairing::Index(const hir::Graph& graph) {
  Table table(graph.instruction_count());
  graph.ForEachInstruction([&](const Instruction* instruction) {
    if (!instruction->Is(hir::Opcode::kConstant)) table[instruction->id] = instruction;
  });
  return table;
}

// The operands of an operation that was rewritten or may have been commuted say nothing.
void Pairing::GuessReplacements(const Instruction& old, const Instruction& now) {
  if (old.opcode != now.opcode || old.input_count() != now.input_count()) return;
  const bool may_commute = old.input_count() == 2 && old.Has(hir::Trait::kNumberable) &&
                           now.input(1)->Is(hir::Opcode::kConstant) &&
                           !AreSame(*old.input(1), *now.input(1));
  if (may_commute) return;
  for (int i = 0; i < old.input_count(); ++i) {
    const Instruction& operand = *old.input(i);
    if (!operand.Is(hir::Opcode::kConstant) && After(operand) == nullptr) {
      replacements_[operand.id] = now.input(i);
    }
  }
}

const hir::Block* Pairing::After(const Block& old) const {
  const Instruction* control = After(*old.last);
  return control != nullptr ? control->block : nullptr;
}

bool Pairing::Stayed(const Instruction& now) const {
  const Instruction* old = Before(now);
  return old != nullptr && After(*old->block) == now.block;
}

}  // namespace crankcase::prove
