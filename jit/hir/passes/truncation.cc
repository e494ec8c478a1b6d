// Lets arithmetic wrap when all its uses truncate, and does such double arithmetic on integers as
// int32. A frame state is an exact use like any other.
//
// A sum passes truncation on to its operands, but only while doubles would have held every partial
// result exactly. So a forward sweep bounds the magnitudes, and a backward sweep spends them.
#include "jit/hir/rules/truncation.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>
#include <vector>

#include "jit/hir/passes/pass.h"
#include "jit/hir/rules/uses.h"

namespace crankcase::jit::hir {
namespace {

constexpr int kNoInteger = 100;

bool IsDivision(const Instruction& value) {
  return value.Is(Opcode::kDiv) || value.Is(Opcode::kMod);
}

// The int32 that a double was converted from, or null.
Instruction* Int32Behind(Instruction* value) {
  const bool converted =
      value->Is(Opcode::kToDouble) && value->input(0)->representation == Representation::kInt32;
  return converted ? value->input(0) : nullptr;
}

int BitsOfConstant(double value) {
  if (value != std::trunc(value) || std::abs(value) > UINT32_MAX) return kNoInteger;
  return std::bit_width(static_cast<uint64_t>(std::abs(value)));
}

// Of an int32 that keeps its checks. It may yet be found unsigned.
int BitsOfInt32(const Instruction& value) {
  if (value.IsInt32Constant()) return BitsOfConstant(value.int32_value());
  if (value.Is(Opcode::kBitAnd) || value.Is(Opcode::kShr)) {
    const Instruction& right = *value.input(1);
    if (right.IsInt32Constant() && right.int32_value() >= 0) {
      return value.Is(Opcode::kShr) ? 32 - (right.int32_value() & 31) : BitsOfInt32(right);
    }
  }
  return value.Is(Opcode::kCharCodeAt) ? 16 : 32;
}

class Truncation {
 public:
  Truncation(Graph& graph, PassContext& context)
      : graph_(graph), context_(context), plans_(graph.instruction_count()) {}

  void Run() {
    std::vector<Instruction*> candidates;
    graph_.ForEachInstruction([&](Instruction* value) {
      if (Measure(value)) candidates.push_back(value);
    });
    for (Instruction* value : candidates | std::views::reverse) {
      if (!HasOnlyTruncatingUses(*value)) continue;
      if (!plans_[value->id].may_wrap) {
        context_.Refused(*value);
      } else if (context_.Try(*value)) {
        value->representation == Representation::kInt32 ? LetWrap(value) : Narrow(value);
      }
    }
  }

 private:
  struct Plan {
    int bits = kNoInteger;  // Of the exact result, if everything that may wrap does.
    bool may_wrap = false;
    bool passes_on = false;  // Whether it may wrap even if its operands do.
  };

  int Bits(Instruction* value, bool wrapping) const {
    if (Instruction* integer = Int32Behind(value)) value = integer;
    const bool is_double = value->representation == Representation::kDouble;
    if (is_double && value->Is(Opcode::kConstant)) return BitsOfConstant(value->double_value());
    const Plan& plan = plans_[value->id];
    if (is_double) return plan.bits;
    return wrapping && plan.bits != kNoInteger ? plan.bits : BitsOfInt32(*value);
  }

  static bool IsSignedOperand(Instruction* operand) {
    if (operand->Is(Opcode::kConstant)) return BitsOfConstant(operand->double_value()) < 32;
    const Instruction* integer = Int32Behind(operand);
    return integer != nullptr && !integer->Has(Flag::kUint32);
  }

  // Returns whether the value is a candidate.
  bool Measure(Instruction* value) {
    if (!rules::IsModular(value->opcode) && !IsDivision(*value)) return false;
    const bool is_double = value->representation == Representation::kDouble;
    if (!is_double && !value->CanDeoptimize()) return false;
    Plan& plan = plans_[value->id];
    if (IsDivision(*value)) {
      plan.may_wrap =
          !is_double || (IsSignedOperand(value->input(0)) && IsSignedOperand(value->input(1)));
      return true;
    }
    for (const bool wrapping : {true, false}) {
      const int left = Bits(value->input(0), wrapping);
      const int right = Bits(value->input(1), wrapping);
      if (rules::MayWrap(value->opcode, left, right, context_.faults())) {
        plan = {rules::ResultBits(value->opcode, left, right), true, wrapping};
        break;
      }
    }
    return true;
  }

  // A fraction or NaN does not survive a sum as its truncation would, so a division needs direct
  // uses.
  bool HasOnlyTruncatingUses(const Instruction& value) const {
    for (const Use* use : value.uses()) {
      const Instruction& user = *use->user;
      if (rules::IsTruncatingUse(user, use->index())) continue;
      if (IsDivision(value) || !user.Has(Flag::kTruncating) || !plans_[user.id].passes_on) {
        return false;
      }
    }
    return value.has_uses();
  }

  static void LetWrap(Instruction* value) {
    value->flags = (value->flags - kCheckFlags) | Flags{Flag::kTruncating};
    value->SetState(nullptr);
  }

  Instruction* LowBits(Instruction* operand, Instruction* user) {
    if (operand->Is(Opcode::kConstant)) {
      const auto exact = static_cast<int64_t>(operand->double_value());
      return graph_.Int32Constant(static_cast<int32_t>(exact));
    }
    if (Instruction* integer = Int32Behind(operand)) return integer;
    return graph_.NewBefore(user, Opcode::kTruncateToInt32, Representation::kInt32, {operand});
  }

  // The uses of a double that truncate are all conversions.
  void Narrow(Instruction* value) {
    for (int i = 0; i < value->input_count(); ++i) {
      Instruction* operand = value->input(i);
      value->SetInput(i, LowBits(operand, value));
      if (operand->Is(Opcode::kToDouble) && !operand->has_uses()) operand->Remove();
    }
    value->representation = Representation::kInt32;
    LetWrap(value);
    std::vector<Instruction*> conversions;
    for (const Use* use : value->uses()) conversions.push_back(use->user);
    for (Instruction* conversion : conversions) conversion->ReplaceWith(value);
  }

  Graph& graph_;
  PassContext& context_;
  std::vector<Plan> plans_;  // By instruction.
};

}  // namespace

void PropagateTruncation(Graph& graph, PassContext& context) { Truncation(graph, context).Run(); }

}  // namespace crankcase::jit::hir
