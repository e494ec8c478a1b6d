#include "tests/jit/lir/random_function.h"

#include <array>
#include <random>
#include <utility>
#include <vector>

namespace crankcase::jit::lir {
namespace {

constexpr int kDeepestNesting = 3;
constexpr size_t kKindCount = 3;

class Generator {
 public:
  Generator(uint32_t seed, Function& function) : random_(seed), function_(function) {}

  void Run(int statements) {
    Open({});
    // Variable i always holds values of kind i % 3.
    variables_.resize(kKindCount * (1 + Below(6)));
    for (size_t i = 0; i < variables_.size(); ++i) Define(Add(Opcode::kIncoming, {}), i);
    for (int i = 0; i < statements; ++i) Statement(0);
    Add(Opcode::kReturn, {Input(0)});
    Close();
    for (size_t id = 0; id < successors_.size(); ++id) {
      function_.blocks[id].successors = function_.Copy<uint32_t>(successors_[id]);
    }
  }

 private:
  size_t Below(size_t limit) { return random_() % limit; }
  static ValueKind KindOf(size_t variable) { return static_cast<ValueKind>(variable % kKindCount); }
  size_t AnyVariable() { return Below(variables_.size()); }
  size_t WordVariable() { return (AnyVariable() / kKindCount * kKindCount) + Below(2); }

  void Open(const std::vector<uint32_t>& predecessors) {
    const auto id = static_cast<uint32_t>(function_.blocks.size());
    for (const uint32_t predecessor : predecessors) {
      if (predecessor < id) successors_[predecessor].push_back(id);
    }
    successors_.emplace_back();
    function_.blocks.push_back({.first = static_cast<uint32_t>(function_.instructions.size()),
                                .predecessors = function_.Copy<uint32_t>(predecessors)});
  }

  uint32_t Close() {
    function_.blocks.back().end = function_.instructions.size();
    return function_.blocks.size() - 1;
  }

  uint32_t Goto() {
    Add(Opcode::kGoto, {});
    return Close();
  }

  uint32_t Branch() {
    Add(Opcode::kHasType, {Input(AnyVariable()), Input(AnyVariable())},
        {{.registers = kGeneralRegisters}})
        .consumer = Consumer::kBranch;
    return Close();
  }

  Operand Input(size_t variable) {
    const ValueId value = Below(8) == 0
                              ? function_.NewValue({.kind = KindOf(variable), .is_constant = true})
                              : variables_[variable];
    return {.value = value,
            .registers = RegistersFor(KindOf(variable)),
            .slot_allowed = Below(3) == 0,
            .constant_allowed = Below(2) == 0,
            .at_start = Below(3) != 0};
  }

  Operand RegisterInput(size_t variable, RegisterMask registers) {
    return {.value = Input(variable).value, .registers = registers, .at_start = true};
  }

  Instruction& Add(Opcode opcode, const std::vector<Operand>& inputs,
                   const std::vector<Operand>& temps = {}) {
    return function_.instructions.emplace_back(
        Instruction{.opcode = opcode,
                    .inputs = function_.Copy<Operand>(inputs),
                    .temps = function_.Copy<Operand>(temps)});
  }

  void Define(Instruction& instruction, size_t variable, RegisterMask registers = 0) {
    if (instruction.opcode != Opcode::kIncoming && Below(2) == 0) {
      instruction.state = function_.Copy<ValueId>(std::span(variables_).subspan(AnyVariable()));
      instruction.state_locations = function_.arena.NewArray<Location>(instruction.state.size());
    }
    variables_[variable] = function_.NewValue({.kind = KindOf(variable)});
    instruction.output = {.value = variables_[variable],
                          .registers = registers != 0 ? registers : RegistersFor(KindOf(variable))};
  }

  void Operation() {
    constexpr RegisterMask kEax = MaskOf(Register::kEax);
    const size_t target = AnyVariable();
    switch (Below(6)) {
      case 0: {
        Operand argument = Input(AnyVariable());
        argument.at_start = true;
        Define(
            Add(Opcode::kCall, {RegisterInput(WordVariable(), MaskOf(Register::kEdi)), argument}),
            WordVariable(), kEax);
        break;
      }
      case 1:
        Define(Add(Opcode::kDivInt32,
                   {RegisterInput(WordVariable(), kEax),
                    RegisterInput(WordVariable(), kGeneralRegisters)},
                   {{.registers = MaskOf(Register::kEdx)}}),
               WordVariable(), kEax);
        break;
      case 2:
        Define(Add(Opcode::kAllocate,
                   {Input(AnyVariable()), Input(AnyVariable()), Input(AnyVariable())},
                   {{.registers = kGeneralRegisters}}),
               target);
        break;
      case 3:
        Define(Add(Opcode::kIsTrue,
                   {RegisterInput(WordVariable(), kByteRegisters), Input(AnyVariable())}),
               WordVariable(), kByteRegisters);
        break;
      default: {
        const Operand second = Below(3) == 0 ? RegisterInput(WordVariable(), MaskOf(Register::kEcx))
                                             : Input(AnyVariable());
        Instruction& instruction =
            Add(Opcode::kShift, {RegisterInput(target, RegistersFor(KindOf(target))), second});
        instruction.reuses_input = true;
        Define(instruction, target);
      }
    }
  }

  // Gives each variable a phi in the present block. Their second inputs are left to the caller.
  std::span<Phi> AddPhis() {
    const std::span<Phi> phis = function_.arena.NewArray<Phi>(variables_.size());
    for (size_t i = 0; i < phis.size(); ++i) {
      phis[i] = {.value = function_.NewValue({.kind = KindOf(i)}),
                 .inputs = function_.Copy<ValueId>(std::array{variables_[i], ValueId::kNone})};
      variables_[i] = phis[i].value;
    }
    return function_.blocks.back().phis = phis;
  }

  uint32_t Arm(uint32_t branch, int depth) {
    Open({branch});
    for (size_t count = Below(4); count > 0; --count) Statement(depth + 1);
    return Goto();
  }

  void Diamond(int depth) {
    const uint32_t branch = Branch();
    const std::vector<ValueId> before = variables_;
    const uint32_t left = Arm(branch, depth);
    const std::vector<ValueId> from_left = std::exchange(variables_, before);
    const uint32_t right = Arm(branch, depth);
    const std::vector<ValueId> from_right = std::exchange(variables_, from_left);
    Open({left, right});
    std::span<Phi> phis = AddPhis();
    size_t needed = 0;
    for (size_t i = 0; i < phis.size(); ++i) {
      phis[i].inputs[1] = from_right[i];
      if (from_left[i] == from_right[i]) {
        variables_[i] = from_left[i];
      } else {
        phis[needed++] = phis[i];
      }
    }
    function_.blocks.back().phis = phis.first(needed);
  }

  void Loop(int depth) {
    Open({Goto(), UINT32_MAX});
    const std::span<Phi> phis = AddPhis();
    const uint32_t header = Branch();
    const std::vector<ValueId> at_header = variables_;
    const uint32_t last = Arm(header, depth);
    function_.blocks[header].predecessors[1] = last;
    successors_[last].push_back(header);
    // Taking a neighbour's value makes cycles of moves.
    for (size_t i = 0; i < phis.size(); ++i) {
      phis[i].inputs[1] = variables_[(i + (Below(2) * kKindCount)) % phis.size()];
    }
    variables_ = at_header;
    Open({header});
  }

  void Statement(int depth) {
    const size_t choice = depth < kDeepestNesting ? Below(8) : 2;
    if (choice == 0) {
      Diamond(depth);
    } else if (choice == 1) {
      Loop(depth);
    } else {
      Operation();
    }
  }

  std::mt19937 random_;
  Function& function_;
  std::vector<ValueId> variables_;
  std::vector<std::vector<uint32_t>> successors_;
};

}  // namespace

std::unique_ptr<Function> RandomFunction(uint32_t seed, int statements) {
  auto function = std::make_unique<Function>();
  Generator(seed, *function).Run(statements);
  return function;
}

}  // namespace crankcase::jit::lir
