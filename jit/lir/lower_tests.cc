// Lowering of tests. A test that feeds a branch or a check is emitted there, so that it sets the
// flags and no boolean is made.
#include "jit/lir/builder.h"

namespace crankcase::jit::lir {
namespace {

using Hir = hir::Opcode;

// One instruction that reads no memory is worth redoing for each consumer.
bool IsCheap(Node test) {
  return test->Is(Hir::kCompareInt32) || test->Is(Hir::kCompareDouble) || test->Is(Hir::kIdentical);
}

bool CanFuse(Node test, Node user) {
  if (!user->Is(Hir::kBranch) && !user->Is(Hir::kCheck) && !user->Is(Hir::kAssert) &&
      !user->Is(Hir::kNot)) {
    return false;
  }
  if (IsCheap(test)) return true;
  Node next = test->next;
  while (next->Has(hir::Trait::kVirtual)) next = next->next;
  return next == user;
}

Opcode TruthOpcode(Node value) {
  switch (value->representation) {
    case hir::Representation::kInt32:
      return Opcode::kInt32ToBoolean;
    case hir::Representation::kDouble:
      return Opcode::kDoubleToBoolean;
    default:
      return Opcode::kTaggedToBoolean;
  }
}

}  // namespace

// Adds the code of `test`, with the state and site of `anchor`.
Instruction& TestLowering::AddTest(Node test, Node anchor) {
  Builder& b = builder_;
  const Node first = test->input(0);
  const Node last = test->input(test->input_count() - 1);
  const auto add = [&](Opcode opcode, std::initializer_list<Operand> inputs,
                       std::initializer_list<Operand> temps = {}) -> Instruction& {
    Instruction& instruction = b.Add(opcode, anchor, inputs, temps);
    instruction.source = test;
    return instruction;
  };
  switch (test->opcode) {
    case Hir::kNot: {
      Instruction& instruction = AddTestOf(first, test, anchor);
      instruction.negated = !instruction.negated;
      return instruction;
    }
    case Hir::kCompareInt32:
      return add(Opcode::kCompareInt32, {b.InRegister(first), b.Anywhere(last)});
    case Hir::kBoundsCheck:
      return add(Opcode::kInBounds, {b.InRegister(first), b.Anywhere(last)});
    case Hir::kIdentical:
      return add(Opcode::kIdentical, {b.InRegister(first), b.Anywhere(last)});
    case Hir::kCompareDouble:
      return add(Opcode::kCompareDouble, {b.InRegister(first), b.InRegister(last)});
    case Hir::kCompareStrings:
      return add(Opcode::kCompareStrings,
                 {b.RegisterOrConstant(first), b.RegisterOrConstant(last)});
    case Hir::kHasMap:
    case Hir::kCheckMaps:
      return add(Opcode::kHasMap, {b.InRegister(first)});
    case Hir::kThrew:
      return add(Opcode::kThrew, {});
    case Hir::kIsHole:
      return add(Opcode::kIsHole, {b.InRegister(first)}, {Temp()});
    case Hir::kToBoolean:
      if (TruthOpcode(first) != Opcode::kTaggedToBoolean)
        return add(TruthOpcode(first), {b.InRegister(first)});
      return add(Opcode::kTaggedToBoolean, {b.InRegister(first)}, {Temp()});
    default:
      if (test->tested_type() == hir::kSmiType) return add(Opcode::kHasType, {b.InRegister(first)});
      return add(Opcode::kHasType, {b.InRegister(first)}, {Temp()});
  }
}

Instruction& TestLowering::AddTestOf(Node boolean, Node user, Node anchor) {
  if (deferred_[boolean->id] && CanFuse(boolean, user)) return AddTest(boolean, anchor);
  return builder_.Add(Opcode::kIsTrue, anchor, {builder_.InRegister(boolean)});
}

void TestLowering::LowerTest(Node test) {
  bool fuses = false;
  bool needs_value = false;
  for (const hir::Use* use : test->uses()) (CanFuse(test, use->user) ? fuses : needs_value) = true;
  // A costly test is done once, so it is fused only with its sole user.
  deferred_[test->id] = fuses && (IsCheap(test) || !needs_value) && builder_.MaySpecialize(test);
  if (deferred_[test->id] && !needs_value) return;
  AddTest(test, test).consumer = Consumer::kValue;
  builder_.OutputIn(kByteRegisters);
}

void TestLowering::LowerConsumer(Node consumer) {
  AddTestOf(consumer->input(0), consumer, consumer).consumer =
      consumer->Is(Hir::kBranch)  ? Consumer::kBranch
      : consumer->Is(Hir::kCheck) ? Consumer::kCheck
                                  : Consumer::kAssert;
}

void TestLowering::LowerCheck(Node check) { AddTest(check, check).consumer = Consumer::kCheck; }

}  // namespace crankcase::jit::lir
