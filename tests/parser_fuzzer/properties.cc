#include "tests/parser_fuzzer/properties.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "lang/base/diagnostic.h"
#include "lang/bytecode/bytecode.h"
#include "lang/bytecode/listing.h"
#include "lang/compiler/compile.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/name_resolution.h"
#include "lang/syntax/parser.h"
#include "lang/syntax/printer.h"

namespace crankcase::fuzz {
namespace {

using lang::Function;
using lang::Instruction;
using lang::Opcode;

bool EntersLoopBody(const Function& function, int32_t from, int32_t to) {
  return std::ranges::any_of(function.loops, [&](const lang::Loop& loop) {
    return from < loop.header && loop.header < to && to <= loop.end;
  });
}

std::string_view InstructionViolation(const Function& function, int32_t offset) {
  const Instruction& instruction = function.code[offset];
  const auto size = static_cast<int32_t>(function.code.size());
  bool in_frame = true;
  const auto check = [&](int32_t index) {
    in_frame &= index >= 0 && index < function.register_count;
  };
  lang::ForEachUse(instruction, check);
  lang::ForEachDefinition(instruction, check);
  if (!in_frame) return "a register is outside the frame";
  if (Info(instruction.op).roles[0] == lang::Role::kRegister && lang::IsConstant(instruction.a)) {
    return "a constant stands for a register";
  }
  if (FallsThrough(instruction.op) &&
      (offset + 1 == size || function.code[offset + 1].op == Opcode::kCatch)) {
    return "control falls off the end or into a handler";
  }
  if (!IsJump(instruction.op)) return "";
  if (instruction.op == Opcode::kLoop) {
    const lang::Loop& loop = function.loops[instruction.a];
    return loop.header == instruction.b && loop.end == offset ? "" : "the loop table is wrong";
  }
  if (instruction.b <= offset || instruction.b >= size) return "a jump does not go forward";
  if (function.code[instruction.b].op == Opcode::kCatch) return "a jump enters a handler";
  // A generator body resumes inside its loops.
  if (function.kind == lang::FunctionKind::kGeneratorBody) return "";
  return EntersLoopBody(function, offset, instruction.b) ? "a jump enters a loop's body" : "";
}

std::string_view LivenessViolation(const Function& function, int32_t offset) {
  const Instruction& instruction = function.code[offset];
  const lang::Liveness& liveness = function.liveness();
  bool wrong = false;
  if (offset == 0) {
    liveness.LiveIn(0).ForEach(
        [&](int32_t index) { wrong |= index >= std::ssize(function.register_names); });
    if (wrong) return "a temporary is read before it is written";
  }
  for (int32_t i = 0; instruction.op == Opcode::kCall && i < instruction.c; ++i) {
    wrong |= liveness.LiveDuring(offset).Contains(instruction.b + i);
  }
  return wrong ? "an argument is live after its call" : "";
}

// Every node has the slots of its kind, with children of the right category, and every name
// resolves.
std::string_view FindTreeViolation(lang::Node* program) {
  using enum lang::Category;
  const lang::NameResolution resolution(program);
  bool is_well_formed = true;
  lang::Walk(program, [&](const lang::Node* node) {
    const lang::KindInfo& info = lang::GetKindInfo(node->kind);
    const size_t count = node->children.size();
    is_well_formed &= info.has_list ? count >= info.fixed_count : count == info.fixed_count;
    is_well_formed &= node->kind != lang::NodeKind::kIdentifier || resolution.Find(node) != nullptr;
    for (size_t i = 0; is_well_formed && i < count; ++i) {
      const lang::NodeKind kind = node->children[i]->kind;
      const lang::Category category = node->GetCategory(i);
      if (category == kExpression ||
          (category == kOptionalExpression && kind != lang::NodeKind::kEmpty)) {
        is_well_formed = lang::IsExpression(kind);
      } else if (category == kStatement || category == kStatementListItem) {
        is_well_formed = lang::IsStatement(kind);
      }
    }
    return is_well_formed;
  });
  return is_well_formed ? "" : "the tree does not match the table of node kinds";
}

std::string FindErrorViolation(const absl::Status& status) {
  const std::string_view message = status.message();
  const bool is_clear = absl::StartsWith(message, "input:") && message.contains(": error: ") &&
                        !message.contains('\n') && lang::GetSourceErrorKind(status);
  return is_clear ? "" : absl::StrCat("unclear error: ", message);
}

std::string PrintingViolation(const lang::Node* program, lang::Ast& ast) {
  const std::string text = lang::Print(program);
  const auto again = lang::Parse(text, "printed", ast);
  if (!again.ok()) {
    // Parentheses that the printer adds count as levels.
    if (lang::GetSourceErrorKind(again.status()) == lang::SourceErrorKind::kLimit) return "";
    return absl::StrCat(again.status().message(), "\n", text);
  }
  if (lang::Print(*again) != text) return "printing is not stable\n" + text;
  // It adds braces only where the source has `else;`.
  if (lang::CountNodes(*again) > lang::CountNodes(program) && text.contains("else")) {
    return "";
  }
  return lang::SameTree(program, *again) ? "" : "the printed tree differs\n" + text;
}

}  // namespace

std::string BytecodeViolation(const Function& function) {
  for (const auto violation : {InstructionViolation, LivenessViolation}) {
    for (int32_t offset = 0; offset < std::ssize(function.code); ++offset) {
      if (const std::string_view problem = violation(function, offset); !problem.empty()) {
        return absl::StrCat(problem, " at ", offset, "\n", lang::ListFunction(function));
      }
    }
  }
  return "";
}

std::string FrontEndViolation(std::string_view source) {
  lang::Ast ast;
  const auto tree = lang::Parse(source, "input", ast);
  if (!tree.ok()) return FindErrorViolation(tree.status());
  if (const std::string_view problem = FindTreeViolation(*tree); !problem.empty())
    return std::string(problem);
  if (std::string problem = PrintingViolation(*tree, ast); !problem.empty()) return problem;
  const auto program = lang::Compile(source, "input");
  if (!program.ok()) {
    if (lang::GetSourceErrorKind(program.status()) == lang::SourceErrorKind::kSyntax) {
      return absl::StrCat("the parser missed a syntax error: ", program.status().message());
    }
    return FindErrorViolation(program.status());
  }
  for (const Function& function : (*program)->functions) {
    if (std::string problem = BytecodeViolation(function); !problem.empty()) return problem;
  }
  return "";
}

}  // namespace crankcase::fuzz
