#include "jit/lir/builder.h"

#include "jit/heap/spaces.h"
#include "jit/lir/translator.h"

namespace crankcase::jit::lir {
namespace {

ValueKind KindOf(Node node) {
  switch (node->representation) {
    case hir::Representation::kInt32:
      return ValueKind::kWord;
    case hir::Representation::kDouble:
      return ValueKind::kDouble;
    default:
      return ValueKind::kTagged;
  }
}

}  // namespace

Builder::Builder(Function& function, const hir::Graph& graph, const LoweringOptions& options)
    : function_(function),
      options_(options),
      values_(graph.instruction_count(), ValueId::kNone),
      states_(graph.instruction_count()) {}

bool Builder::MaySpecialize(Node node) const {
  return options_.steps == nullptr || options_.steps->Allow(kLoweringStage, *node, {});
}

ValueId Builder::ValueOf(Node node) {
  ValueId& value = values_[node->id];
  if (value == ValueId::kNone) {
    value = function_.NewValue({.kind = KindOf(node),
                                .is_constant = node->Is(hir::Opcode::kConstant),
                                .bits = node->payload.bits});
  }
  return value;
}

Operand Builder::InRegister(ValueId value) const {
  return {.value = value, .registers = RegistersFor(function_[value].kind), .at_start = true};
}

Operand Builder::RegisterOrSlot(Node node) {
  Operand operand = InRegister(node);
  operand.slot_allowed = true;
  return operand;
}

Operand Builder::RegisterOrConstant(Node node) {
  Operand operand = InRegister(node);
  operand.constant_allowed = true;
  return operand;
}

Operand Builder::Anywhere(Node node) {
  Operand operand = RegisterOrSlot(node);
  operand.constant_allowed = true;
  return operand;
}

Operand Builder::Base(Node node) {
  Operand operand = InRegister(node);
  operand.constant_allowed = !IsMovable(Tagged::FromBits(node->word()));
  return operand;
}

Instruction& Builder::Add(Opcode opcode, Node node, std::span<const Operand> inputs,
                          std::initializer_list<Operand> temps) {
  Instruction& instruction = function_.instructions.emplace_back();
  instruction.opcode = opcode;
  instruction.source = instruction.anchor = node;
  instruction.inputs = function_.Copy(inputs);
  instruction.temps = function_.Copy(std::span(temps));
  if (node != nullptr && node->state() != nullptr) AttachState(instruction, node->state());
  return instruction;
}

void Builder::Define(Opcode opcode, Node node, std::initializer_list<Operand> inputs,
                     std::initializer_list<Operand> temps) {
  Add(opcode, node, inputs, temps);
  OutputIn(RegistersFor(KindOf(node)));
}

void Builder::DefineInPlace(Opcode opcode, Node node, std::initializer_list<Operand> inputs,
                            std::initializer_list<Operand> temps) {
  Define(opcode, node, inputs, temps);
  function_.instructions.back().reuses_input = true;
}

void Builder::OutputIn(RegisterMask registers) {
  Instruction& instruction = function_.instructions.back();
  instruction.output = {.value = ValueOf(instruction.anchor), .registers = registers};
}

void Builder::AttachState(Instruction& instruction, Node state) {
  SharedState& shared = states_[state->id];
  if (shared.translation < 0) {
    std::vector<Node> operands;
    shared.translation = static_cast<int32_t>(function_.translations.size());
    function_.translations.push_back(Translate(*state, options_.faults, operands));
    const std::span<ValueId> values = function_.arena.NewArray<ValueId>(operands.size());
    std::ranges::transform(operands, values.begin(), [this](Node node) { return ValueOf(node); });
    shared.operands = values;
  }
  function_.ChargeWork(shared.operands.size());
  instruction.translation = shared.translation;
  instruction.state = shared.operands;
  instruction.state_locations = function_.arena.NewArray<Location>(shared.operands.size());
}

}  // namespace crankcase::jit::lir
