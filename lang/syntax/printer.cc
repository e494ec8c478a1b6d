#include "lang/syntax/printer.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "lang/syntax/ambiguity.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/operators.h"
#include "lang/syntax/tree_printer.h"

namespace crankcase::lang {

using enum NodeKind;

std::string TreePrinter::Print(const Node* node) && {
  if (node->kind == kProgram) {
    if (node->strict) out_ += "\"use strict\";\n";
    for (const Node* statement : node->statements()) {
      WriteStatement(statement);
      out_ += '\n';
    }
  } else if (IsStatement(node->kind)) {
    WriteStatement(node);
    out_ += '\n';
  } else {
    WriteExpression(node);
  }
  return std::move(out_);
}

void TreePrinter::StartLine() {
  constexpr size_t kMaxIndent = 40;  // Keeps the text's size linear.
  out_ += '\n';
  out_.append(2 * std::min(indent_, kMaxIndent), ' ');
}

void TreePrinter::WriteLines(std::span<Node* const> statements, bool strict) {
  ++indent_;
  if (strict) {
    StartLine();
    Write("\"use strict\";");
  }
  for (const Node* statement : statements) {
    StartLine();
    if (IsStatement(statement->kind)) {
      WriteStatement(statement);
    } else {
      WriteMember(statement);
    }
  }
  --indent_;
}

// `statements` may also be the members of a class.
void TreePrinter::WriteBraces(std::span<Node* const> statements, bool strict) {
  Write("{");
  WriteLines(statements, strict);
  if (strict || !statements.empty()) StartLine();
  Write("}");
}

void TreePrinter::WriteStatement(const Node* node) {
  switch (node->kind) {
    case kExpression:
      WriteWrapped(node->expression(), IsMisreadAsStatement(node->expression()));
      break;
    case kVar:
    case kLet:
    case kConst:
      WriteDeclaration(node);
      break;
    case kBreak:
    case kContinue:
      Write(node->kind == kBreak ? "break" : "continue", node->name.empty() ? "" : " ", node->name);
      break;
    case kReturn:
      Write(node->value()->empty() ? "return" : "return ", node->value());
      break;
    case kThrow:
      Write("throw ", node->value());
      break;
    case kDebugger:
      Write("debugger");
      break;
    case kDoWhile:
      Write("do ");
      WriteStatement(node->body());
      Write(" while (", node->test(), ")");
      break;
    case kEmpty:
      break;
    default:
      WriteCompoundStatement(node);
      return;
  }
  Write(";");
}

void TreePrinter::WriteCompoundStatement(const Node* node) {
  switch (node->kind) {
    case kFunctionDeclaration:
      return WriteFunction(node);
    case kClassDeclaration:
      return WriteClass(node);
    case kBlock:
      return WriteBraces(node->statements());
    case kIf:
      return WriteIf(node);
    case kTry:
      return WriteTry(node);
    case kSwitch:
      return WriteSwitch(node);
    case kLabeled:
      Write(node->name, ": ");
      break;
    case kWhile:
      Write("while (", node->test(), ") ");
      break;
    case kWith:
      Write("with (", node->object(), ") ");
      break;
    default:
      WriteForHead(node);
      break;
  }
  WriteStatement(node->body());
}

void TreePrinter::WriteDeclaration(const Node* node) {
  std::string_view separator = "var ";
  if (node->kind != kVar) separator = node->kind == kLet ? "let " : "const ";
  for (const Node* declarator : node->declarators()) {
    Write(std::exchange(separator, ", "), declarator->target());
    if (declarator->value()->empty()) continue;
    Write(" = ");
    WriteOperand(declarator->value());
  }
}

void TreePrinter::WriteIf(const Node* node) {
  for (; node->kind == kIf; node = node->alternate()) {
    const bool has_else = !node->alternate()->empty();
    Write("if (", node->test(), ") ");
    const bool add_braces = has_else && EndsInOpenIf(node->consequent());
    if (add_braces) {
      WriteBraces({&node->consequent(), 1});
    } else {
      WriteStatement(node->consequent());
    }
    if (!has_else) return;
    if (add_braces || node->consequent()->kind == kBlock) {
      Write(" ");
    } else {
      StartLine();
    }
    Write("else ");
  }
  WriteStatement(node);
}

void TreePrinter::WriteForHead(const Node* node) {
  const Node* first = node->kind == kFor ? node->init() : node->target();
  Write(node->is_async ? "for await (" : "for (");
  const bool outer = std::exchange(in_for_head_, true);
  if (IsVariableDeclaration(first->kind)) {
    WriteDeclaration(first);
  } else {
    WriteWrapped(first, IsMisreadInForHead(first));
  }
  in_for_head_ = outer;
  if (node->kind == kForIn) {
    Write(" in ", node->object());
  } else if (node->kind == kForOf) {
    Write(" of ");
    WriteOperand(node->object());
  } else {
    for (const Node* part : {node->test(), node->update()}) Write(part->empty() ? ";" : "; ", part);
  }
  Write(") ");
}

void TreePrinter::WriteTry(const Node* node) {
  Write("try ");
  WriteStatement(node->body());
  if (const Node* handler = node->handler(); !handler->empty()) {
    Write(" catch ");
    if (!handler->target()->empty()) Write("(", handler->target(), ") ");
    WriteStatement(handler->body());
  }
  if (!node->finalizer()->empty()) {
    Write(" finally ");
    WriteStatement(node->finalizer());
  }
}

void TreePrinter::WriteSwitch(const Node* node) {
  Write("switch (", node->value(), ") {");
  ++indent_;
  for (const Node* clause : node->cases()) {
    StartLine();
    Write(clause->test()->empty() ? "default" : "case ", clause->test(), ":");
    WriteLines(clause->statements());
  }
  --indent_;
  StartLine();
  Write("}");
}

std::string Print(const Node* node) { return TreePrinter().Print(node); }

}  // namespace crankcase::lang
