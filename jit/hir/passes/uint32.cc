// Finds the unsigned shifts and Uint32 loads that may keep all 32 bits in a register, and so need
// not deoptimize when the top one is set. That takes every use to be one that reads only the bits,
// or that knows them to be unsigned.
//
// Phis are assumed unsigned, and each that proves not to be takes its neighbours with it.
#include <algorithm>
#include <vector>

#include "jit/hir/passes/pass.h"
#include "jit/hir/rules/uses.h"
#include "lang/bytecode/bytecode.h"

namespace crankcase::jit::hir {
namespace {

bool IsInt32Phi(const Instruction& value) {
  return value.Is(Opcode::kPhi) && value.representation == Representation::kInt32;
}

bool IsProducer(const Instruction& value) {
  if (value.Is(Opcode::kLoadElement)) return value.element_type() == ElementType::kUint32;
  if (!value.Is(Opcode::kShr)) return false;
  return !value.input(1)->IsInt32Constant() || (value.input(1)->int32_value() & 31) == 0;
}

// Whether reading the bits as unsigned is right, marked or not.
bool IsNeverNegative(const Instruction& value) {
  if (value.IsInt32Constant()) return value.int32_value() >= 0;
  if (value.Is(Opcode::kLoadElement)) {
    const ElementType type = value.element_type();
    return type == ElementType::kUint8 || type == ElementType::kUint8Clamped ||
           type == ElementType::kUint16 || type == ElementType::kUint32;
  }
  return value.Is(Opcode::kShr);
}

bool IsSafe(const Use& use) {
  const Instruction& user = *use.user;
  switch (user.opcode) {
    // These look at the operand's flag.
    case Opcode::kFrameState:
    case Opcode::kCapturedObject:
    case Opcode::kToInt32:
    case Opcode::kToDouble:
    case Opcode::kToTagged:
    case Opcode::kToSmi:
    // Safe for as long as it stays unsigned itself.
    case Opcode::kPhi:
      return true;
    // It becomes unsigned for both operands. One that is so already tests an index.
    case Opcode::kCompareInt32:
      return !user.Has(Flag::kUint32) && IsNeverNegative(*user.input(1 - use.index()));
    default:
      return rules::ReadsOnlyBits(user, use.index());
  }
}

bool HasOnlySafeUses(const Instruction& value) {
  for (const Use* use : value.uses()) {
    if (!IsSafe(*use)) return false;
  }
  return true;
}

class Uint32Analysis {
 public:
  Uint32Analysis(const Graph& graph, PassContext& context)
      : graph_(graph),
        context_(context),
        faults_(context.faults()),
        assumed_(graph.instruction_count()) {}

  void Run() {
    std::vector<Instruction*> producers;
    std::vector<Instruction*> phis;
    graph_.ForEachInstruction([&](Instruction* value) {
      if (IsInt32Phi(*value)) phis.push_back(value);
      if (IsProducer(*value) && value->Has(Flag::kCheckOverflow)) producers.push_back(value);
    });
    PLANT_FAULT(faults_, kUint32MarksNonInt32) {
      graph_.ForEachInstruction([&](Instruction* value) {
        if (!value->Is(Opcode::kGeneric)) return;
        const lang::Function* function = value->site.activation->function;
        if (function != nullptr && function->code[value->site.offset].op == lang::Opcode::kShr) {
          producers.push_back(value);
        }
      });
    };
    if (producers.empty()) return;
    for (const Instruction* producer : producers)
      assumed_[producer->id] = HasOnlySafeUses(*producer);
    for (const Instruction* phi : phis) assumed_[phi->id] = true;
    for (const Instruction* phi : phis) {
      if (!HasOnlySafeUses(*phi) || !HasUnsignedOperands(*phi)) Withdraw(*phi);
    }
    for (Instruction* producer : producers) {
      if (!assumed_[producer->id]) {
        context_.Refused(*producer);
      } else if (context_.Try(*producer)) {
        producer->flags.Remove(Flag::kCheckOverflow);
        if (!producer->IsLazy()) producer->SetState(nullptr);
        Mark(producer);
      }
    }
  }

 private:
  bool HasUnsignedOperands(const Instruction& phi) const {
    const auto count = std::ranges::count_if(phi.inputs(), [](const Use& use) {
      return use.value->Is(Opcode::kPhi) || IsNeverNegative(*use.value);
    });
    bool is_unsigned = count == phi.input_count();
    PLANT_FAULT(faults_, kUint32PhiAnyOperand) { is_unsigned = count > 0; };
    return is_unsigned;
  }

  // A signed phi is an unsafe use of its operands, and a signed operand of the phis that use it.
  void Withdraw(const Instruction& first) {
    std::vector<const Instruction*> pending;
    const auto withdraw = [&](const Instruction* value) {
      if (!assumed_[value->id]) return;
      assumed_[value->id] = false;
      if (IsInt32Phi(*value)) pending.push_back(value);
    };
    withdraw(&first);
    while (!pending.empty()) {
      const Instruction* phi = pending.back();
      pending.pop_back();
      for (const Use& use : phi->inputs()) {
        PLANT_FAULT(faults_, kUint32UnmarkNotTransitive) { assumed_[use.value->id] = false; };
        withdraw(use.value);
      }
      for (const Use* use : phi->uses()) {
        if (use->user->Is(Opcode::kPhi)) withdraw(use->user);
      }
    }
  }

  // Phis that no marked value reaches are never negative, and stay as they are.
  void Mark(Instruction* producer) {
    PLANT_FAULT(faults_, kUint32MarksNonInt32) {
      producer->representation = Representation::kInt32;
    };
    producer->flags.Add(Flag::kUint32);
    std::vector<const Instruction*> pending = {producer};
    while (!pending.empty()) {
      const Instruction* value = pending.back();
      pending.pop_back();
      for (const Use* use : value->uses()) {
        Instruction* user = use->user;
        if (user->Is(Opcode::kCompareInt32)) {
          context_.Did(*user);
          user->flags.Add(Flag::kUint32);
          PLANT_FAULT(faults_, kUint32CompareSigned) { user->flags.Remove(Flag::kUint32); };
        } else if (user->Is(Opcode::kPhi) && assumed_[user->id] && !user->Has(Flag::kUint32)) {
          context_.Did(*user);
          user->flags.Add(Flag::kUint32);
          pending.push_back(user);
        }
      }
    }
  }

  const Graph& graph_;
  PassContext& context_;
  const Faults& faults_;
  std::vector<bool> assumed_;  // By instruction: still thought unsigned.
};

}  // namespace

void AnalyzeUint32(Graph& graph, PassContext& context) { Uint32Analysis(graph, context).Run(); }

}  // namespace crankcase::jit::hir
