// Drops the check for -0 from each int32 whose uses cannot tell it from 0. The uses that can tell
// demand the sign of their operands, and demands flow backward through what passes a zero on.
#include <map>
#include <vector>

#include "jit/hir/passes/dominating_facts.h"
#include "jit/hir/passes/pass.h"
#include "jit/hir/rules/arithmetic.h"
#include "jit/hir/rules/uses.h"

namespace crankcase::jit::hir {
namespace {

enum class Demand : uint8_t { kNever, kIfDemanded, kAlways };

// A sum needs the sign of only one operand: best that of one which has no check to keep.
int SettlingOperand(const Instruction& operation) {
  const Instruction& right = *operation.input(1);
  const bool is_free = right.Is(Opcode::kConstant) || rules::Truncates(right.opcode);
  return is_free && rules::SettlesZeroSign(operation.opcode, 1) ? 1 : 0;
}

Demand DemandOfArithmetic(const Instruction& user, int index) {
  if (user.Has(Flag::kTruncating) ||
      rules::ZeroSignOf(user.opcode, index) == rules::ZeroSign::kIgnored) {
    return Demand::kNever;
  }
  if (rules::SettlesZeroSign(user.opcode, 0) && index != SettlingOperand(user)) {
    return Demand::kNever;
  }
  return Demand::kIfDemanded;
}

Demand DemandOn(const Instruction& user, int index) {
  if (rules::ReadsOnlyBits(user, index)) return Demand::kNever;
  switch (user.opcode) {
    case Opcode::kPhi:
    case Opcode::kGuard:
      return Demand::kIfDemanded;
    case Opcode::kBoundsCheck:
      return index == 0 ? Demand::kIfDemanded : Demand::kNever;
    // As a key, -0 is "0".
    case Opcode::kLoadElement:
    case Opcode::kStoreElement:
    case Opcode::kGrowElements:
    case Opcode::kCharCodeAt:
    case Opcode::kCompareInt32:
      return Demand::kNever;
    default:
      return rules::IsArithmetic(user.opcode) ? DemandOfArithmetic(user, index) : Demand::kAlways;
  }
}

class Demands {
 public:
  Demands(const Graph& graph, const Faults& faults)
      : faults_(faults), demanded_(graph.instruction_count()) {
    graph.ForEachInstruction([&](const Instruction* user) { Spread(*user, Demand::kAlways); });
    while (!pending_.empty()) {
      const Instruction* user = pending_.back();
      pending_.pop_back();
      Spread(*user, Demand::kIfDemanded);
    }
  }

  bool Has(const Instruction& value) const { return demanded_[value.id]; }

 private:
  void Spread(const Instruction& user, Demand demand) {
    for (int i = 0; i < user.input_count(); ++i) {
      const Instruction* value = user.input(i);
      if (value->representation != Representation::kInt32 || demanded_[value->id] ||
          DemandOn(user, i) != demand) {
        continue;
      }
      demanded_[value->id] = true;
      PLANT_FAULT(faults_, kMinusZeroPassTooEarly) {
        if (demand == Demand::kIfDemanded && value->Is(Opcode::kToInt32)) {
          demanded_[value->id] = false;
        }
      };
      pending_.push_back(value);
    }
  }

  Faults faults_;
  std::vector<bool> demanded_;  // By instruction.
  std::vector<const Instruction*> pending_;
};

// Value numbering has kept apart the conversions of one value that differed in this check.
void MergeConversions(const Graph& graph, PassContext& context) {
  std::map<int32_t, DominatingFacts<Instruction*>> conversions;  // By operand.
  for (const Block* block : DominatorOrder(graph)) {
    for (Instruction* value : block->instructions()) {
      if (!value->Is(Opcode::kToInt32)) continue;
      DominatingFacts<Instruction*>& above = conversions[value->input(0)->id];
      Instruction* const* earlier = above.Find(block);
      if (earlier != nullptr && !value->Has(Flag::kCheckMinusZero) &&
          context.Try(*value, {"merged"})) {
        value->ReplaceWith(*earlier);
      } else {
        above.Add(block, value);
      }
    }
  }
}

}  // namespace

void RemoveMinusZeroChecks(Graph& graph, PassContext& context) {
  const Demands demands(graph, context.faults());
  graph.ForEachInstruction([&](Instruction* value) {
    if (!value->Has(Flag::kCheckMinusZero)) return;
    if (demands.Has(*value)) {
      context.Refused(*value);
    } else if (context.Try(*value)) {
      value->flags.Remove(Flag::kCheckMinusZero);
      if (!value->CanDeoptimize()) value->SetState(nullptr);
    }
  });
  MergeConversions(graph, context);
}

}  // namespace crankcase::jit::hir
