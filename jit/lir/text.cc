#include "jit/lir/text.h"

#include <array>
#include <bit>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace crankcase::jit::lir {
namespace {

class Printer {
 public:
  explicit Printer(const Function& function) : function_(function) {}

  [[nodiscard]] std::string Text(Location location) const {
    if (!location.is_constant()) return location.ToString();
    const Value& constant = function_[location.constant()];
    switch (constant.kind) {
      case ValueKind::kDouble:
        return absl::StrCat("#", std::bit_cast<double>(constant.bits));
      case ValueKind::kWord:
        return absl::StrCat("#", static_cast<int32_t>(constant.bits));
      default:
        return absl::StrCat("#0x", absl::Hex(static_cast<uint32_t>(constant.bits)));
    }
  }

  [[nodiscard]] std::string Text(ValueId value, Location location) const {
    if (location.is_constant()) return Text(location);
    return absl::StrCat("t", Index(value), "@", Text(location));
  }

  [[nodiscard]] std::string Text(const Instruction& instruction) const {
    static constexpr std::array kConsumers = {"", "", "Branch ", "Check ", "Assert "};
    std::string text = "  ";
    if (instruction.has_output()) {
      absl::StrAppend(&text, Text(instruction.output.value, instruction.output.location), " = ");
    }
    absl::StrAppend(&text, kConsumers.at(static_cast<size_t>(instruction.consumer)),
                    instruction.negated ? "not " : "", Info(instruction.opcode).name);
    for (const Operand& input : instruction.inputs)
      absl::StrAppend(&text, " ", Text(input.value, input.location));
    for (const Operand& temp : instruction.temps)
      absl::StrAppend(&text, " temp@", Text(temp.location));
    if (instruction.translation >= 0) text += " state:";
    for (const Location location : instruction.state_locations)
      absl::StrAppend(&text, " ", Text(location));
    const Safepoint& safepoint = instruction.safepoint;
    if (instruction.calls() != Calls::kNever) text += " roots:";
    ForEachRegister(safepoint.registers,
                    [&](Register reg) { absl::StrAppend(&text, " ", Text(Location::In(reg))); });
    for (const uint32_t slot : safepoint.slots)
      absl::StrAppend(&text, " ", Text(Location::Slot(slot)));
    return text;
  }

 private:
  const Function& function_;
};

}  // namespace

std::vector<hir::TextLine> PrintLines(const Function& function) {
  const Printer printer(function);
  std::vector<hir::TextLine> lines;
  for (size_t id = 0; id < function.blocks.size(); ++id) {
    const Block& block = function.blocks[id];
    lines.push_back({.text = absl::StrCat("B", id, ":")});
    for (const Phi& phi : block.phis) {
      const auto name = [](std::string* out, ValueId input) {
        absl::StrAppend(out, "t", Index(input));
      };
      lines.push_back({.text = absl::StrCat("  ", printer.Text(phi.value, phi.location), " = Phi ",
                                            absl::StrJoin(phi.inputs, " ", name))});
    }
    for (const Instruction& instruction : function.InstructionsOf(block)) {
      for (const Move& move : instruction.gap) {
        lines.push_back(
            {.text = absl::StrCat("    ", printer.Text(move.to), " <- ", printer.Text(move.from)),
             .instruction = instruction.anchor});
      }
      lines.push_back({.text = printer.Text(instruction), .instruction = instruction.anchor});
    }
    if (!block.successors.empty()) {
      absl::StrAppend(&lines.back().text, " -> B", absl::StrJoin(block.successors, " B"));
    }
  }
  return lines;
}

}  // namespace crankcase::jit::lir
