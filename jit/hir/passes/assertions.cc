// Makes the code test what the compiler claims of each value's range and type, so that a wrong
// claim is a finding even where nothing was built on it.
#include <vector>

#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {
namespace {

class Asserter {
 public:
  Asserter(Graph& graph, Instruction* value)
      : graph_(graph), value_(value), position_(value->next) {
    while (position_->Is(Opcode::kPhi)) position_ = position_->next;
  }

  void AssertRange(Instruction* number, Range range) {
    if (range.low > INT32_MIN) AssertOrder(number, Condition::kGreaterEqual, range.low);
    if (range.high < INT32_MAX) AssertOrder(number, Condition::kLessEqual, range.high);
  }

  void AssertType() { Assert(Opcode::kHasType, {value_})->payload.bits = value_->type.bits(); }

 private:
  void AssertOrder(Instruction* number, Condition condition, int32_t bound) {
    Assert(Opcode::kCompareInt32, {number, graph_.Int32Constant(bound)})->payload.kind =
        static_cast<uint8_t>(condition);
  }

  // Gives the test.
  Instruction* Assert(Opcode opcode, std::initializer_list<Instruction*> operands) {
    Instruction* test = graph_.NewBefore(position_, opcode, Representation::kTagged, operands);
    test->type = kBooleanType;
    Instruction* claim =
        graph_.NewBefore(position_, Opcode::kAssert, Representation::kNone, {test});
    claim->site = value_->site;
    claim->payload.offset = static_cast<int32_t>(value_->opcode);
    return test;
  }

  Graph& graph_;
  Instruction* value_;
  Instruction* position_;
};

// Tests are booleans by construction, and emitted code cannot ask for internal kinds.
bool HasTestableType(const Instruction& value) {
  const bool is_test = value.type == kBooleanType && value.Has(Trait::kNumberable);
  return value.representation == Representation::kTagged && !is_test && !value.type.empty() &&
         value.type.Within(kValueType) && value.type != kValueType;
}

// Tagging as a Smi only shifts, so the claim is one about the operand.
bool ClaimsSmiOperand(const Instruction& value) {
  return value.Is(Opcode::kToTagged) && value.type == kSmiType &&
         value.input(0)->representation == Representation::kInt32;
}

}  // namespace

void InsertAssertions(Graph& graph, PassContext& context) {
  std::vector<Instruction*> values;
  graph.ForEachInstruction([&](Instruction* value) {
    if (value->has_uses() && !value->Is(Opcode::kConstant) && !value->Has(Trait::kVirtual) &&
        (value->range != Range() || HasTestableType(*value))) {
      values.push_back(value);
    }
  });
  for (Instruction* value : values) {
    if (!context.Try(*value)) continue;
    Asserter asserter(graph, value);
    if (value->representation == Representation::kInt32) {
      asserter.AssertRange(value, value->range);
    } else if (ClaimsSmiOperand(*value)) {
      Instruction* number = value->input(0);
      asserter.AssertRange(number,
                           {number->Has(Flag::kUint32) ? 0 : kSmiRange.low, kSmiRange.high});
    } else {
      asserter.AssertType();
    }
  }
}

}  // namespace crankcase::jit::hir
