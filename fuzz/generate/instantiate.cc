#include "fuzz/generate/instantiate.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fuzz/generate/functions.h"
#include "fuzz/generate/growth.h"
#include "fuzz/generate/observe.h"
#include "fuzz/generate/variables.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

constexpr std::array<std::string_view, 4> kArgumentNames = {"$it", "$it2", "$it3", "$it4"};

bool IsHole(std::string_view name) { return name.starts_with('$'); }

// `$value2` is a hole for the symbol "value".
std::string_view SymbolOf(std::string_view hole) {
  return hole.substr(1, hole.find_last_not_of("0123456789"));
}

// The type that a hole `$new_TYPE` declares.
std::optional<Type> DeclaredType(std::string_view name) {
  constexpr std::string_view kPrefix = "$new_";
  if (!name.starts_with(kPrefix)) return std::nullopt;
  return TypeNamed(SymbolOf(name).substr(kPrefix.size() - 1));
}

class Instantiation {
 public:
  Instantiation(Builder& builder, Builder::Arguments arguments)
      : builder_(builder), ast_(builder.ast()), scope_(builder.scope()) {
    for (size_t i = 0; i < arguments.size(); ++i) {
      bindings_.emplace_back(kArgumentNames[i], arguments[i]);
    }
  }

  // A block at the root is a sequence: its declarations outlive it.
  Node* Root(const Node* pattern) {
    if (pattern->kind != NodeKind::kBlock) return Copy(pattern);
    Nodes statements;
    if (!CopyStatements(pattern->children, statements)) return nullptr;
    return ast_.Make(NodeKind::kBlock, statements);
  }

 private:
  Node* Copy(const Node* pattern) {
    switch (pattern->kind) {
      case NodeKind::kIdentifier:
        if (IsHole(pattern->name)) return Fill(pattern->name, {});
        break;
      case NodeKind::kString:
        return CopyString(pattern);
      case NodeKind::kCall:
        if (IsHoleWithArguments(pattern)) return FillWithArguments(pattern);
        break;
      case NodeKind::kExpression:
        return Copy(pattern->expression());
      case NodeKind::kDeclarator:
        return CopyDeclarator(pattern);
      case NodeKind::kBlock:
      case NodeKind::kCase:
        return CopyBlock(pattern);
      case NodeKind::kClass:
      case NodeKind::kClassDeclaration:
        return CopyClass(pattern);
      case NodeKind::kFunction:
      case NodeKind::kArrow:
      case NodeKind::kFunctionDeclaration:
        return CopyFunction(pattern);
      case NodeKind::kLabeled:
        return CopyLabeledLoop(pattern);
      default:
        if (lang::IsLoop(pattern->kind)) return CopyLoop(pattern, {});
    }
    return CopyParts(pattern);
  }

  // The node itself, with its name filled in and no children.
  Node* CopyHead(const Node* pattern) {
    Node* node = ast_.Make(pattern->kind);
    node->op = pattern->op;
    node->native = pattern->native;
    node->number = pattern->number;
    node->name = pattern->name;
    node->string = pattern->string;
    node->is_generator = pattern->is_generator;
    node->is_static = pattern->is_static;
    node->optional = pattern->optional;
    node->concise = pattern->concise;
    if (IsHole(pattern->name)) {
      const Node* name = Fill(pattern->name, {});
      if (name == nullptr) return nullptr;
      node->name = name->name;
    }
    return node;
  }

  Node* CopyParts(const Node* pattern) {
    Node* node = CopyHead(pattern);
    if (node == nullptr) return nullptr;
    node->children.reserve(pattern->children.size());
    for (const Node* part : pattern->children) {
      Node* child = Copy(part);
      if (child == nullptr) return nullptr;
      node->children.push_back(WrapForSlot(part, child));
    }
    return AssignsConstant(node) ? nullptr : node;
  }

  // An expression statement's copy is that of its expression, which may be a statement or not.
  Node* WrapForSlot(const Node* pattern, Node* copy) {
    const bool needs_statement =
        pattern->kind == NodeKind::kExpression && lang::IsExpression(copy->kind);
    return needs_statement ? ast_.Make(NodeKind::kExpression, {copy}) : copy;
  }

  bool AssignsConstant(const Node* node) {
    if (!scope_.has_constants || node->kind != NodeKind::kAssign) return false;
    const Variable* variable =
        node->target()->kind == NodeKind::kIdentifier ? scope_.Find(node->target()->name) : nullptr;
    return variable != nullptr && variable->is_constant;
  }

  // `"$name"` is the text of an identifier hole.
  Node* CopyString(const Node* pattern) {
    if (!pattern->string.starts_with(u'$')) return ast_.String(pattern->string);
    const std::string hole(pattern->string.begin(), pattern->string.end());
    const Node* name = Fill(ast_.arena().Copy(hole), {});
    return name == nullptr ? nullptr : ast_.String(name->name);
  }

  // `$consume(x)` passes x to a symbol, while `($function)(x)` is a real call.
  static bool IsHoleWithArguments(const Node* call) {
    const Node* callee = call->callee();
    return callee->kind == NodeKind::kIdentifier && IsHole(callee->name) && !callee->parenthesized;
  }

  Node* FillWithArguments(const Node* call) {
    Nodes arguments;
    for (const Node* pattern : call->arguments()) {
      arguments.push_back(Copy(pattern));
      if (arguments.back() == nullptr) return nullptr;
    }
    return Fill(call->callee()->name, arguments);
  }

  // Holes of one name that ends in a digit get one filling.
  Node* Fill(std::string_view hole, Builder::Arguments arguments) {
    for (const auto& [name, node] : bindings_) {
      if (name == hole) return ast_.Clone(node);
    }
    const std::string_view symbol = SymbolOf(hole);
    const std::optional<Type> declared = DeclaredType(hole);
    Node* node = declared ? ast_.Identifier(scope_.FreshName(InfoOf(*declared).prefix))
                          : builder_.Expand(symbol, arguments);
    if (node != nullptr && symbol.size() + 1 < hole.size()) {
      bindings_.emplace_back(hole, node);
    }
    return node;
  }

  // The variables that `copy` declares through the holes `$new_TYPE` of `pattern`.
  std::vector<Variable> GetDeclaredVariables(const Node* pattern, const Node* copy) {
    std::vector<std::string_view> holes;
    lang::ForEachBoundName(pattern, [&](const Node* name) { holes.push_back(name->name); });
    std::vector<Variable> variables;
    size_t index = 0;
    lang::ForEachBoundName(copy, [&](const Node* name) {
      if (const std::optional<Type> type = DeclaredType(holes[index++])) {
        variables.push_back(NewVariable(ast_.Identifier(name->name), *type));
      }
    });
    return variables;
  }

  Node* CopyDeclarator(const Node* pattern) {
    Node* node = CopyParts(pattern);
    if (node == nullptr) return nullptr;
    for (Variable& variable : GetDeclaredVariables(pattern, node)) {
      variable.unobserved = variable.unread = true;
      if (variable.type == Type::kValue)
        variable.growth = std::max(1, GrowthOf(node->value(), scope_));
      scope_.frame().locals.push_back(variable);
    }
    return node;
  }

  bool CopyStatements(std::span<Node* const> patterns, Nodes& statements) {
    for (const Node* pattern : patterns) {
      Node* statement = Copy(pattern);
      if (statement == nullptr) return false;
      builder_.Append(statement, statements);
    }
    return true;
  }

  // A block's variables are forgotten after it, where they may be undefined.
  Node* CopyBlock(const Node* pattern) {
    Frame& frame = scope_.frame();
    const size_t locals = frame.locals.size();
    const size_t recent = frame.recent.size();
    const bool is_case = pattern->kind == NodeKind::kCase;
    Nodes children;
    if (is_case) children.push_back(Copy(pattern->test()));
    if (is_case && children[0] == nullptr) return nullptr;
    if (!CopyStatements(pattern->statements(), children)) {
      return nullptr;
    }
    ObserveLocals(builder_, locals, children);
    frame.locals.resize(locals);
    frame.recent.resize(recent);
    return ast_.Make(pattern->kind, children);
  }

  Node* CopyLoop(const Node* pattern, std::string_view label) {
    Frame& frame = scope_.frame();
    if (frame.loop_depth >= kMostLoopDepth) return nullptr;
    const size_t locals = frame.locals.size();
    const size_t recent = frame.recent.size();
    frame.deepest_loop = std::max(frame.deepest_loop, ++frame.loop_depth);
    frame.loops.push_back(label);
    Node* node = pattern->kind == NodeKind::kForOf ? CopyForOf(pattern) : CopyParts(pattern);
    frame.loops.pop_back();
    --frame.loop_depth;
    frame.locals.resize(locals);
    frame.recent.resize(recent);
    return node;
  }

  // The iterable comes first: the loop's variables are in their dead zone there.
  Node* CopyForOf(const Node* pattern) {
    Node* object = Copy(pattern->object());
    Node* target = object == nullptr ? nullptr : Copy(pattern->target());
    Node* body = target == nullptr ? nullptr : Copy(pattern->body());
    if (body == nullptr) return nullptr;
    return ast_.Make(NodeKind::kForOf, {target, object, WrapForSlot(pattern->body(), body)});
  }

  // Initializers are strict code that anything may come to run, as a function's body is.
  Node* CopyClass(const Node* pattern) {
    scope_.frames.push_back(
        {.is_function = true, .strict = true, .may_call = false, .loop_depth = kMostLoopDepth - 1});
    Node* node = CopyParts(pattern);
    scope_.frames.pop_back();
    return node;
  }

  Node* CopyLabeledLoop(const Node* pattern) {
    const std::string_view label = scope_.FreshName("loop");
    Node* loop = CopyLoop(pattern->body(), label);
    if (loop == nullptr) return nullptr;
    return ast_.Named(NodeKind::kLabeled, label, {loop});
  }

  // Anything may come to call this function, from inside loops too. So it
  // calls nothing that exists already, and has at most one loop.
  Node* CopyFunction(const Node* pattern) {
    Node* node = CopyHead(pattern);
    if (node == nullptr) return nullptr;
    const bool inherits_strictness = scope_.frame().strict;
    Frame& frame = EnterFunction(builder_);
    // It may only wrap code that was made for the enclosing function.
    // Other than simple parameters allow no directive.
    const bool is_simple = lang::HasSimpleParameters(pattern);
    if (pattern->parameters()->children.empty() || !is_simple) frame.strict = inherits_strictness;
    frame.strict |= pattern->strict;
    frame.may_call = false;
    frame.loop_depth = kMostLoopDepth - 1;
    Node* parameters = CopyParts(pattern->parameters());
    Node* body = nullptr;
    if (parameters != nullptr) {
      frame.parameters = GetDeclaredVariables(pattern->parameters(), parameters);
      frame.variadic = is_simple && pattern->kind != NodeKind::kArrow &&
                       !frame.parameters.empty() &&
                       frame.parameters.size() == parameters->children.size();
      body = CopyBlock(pattern->body());
    }
    node->strict = LeaveFunction(builder_);
    if (body == nullptr) return nullptr;
    node->children = {parameters, body};
    return node;
  }

  Builder& builder_;
  lang::Ast& ast_;
  Scope& scope_;
  std::vector<std::pair<std::string_view, const Node*>> bindings_;
};

}  // namespace

Node* Instantiate(Builder& builder, const Node* pattern, Builder::Arguments arguments) {
  return Instantiation(builder, arguments).Root(pattern);
}

}  // namespace crankcase::fuzz
