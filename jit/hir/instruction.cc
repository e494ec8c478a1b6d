#include "jit/hir/instruction.h"

#include "jit/hir/effects.h"
#include "jit/hir/graph.h"

namespace crankcase::jit::hir {

// RequiredRepresentation converts by value.
static_assert(static_cast<Representation>(Operand::kAny) == Representation::kNone &&
              static_cast<Representation>(Operand::kInt32) == Representation::kInt32 &&
              static_cast<Representation>(Operand::kDouble) == Representation::kDouble &&
              static_cast<Representation>(Operand::kTagged) == Representation::kTagged);

void Use::Set(Instruction* new_value) {
  if (value != nullptr) {
    *link = next;
    if (next != nullptr) next->link = link;
  }
  value = new_value;
  if (value == nullptr) return;
  link = &value->first_use_;
  next = *link;
  if (next != nullptr) next->link = &next;
  *link = this;
}

int Use::index() const {
  return this == &user->state_ ? -1 : static_cast<int>(this - user->inputs_);
}

void Instruction::RemoveInput(int index) {
  for (int i = index + 1; i < input_count_; ++i) SetInput(i - 1, input(i));
  SetInput(--input_count_, nullptr);
}

void Instruction::ReplaceUsesWith(Instruction* value) {
  if (value == this) return;
  while (first_use_ != nullptr) first_use_->Set(value);
}

void Instruction::InsertBefore(Instruction* position) {
  block = position->block;
  previous = position->previous;
  next = position;
  (previous != nullptr ? previous->next : block->first) = this;
  position->previous = this;
}

void Instruction::InsertAfter(Instruction* position) {
  if (position->next != nullptr) {
    InsertBefore(position->next);
  } else {
    position->block->Append(this);
  }
}

void Instruction::MoveBefore(Instruction* position) {
  Unlink();
  InsertBefore(position);
}

void Instruction::Unlink() {
  (previous != nullptr ? previous->next : block->first) = next;
  (next != nullptr ? next->previous : block->last) = previous;
  block = nullptr;
}

void Instruction::Remove() {
  Unlink();
  while (input_count_ > 0) SetInput(--input_count_, nullptr);
  SetState(nullptr);
}

Instruction* Instruction::actual() {
  Instruction* value = this;
  while (value->Has(Trait::kRedefines)) value = value->input(0);
  return value;
}

Representation Instruction::RequiredByPayload(int index) const {
  switch (opcode) {
    case Opcode::kAllocate:
      return index < int32_value() ? Representation::kTagged : Representation::kDouble;
    case Opcode::kStoreField:
      if (Has(Flag::kRaw)) return Representation::kInt32;
      return FieldClass(*this) == Effect::kDoubleFields ? Representation::kDouble
                                                        : Representation::kTagged;
    default:
      return index == 1 ? Representation::kInt32 : RepresentationOf(element_type());
  }
}

DeoptReason ReasonFor(const Instruction& instruction, Flag flag) {
  switch (flag) {
    case Flag::kCheckOverflow:
      return instruction.Is(Opcode::kShr) || instruction.Is(Opcode::kLoadElement)
                 ? DeoptReason::kUint32Overflow
                 : DeoptReason::kOverflow;
    case Flag::kCheckMinusZero:
      return DeoptReason::kMinusZero;
    case Flag::kCheckDivisor:
      return DeoptReason::kDivisionByZero;
    case Flag::kCheckExact:
      return DeoptReason::kLostPrecision;
    case Flag::kCheckHole:
      return DeoptReason::kHole;
    default:
      return instruction.reason;
  }
}

}  // namespace crankcase::jit::hir
