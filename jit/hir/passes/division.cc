// Replaces division and remainder by a constant with multiplications and shifts, and their checks
// with tests of the result. Lowering has a shorter form of the remainder by a power of two.
#include "jit/hir/rules/division.h"

#include <bit>
#include <cstdlib>

#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {
namespace {

class Emitter {
 public:
  Emitter(Graph& graph, Instruction* division) : graph_(graph), division_(division) {}

  Instruction* operator()(Opcode opcode, Instruction* left, Instruction* right) {
    return graph_.NewBefore(division_, opcode, Representation::kInt32, {left, right});
  }
  Instruction* Constant(int64_t value) { return graph_.Int32Constant(static_cast<int32_t>(value)); }

  // Stands in for the division's `check`: deoptimizes unless `value condition 0`.
  void Check(Flag check, Instruction* value, Condition condition) {
    Instruction* test = graph_.NewBefore(division_, Opcode::kCompareInt32, Representation::kTagged,
                                         {value, Constant(0)});
    test->payload.kind = static_cast<uint8_t>(condition);
    test->type = kBooleanType;
    Instruction* exit = graph_.NewBefore(division_, Opcode::kCheck, Representation::kNone, {test});
    exit->reason = ReasonFor(*division_, check);
    exit->flags = division_->flags & Flags{Flag::kHoisted};
    exit->SetState(division_->state());
  }

 private:
  Graph& graph_;
  Instruction* division_;
};

Instruction* Divide(Instruction* dividend, uint32_t divisor, Emitter& emit) {
  const int bits = std::bit_width(divisor - 1);
  if (std::has_single_bit(divisor)) return rules::DivideByPowerOfTwo(dividend, bits, emit);
  const int64_t multiplier = rules::Reciprocal<int64_t>(divisor, bits) - rules::kTwoTo32;
  return rules::DivideByReciprocal(dividend, emit.Constant(multiplier), bits, emit);
}

Instruction* Reduce(const Instruction& division, uint32_t magnitude, Emitter& emit) {
  Instruction* dividend = division.input(0);
  Instruction* quotient = Divide(dividend, magnitude, emit);
  Instruction* remainder =
      emit(Opcode::kSub, dividend, emit(Opcode::kMul, quotient, emit.Constant(magnitude)));
  if (division.Is(Opcode::kMod)) {
    if (division.Has(Flag::kCheckMinusZero)) {
      emit.Check(Flag::kCheckMinusZero, rules::MinusZeroRemainder(dividend, remainder, emit),
                 Condition::kGreaterEqual);
    }
    return remainder;
  }
  if (division.Has(Flag::kCheckExact)) emit.Check(Flag::kCheckExact, remainder, Condition::kEqual);
  if (division.input(1)->int32_value() > 0) return quotient;
  if (division.Has(Flag::kCheckMinusZero)) {
    emit.Check(Flag::kCheckMinusZero, dividend, Condition::kNotEqual);
  }
  return emit(Opcode::kSub, emit.Constant(0), quotient);
}

}  // namespace

void ReduceDivisions(Graph& graph, PassContext& context) {
  graph.ForEachInstruction([&](Instruction* division) {
    const bool is_remainder = division->Is(Opcode::kMod);
    if ((!is_remainder && !division->Is(Opcode::kDiv)) || !division->input(1)->IsInt32Constant()) {
      return;
    }
    const auto magnitude = static_cast<uint32_t>(std::llabs(division->input(1)->int32_value()));
    const bool is_power = std::has_single_bit(magnitude);
    if (magnitude < 2 || (is_remainder && is_power)) return context.Refused(*division);
    if (!context.Try(*division, {is_power ? "by-shift" : "by-product"})) return;
    Emitter emit(graph, division);
    Instruction* result = Reduce(*division, magnitude, emit);
    result->range = division->range;
    division->ReplaceWith(result);
  });
}

}  // namespace crankcase::jit::hir
