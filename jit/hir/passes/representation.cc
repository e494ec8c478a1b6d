// Chooses the representation of each phi, then converts its operands and drops the conversions that
// its uses no longer need. The builder has chosen for all other instructions, from feedback.
//
// A phi is as wide as its operands, so its conversions cannot fail, with one exception: a loop that
// computes on a number gets it unboxed from the start, checked in the preheader.
#include <algorithm>

#include "jit/hir/passes/pass.h"
#include "jit/hir/passes/phis.h"

namespace crankcase::jit::hir {
namespace {

bool IsUnboxing(const Instruction& instruction) {
  return instruction.Is(Opcode::kToInt32) || instruction.Is(Opcode::kTruncateToInt32) ||
         instruction.Is(Opcode::kToDouble);
}

// The narrowest representation that `value` can be given with no check.
Representation Narrowest(const Instruction& value) {
  if (value.representation != Representation::kTagged) return value.representation;
  if (value.type.Within(kSmiType)) return Representation::kInt32;
  return Representation::kTagged;
}

Representation NarrowestOnEntry(const Instruction& phi) {
  const Instruction& value = *phi.input(0);
  const Representation narrowest = Narrowest(value);
  if (narrowest != Representation::kTagged || !phi.block->IsLoopHeader() ||
      !value.type.Intersects(kNumberType)) {
    return narrowest;
  }
  const Instruction& entry = *phi.block->loop->preheader()->last;
  if (entry.state() == nullptr) return narrowest;
  for (const Use* use : phi.uses()) {
    if (IsUnboxing(*use->user)) return static_cast<Representation>(entry.payload.kind);
  }
  return narrowest;
}

void ChooseForPhis(const Graph& graph, std::span<Instruction* const> phis) {
  for (Instruction* phi : phis) phi->representation = Representation::kNone;
  IteratePhis(graph, [](Instruction* phi) {
    const Representation before = phi->representation;
    phi->representation = std::max(before, NarrowestOnEntry(*phi));
    for (const Use& use : phi->inputs().subspan(1)) {
      phi->representation = std::max(phi->representation, Narrowest(*use.value));
    }
    return phi->representation != before;
  });
}

Instruction* Unbox(Graph& graph, Instruction* value, Representation to, Instruction* jump) {
  if (value->IsInt32Constant()) return graph.DoubleConstant(value->int32_value());
  Instruction* conversion = nullptr;
  if (to == Representation::kDouble) {
    conversion = graph.NewBefore(jump, Opcode::kToDouble, to, {value});
    conversion->reason = DeoptReason::kNotNumber;
  } else if (value->type.Within(kSmiType)) {
    conversion = graph.NewBefore(jump, Opcode::kTruncateToInt32, to, {value});
    conversion->type = kSmiType;
  } else {
    conversion = graph.NewBefore(jump, Opcode::kToInt32, to, {value});
    conversion->reason = DeoptReason::kNotInt32;
    conversion->flags = {Flag::kCheckMinusZero};
  }
  conversion->flags.Add(Flag::kKeepPlace);
  if (conversion->CanDeoptimize()) conversion->SetState(jump->state());
  return conversion;
}

}  // namespace

void InferRepresentations(Graph& graph, PassContext& context) {
  const std::vector<Instruction*> phis = CollectPhis(graph);
  ChooseForPhis(graph, phis);
  for (Instruction* phi : phis) {
    if (phi->representation == Representation::kTagged) continue;
    context.Did(*phi);
    phi->type = phi->type & kNumberType;
  }
  for (Instruction* phi : phis) {
    if (phi->representation == Representation::kTagged) continue;
    for (int i = 0; i < phi->input_count(); ++i) {
      if (phi->input(i)->representation == phi->representation) continue;
      phi->SetInput(
          i, Unbox(graph, phi->input(i), phi->representation, phi->block->predecessors[i]->last));
    }
  }
  graph.ForEachInstruction([&](Instruction* instruction) {
    if (!IsUnboxing(*instruction)) return;
    Instruction* value = instruction->input(0);
    if (value->representation != instruction->representation || value->Has(Flag::kUint32)) return;
    context.Did(*instruction);
    instruction->ReplaceWith(value);
  });
}

}  // namespace crankcase::jit::hir
