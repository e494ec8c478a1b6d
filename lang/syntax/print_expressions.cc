// The printer's methods for expressions, patterns and members.
#include <algorithm>
#include <cmath>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/syntax/ambiguity.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/operators.h"
#include "lang/syntax/tree_printer.h"
#include "lang/text/numbers.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {

using enum NodeKind;

void TreePrinter::WriteWrapped(const Node* node, bool parentheses) {
  if (!parentheses) return WriteExpression(node);
  const bool outer = std::exchange(in_for_head_, false);
  Write("(", node, ")");
  in_for_head_ = outer;
}

void TreePrinter::WriteOperand(const Node* node, Precedence loosest) {
  WriteWrapped(node, GetPrecedence(node) < loosest);
}

void TreePrinter::WriteList(std::string_view open, std::span<Node* const> items,
                            std::string_view close) {
  Write(open);
  std::string_view separator;
  for (const Node* item : items) {
    Write(std::exchange(separator, ", "));
    WriteOperand(item);
  }
  Write(close);
}

void TreePrinter::WriteExpression(const Node* node) {
  switch (node->kind) {
    case kEmpty:
      return;
    case kNumber:
      return WriteNumber(node);
    case kString:
      return Write(Quote(node->string));
    case kBigInt:
      return Write(node->name, "n");
    case kTrue:
      return Write("true");
    case kFalse:
      return Write("false");
    case kNull:
      return Write("null");
    case kRegExp:
      return Write("/", ToUtf8(node->string), "/", node->name);
    case kThis:
      return Write("this");
    case kNewTarget:
      return Write("new.target");
    case kIdentifier:
      return Write(node->name);
    case kTemplate:
      return WriteTemplate(node);
    case kArray:
    case kArrayPattern:
      return WriteList("[", node->elements(),
                       !node->elements().empty() && node->elements().back()->empty() ? ",]" : "]");
    case kObject:
    case kObjectPattern:
      return WriteList("{", node->members(), "}");
    case kFunction:
      return WriteFunction(node);
    case kArrow:
      return WriteArrow(node);
    case kClass:
      return WriteClass(node);
    case kProperty:
      return WriteProperty(node, node->value());
    case kPatternProperty:
      return WriteProperty(node, node->target());
    case kMethod:
    case kGetter:
    case kSetter:
      return WriteMember(node);
    default:
      return node->kind <= kOptionalChain ? WriteChainPart(node) : WriteOperation(node);
  }
}

// Property accesses and calls.
void TreePrinter::WriteChainPart(const Node* node) {
  const std::string_view marker = node->optional ? "?." : "";
  switch (node->kind) {
    case kMember:
    case kPrivateMember:
      WriteOperand(node->object(), Precedence::kCall);
      return Write(node->optional ? "?." : ".", node->name);
    case kIndex:
      WriteOperand(node->object(), Precedence::kCall);
      return Write(marker, "[", node->key(), "]");
    case kSuperMember:
      if (node->key()->kind == kString && IsPlainKey(node->key()->string)) {
        return Write("super.", ToUtf8(node->key()->string));
      }
      return Write("super[", node->key(), "]");
    case kTaggedTemplate:
      WriteOperand(node->callee(), Precedence::kCall);
      return WriteTemplate(node->quasi());
    case kOptionalChain:
      return WriteExpression(node->expression());
    case kImport:
      return WriteList("import(", std::span(node->children).first(node->options()->empty() ? 1 : 2),
                       ")");
    case kCall:
      WriteOperand(node->callee(), Precedence::kCall);
      Write(marker);
      break;
    case kNew:
      Write("new ");
      WriteWrapped(node->callee(), GetPrecedence(node->callee()) < Precedence::kCall ||
                                       HasCallInChain(node->callee()));
      break;
    case kSuperCall:
      Write("super");
      break;
    default:
      Write("%", node->name);
      break;
  }
  WriteList("(", node->arguments(), ")");
}

void TreePrinter::WriteOperation(const Node* node) {
  switch (node->kind) {
    case kPrivateIn:
      if (in_for_head_) return WriteWrapped(node, true);
      Write(node->name, " in ");
      return WriteOperand(node->object(), Precedence::kShift);
    case kYield:
      Write(node->value()->empty() ? "yield" : "yield ");
      return WriteOperand(node->value());
    case kYieldAll:
      Write("yield* ");
      return WriteOperand(node->value());
    case kAwait:
      Write("await ");
      return WriteOperand(node->value(), Precedence::kUnary);
    case kUnary:
    case kPrefix:
      return WriteUnary(node);
    case kPostfix:
      WriteOperand(node->target(), Precedence::kCall);
      return Write(Info(node->op).spelling);
    case kBinary:
      return WriteBinary(node);
    case kConditional:
      WriteOperand(node->test(), Precedence::kCoalesce);
      Write(" ? ");
      WriteOperand(node->consequent());
      Write(" : ");
      return WriteOperand(node->alternate());
    case kAssign:
    case kDefault:
      WriteWrapped(node->target(),
                   node->target()->kind == kIdentifier && node->target()->parenthesized);
      Write(" ", Info(node->op).spelling, "= ");
      return WriteOperand(node->value());
    case kSequence:
      return WriteList("", node->elements(), "");
    case kSpread:
      Write("...");
      return WriteOperand(node->value());
    case kRest:
      return Write("...", node->target());
    default:
      return;  // A part that has no text without its parent.
  }
}

void TreePrinter::WriteNumber(const Node* node) {
  if (IsNegative(node)) Write("-");
  // A literal that overflowed stays a literal: `Infinity` can be shadowed.
  const bool overflowed = std::isinf(node->number) && node->position.line != 0;
  Write(overflowed ? "1e999" : NumberToString(std::fabs(node->number)));
}

void TreePrinter::WriteTemplate(const Node* node) {
  Write("`", node->text()->name);
  for (const Node* span : node->spans()) Write("${", span->expression(), "}", span->text()->name);
  Write("`");
}

void TreePrinter::WriteUnary(const Node* node) {
  const std::string_view spelling = Info(node->op).spelling;
  const bool is_sign = node->op == Operator::kNegate || node->op == Operator::kPlus;
  Write(spelling, IsIdentifierStart(spelling[0]) ? " " : "");
  // Two signs in a row would read as `--` or `++`.
  WriteOperand(node->kind == kUnary ? node->operand() : node->target(),
               is_sign ? Precedence::kPostfix : Precedence::kUnary);
}

void TreePrinter::WriteBinary(const Node* node) {
  std::vector<const Node*> chain = {node};
  while (ContinuesChain(chain.back()) &&
         GetPrecedence(chain.back()->left()) >= GetLeftOperandPrecedence(chain.back())) {
    chain.push_back(chain.back()->left());
  }
  if (in_for_head_ &&
      std::ranges::any_of(chain, [](const Node* link) { return link->op == Operator::kIn; })) {
    return WriteWrapped(node, true);
  }
  WriteOperand(chain.back()->left(), GetLeftOperandPrecedence(chain.back()));
  for (; !chain.empty(); chain.pop_back()) {
    Write(" ", Info(chain.back()->op).spelling, " ");
    WriteOperand(chain.back()->right(), GetRightOperandPrecedence(chain.back()));
  }
}

void TreePrinter::WriteFunction(const Node* node) {
  Write(node->is_async ? "async " : "", node->is_generator ? "function* " : "function ",
        node->name);
  WriteFunctionRest(node);
}

void TreePrinter::WriteFunctionRest(const Node* node) {
  WriteList("(", node->parameters()->elements(), ") ");
  WriteBraces(node->body()->statements(), node->strict);
}

void TreePrinter::WriteArrow(const Node* node) {
  WriteList(node->is_async ? "async (" : "(", node->parameters()->elements(), ") => ");
  const std::span<Node* const> statements = node->body()->statements();
  if (!node->concise || node->strict || statements.size() != 1 || statements[0]->kind != kReturn ||
      statements[0]->value()->empty()) {
    return WriteBraces(statements, node->strict);
  }
  const Node* value = statements[0]->value();
  WriteWrapped(value, GetPrecedence(value) < Precedence::kAssignment || StartsWithBrace(value));
}

void TreePrinter::WriteClass(const Node* node) {
  Write("class ", node->name, node->name.empty() ? "" : " ");
  if (!node->superclass()->empty()) {
    Write("extends ");
    WriteOperand(node->superclass(), Precedence::kCall);
    Write(" ");
  }
  WriteBraces(node->members());
}

// A method, an accessor, a field or a static block.
void TreePrinter::WriteMember(const Node* node) {
  if (node->is_static || node->kind == kStaticBlock) Write("static ");
  if (node->kind == kStaticBlock) return WriteStatement(node->body());
  const Node* value = node->value();
  if (node->kind == kField) {
    WriteKey(node->key());
    if (!value->empty()) Write(" = ");
    WriteOperand(value);
    return Write(";");
  }
  if (node->kind != kMethod) Write(node->kind == kGetter ? "get " : "set ");
  Write(value->is_async ? "async " : "", value->is_generator ? "*" : "");
  WriteKey(node->key());
  WriteFunctionRest(value);
}

// `value` is the value of a kProperty or the target of a kPatternProperty.
void TreePrinter::WriteProperty(const Node* node, const Node* value) {
  const Node* key = node->key();
  const Node* name = value->kind == kDefault ? value->target() : value;
  if (node->shorthand && name->kind == kIdentifier && key->string == ToUtf16(name->name)) {
    return WriteExpression(value);
  }
  // After a rename, `{__proto__}` must still not set the prototype.
  if (node->shorthand && key->string == u"__proto__") {
    Write("[", key, "]");
  } else {
    WriteKey(key);
  }
  Write(": ");
  WriteOperand(value);
}

void TreePrinter::WriteKey(const Node* key) {
  if (key->kind == kComputedKey) {
    WriteList("[", key->children, "]");
  } else if (key->kind == kPrivateName) {
    Write(key->name);
  } else if (IsPlainKey(key->string)) {
    Write(ToUtf8(key->string));
  } else if (IsNegative(key)) {
    Write("\"", NumberToString(key->number), "\"");
  } else {
    WriteExpression(key);
  }
}

}  // namespace crankcase::lang
