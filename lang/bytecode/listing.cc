#include "lang/bytecode/listing.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "lang/base/natives.h"
#include "lang/bytecode/bytecode.h"
#include "lang/text/numbers.h"
#include "lang/text/source_lines.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

std::string ListConstant(const Constant& constant) {
  constexpr std::array<std::string_view, 6> kOddballs = {
      "undefined", "null", "false", "true", "<uninitialized>", "<script context>"};
  if (constant.kind == Constant::Kind::kSymbol) {
    return std::string(kWellKnownSymbolDescriptions[static_cast<size_t>(constant.number)]);
  }
  if (constant.kind == Constant::Kind::kString) return Quote(constant.string);
  if (constant.kind != Constant::Kind::kNumber) {
    return std::string(kOddballs[static_cast<size_t>(constant.kind)]);
  }
  if (constant.number == 0 && std::signbit(constant.number)) return "-0";
  return NumberToString(constant.number);
}

std::string ListWindow(const Function& function, int32_t first, int32_t count) {
  if (count == 0) return "()";
  return absl::StrCat("(", function.RegisterName(first),
                      count > 1 ? ".." + function.RegisterName(first + count - 1) : "", ")");
}

std::string ListOperand(const Function& function, Role role, int32_t operand) {
  const Program& program = *function.program;
  switch (role) {
    case Role::kRegister:
    case Role::kValue:
      return IsConstant(operand) ? ListConstant(program.constant(operand))
                                 : function.RegisterName(operand);
    case Role::kName:
      return ListConstant(program.constants[operand]);
    case Role::kTarget:
      return absl::StrCat("@", operand);
    case Role::kFunction:
      return absl::StrCat(program.functions[operand].DebugName(), "#", operand);
    case Role::kRuntime:
      return std::string(kRuntimeFunctionNames[operand]);
    case Role::kNative:
      return absl::StrCat("%", kNativeNames[operand]);
    default:
      return absl::StrCat(operand);
  }
}

void AppendFunction(const Function& function, const SourceLines& lines, std::string& out) {
  absl::StrAppend(&out, "function ", function.DebugName(), "#", function.id,
                  function.strict ? " strict" : "", ", parameters ", function.parameter_count,
                  ", registers ", function.register_count, "\n");
  int32_t line = 0;
  for (int32_t offset = 0; offset < std::ssize(function.code); ++offset) {
    if (function.positions[offset].line != line) {
      line = function.positions[offset].line;
      absl::StrAppend(&out, "  ; ", line, ": ", lines.Excerpt(line), "\n");
    }
    absl::StrAppend(&out, absl::Dec(offset, absl::kSpacePad6), "  ",
                    ListInstruction(function, offset), "\n");
  }
  for (const Handler& handler : function.handlers) {
    absl::StrAppend(&out, "  handler @", handler.target, " for [", handler.start, ", ", handler.end,
                    ")\n");
  }
}

}  // namespace

std::string ListInstruction(const Function& function, int32_t offset) {
  const Instruction& instruction = function.code[offset];
  const OpcodeInfo& info = Info(instruction.op);
  std::vector<std::string> operands;
  for (size_t i = 0; i < info.roles.size(); ++i) {
    const Role role = info.roles[i];
    const int32_t operand = instruction.operands()[i];
    if (role == Role::kWindow || role == Role::kNewWindow) {
      operands.push_back(ListWindow(function, operand, instruction.c));
      break;
    }
    if (role != Role::kNone) operands.push_back(ListOperand(function, role, operand));
  }
  return absl::StrCat(info.writes_dst ? function.RegisterName(instruction.dst) + " = " : "",
                      info.name, operands.empty() ? "" : " ", absl::StrJoin(operands, ", "));
}

std::string ListFunction(const Function& function) {
  std::string out;
  AppendFunction(function, SourceLines(function.program->source), out);
  return out;
}

std::string ListProgram(const Program& program) {
  const SourceLines lines(program.source);
  std::string out;
  for (const Function& function : program.functions) {
    if (!out.empty()) out += '\n';
    AppendFunction(function, lines, out);
  }
  return out;
}

}  // namespace crankcase::lang
