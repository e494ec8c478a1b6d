// The class behind Print. Its methods are in printer.cc (statements) and print_expressions.cc
// (expressions, patterns and members).
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "lang/syntax/ast.h"
#include "lang/syntax/operators.h"

namespace crankcase::lang {

class TreePrinter {
 public:
  std::string Print(const Node* node) &&;

 private:
  // Each part is text or an expression.
  template <typename... Parts>
  void Write(const Parts&... parts) {
    (WritePart(parts), ...);
  }
  void WritePart(std::string_view text) { out_ += text; }
  void WritePart(const Node* expression) { WriteExpression(expression); }

  void StartLine();
  void WriteLines(std::span<Node* const> statements, bool strict = false);
  void WriteBraces(std::span<Node* const> statements, bool strict = false);
  void WriteStatement(const Node* node);
  void WriteCompoundStatement(const Node* node);
  void WriteDeclaration(const Node* node);
  void WriteIf(const Node* node);
  void WriteForHead(const Node* node);
  void WriteTry(const Node* node);
  void WriteSwitch(const Node* node);

  void WriteWrapped(const Node* node, bool parentheses);
  void WriteOperand(const Node* node, Precedence loosest = Precedence::kAssignment);
  void WriteList(std::string_view open, std::span<Node* const> items, std::string_view close);
  void WriteExpression(const Node* node);
  void WriteChainPart(const Node* node);
  void WriteOperation(const Node* node);
  void WriteNumber(const Node* node);
  void WriteTemplate(const Node* node);
  void WriteUnary(const Node* node);
  void WriteBinary(const Node* node);
  void WriteFunction(const Node* node);
  void WriteFunctionRest(const Node* node);
  void WriteArrow(const Node* node);
  void WriteClass(const Node* node);
  void WriteMember(const Node* node);
  void WriteProperty(const Node* node, const Node* value);
  void WriteKey(const Node* key);

  std::string out_;
  size_t indent_ = 0;
  bool in_for_head_ = false;  // Where a bare `in` would end the expression.
};

}  // namespace crankcase::lang
