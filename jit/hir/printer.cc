// Writes HIR's text form. Whatever has its default value is left out.
#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

#include "jit/hir/spelling.h"
#include "jit/hir/text.h"

namespace crankcase::jit::hir {
namespace {

constexpr size_t kLongestNumber = 32;
constexpr size_t kMinAbbreviatedRegisters = 16;

std::string Hex(uint64_t value) {
  char digits[kLongestNumber];
  return "0x" + std::string(digits, std::to_chars(digits, std::end(digits), value, 16).ptr);
}

std::string PrintDouble(const Instruction& constant) {
  if (std::isnan(constant.double_value())) {
    return constant.payload.bits == kCanonicalNanBits ? "nan" : "nan:" + Hex(constant.payload.bits);
  }
  char digits[kLongestNumber];
  const std::string text(digits,
                         std::to_chars(digits, std::end(digits), constant.double_value()).ptr);
  return text.find_first_of(".ei") == std::string::npos ? text + ".0" : text;
}

std::string PrintType(Type type) {
  std::string text;
  for (const auto& [name, members] : spelling::kTypes) {
    if (!members.Within(type) || (members.empty() && !text.empty())) continue;
    text += (text.empty() ? "" : "|") + std::string(name);
    type = type - members;
  }
  return text;
}

std::string PrintConstant(const Instruction& constant) {
  if (constant.IsInt32Constant()) return std::to_string(constant.int32_value());
  if (constant.representation == Representation::kDouble) return PrintDouble(constant);
  if (constant.type == kSmiType) return "#" + std::to_string(constant.int32_value() >> kSmiShift);
  for (const spelling::NamedConstant& named : spelling::kConstants) {
    if (named.word == constant.word()) return std::string(named.name);
  }
  return Hex(constant.word()) + ":" + PrintType(constant.type);
}

// How many registers of `state`, from index `first` on, are consecutive in `previous` with the same
// values.
size_t CountSharedRegisters(const Instruction& state, size_t first, const Instruction& previous) {
  const std::span<const uint32_t> registers = state.payload.list;
  const std::span<const uint32_t> others = previous.payload.list;
  size_t other = std::ranges::lower_bound(others, registers[first]) - others.begin();
  size_t index = first;
  while (index < registers.size() && other < others.size() && registers[index] == others[other] &&
         state.inputs()[1 + index].value == previous.inputs()[1 + other].value) {
    ++index;
    ++other;
  }
  return index - first;
}

// `previous_state` may be null.
std::string PrintOperands(const Instruction& instruction, const Instruction* previous_state) {
  const auto registers =
      instruction.Is(Opcode::kFrameState) ? instruction.payload.list : std::span<const uint32_t>();
  std::string text;
  for (int i = 0; i < instruction.input_count(); ++i) {
    text += ' ';
    if (i > 0 && i <= registers.size()) {
      text += "r" + std::to_string(registers[i - 1]);
      const size_t shared_count =
          previous_state != nullptr ? CountSharedRegisters(instruction, i - 1, *previous_state) : 0;
      if (shared_count >= kMinAbbreviatedRegisters) {
        i += static_cast<int>(shared_count) - 1;
        text += "..r" + std::to_string(registers[i - 1]) + "=" + PrintOperand(*previous_state);
        continue;
      }
      text += '=';
    }
    text += instruction.input(i) != nullptr ? PrintOperand(*instruction.input(i)) : "?";
  }
  return text;
}

std::string PrintKind(const Instruction& instruction) {
  const spelling::Words names = spelling::KindNames(instruction.opcode);
  const uint8_t kind = instruction.payload.kind;
  if (kind < names.size() && !names[kind].empty()) return "." + std::string(names[kind]);
  return kind != 0 ? "." + std::to_string(kind) : "";
}

std::string PrintPayload(const Instruction& instruction) {
  const Payload& payload = instruction.payload;
  std::string text;
  if (payload.offset != 0) text += " offset=" + std::to_string(payload.offset);
  if (spelling::TestsType(instruction.opcode)) {
    text += " is=" + PrintType(instruction.tested_type());
  } else if (payload.bits != 0) {
    text += " bits=" + Hex(payload.bits);
  }
  if (instruction.Is(Opcode::kFrameState)) return text;
  for (size_t i = 0; i < payload.list.size(); ++i) {
    text += (i == 0 ? " list=" : ",") + Hex(payload.list[i]);
  }
  return text;
}

std::string PrintFacts(const Instruction& instruction) {
  const bool untagged = instruction.representation == Representation::kInt32 ||
                        instruction.representation == Representation::kDouble;
  std::string text;
  if (instruction.type != (untagged ? kNumberType : kAnyType)) {
    text += " type=" + PrintType(instruction.type);
  }
  if (instruction.range != Range()) {
    text += " range=" + std::to_string(instruction.range.low) + ".." +
            std::to_string(instruction.range.high);
  }
  return text;
}

std::string PrintSite(const Site& site) {
  std::string text = std::to_string(site.offset);
  for (const Activation* callee = site.activation; callee != nullptr && callee->caller != nullptr;
       callee = callee->caller) {
    text.insert(0, std::to_string(callee->call_offset) + "/");
  }
  return text == "0" ? "" : " @" + text;
}

std::string PrintComment(const Instruction& instruction, const DescribeWord& describe) {
  std::string text;
  const auto add = [&](uint32_t word) {
    const std::string description = describe(word);
    if (!description.empty()) text += (text.empty() ? "  ; " : ", ") + description;
  };
  if (instruction.Is(Opcode::kLoadPolymorphic)) add(instruction.word());
  for (const Use& use : instruction.inputs()) {
    if (use.value != nullptr && use.value->Is(Opcode::kConstant) &&
        !use.value->type.Within(kSmiType | kOddballType | kHoleType) &&
        use.value->representation == Representation::kTagged) {
      add(use.value->word());
    }
  }
  return text;
}

std::string PrintBlocks(std::string_view lead, const std::pmr::vector<Block*>& blocks) {
  std::string text(blocks.empty() ? "" : lead);
  for (const Block* block : blocks) text += " b" + std::to_string(block->id);
  return text;
}

std::string PrintLine(const Instruction& instruction, const DescribeWord& describe,
                      const Instruction* previous_state) {
  if (instruction.Is(Opcode::kConstant)) return "Constant " + PrintConstant(instruction);
  std::string text = PrintOperand(instruction) + " = " +
                     std::string(Info(instruction.opcode).name) + PrintKind(instruction) +
                     PrintOperands(instruction, previous_state) + PrintPayload(instruction);
  for (size_t flag = 0; flag < std::size(spelling::kFlags); ++flag) {
    if (instruction.Has(static_cast<Flag>(flag)))
      text += " +" + std::string(spelling::kFlags[flag]);
  }
  text += PrintFacts(instruction);
  if (instruction.reason != DeoptReason::kNoFeedback) {
    text += " reason=" + std::string(Info(instruction.reason).name);
  }
  if (instruction.state() != nullptr) text += " state=" + PrintOperand(*instruction.state());
  text += PrintSite(instruction.site);
  if (instruction.Has(Trait::kControl) && instruction.block != nullptr) {
    text += PrintBlocks(" ->", instruction.block->successors);
  }
  return describe ? text + PrintComment(instruction, describe) : text;
}

}  // namespace

std::string PrintOperand(const Instruction& value) {
  if (value.Is(Opcode::kConstant)) return PrintConstant(value);
  const char prefix = value.Is(Opcode::kFrameState)
                          ? spelling::kStatePrefix
                          : spelling::kPrefixes[static_cast<size_t>(value.representation)];
  return prefix + std::to_string(value.id);
}

std::string PrintInstruction(const Instruction& instruction, const DescribeWord& describe) {
  return PrintLine(instruction, describe, nullptr);
}

std::vector<TextLine> PrintLines(const Graph& graph, const DescribeWord& describe) {
  std::vector<TextLine> lines;
  const Instruction* previous_state = nullptr;
  for (const Block* block : graph.blocks()) {
    lines.push_back({"b" + std::to_string(block->id) + ":" +
                     PrintBlocks(" <-", block->predecessors) +
                     (block->IsLoopHeader() ? "  ; loop" : "")});
    for (const Instruction* instruction : block->instructions()) {
      if (instruction->Is(Opcode::kConstant)) continue;
      lines.push_back({"  " + PrintLine(*instruction, describe, previous_state), instruction});
      if (instruction->Is(Opcode::kFrameState) &&
          instruction->payload.list.size() >= kMinAbbreviatedRegisters)
        previous_state = instruction;
    }
  }
  return lines;
}

std::string PrintGraph(const Graph& graph, const DescribeWord& describe) {
  std::string text;
  for (const TextLine& line : PrintLines(graph, describe)) text += line.text + "\n";
  return text;
}

}  // namespace crankcase::jit::hir
