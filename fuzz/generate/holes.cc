#include "fuzz/generate/holes.h"

#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "fuzz/generate/functions.h"
#include "fuzz/generate/growth.h"
#include "fuzz/generate/observe.h"
#include "fuzz/generate/shapes.h"
#include "fuzz/generate/variables.h"
#include "fuzz/generate/variation.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;
using Arguments = Builder::Arguments;

// `$known_TYPE(path)`: for the rest of the block, `path` is a variable.
Node* DeclarePath(Builder& builder, Type type, const Node* path) {
  Variable variable = NewVariable(path, type);
  variable.unobserved = lang::IsPropertyReference(path->kind);
  variable.assignable &= variable.unobserved;
  builder.scope().frame().locals.push_back(variable);
  return builder.ast().Empty();
}

// `$remember_SYMBOL(expression)`: the expression, noted for `$again_SYMBOL`.
Node* Remember(Builder& builder, std::string_view symbol, Node* expression) {
  if (!expression->children.empty() || symbol == "place") {
    builder.scope().frame().recent.push_back({symbol, expression});
  }
  return expression;
}

Node* Again(Builder& builder, std::string_view symbol) {
  std::vector<const Node*> nodes;
  for (const Memory& memory : builder.scope().frame().recent) {
    if (memory.symbol == symbol) nodes.push_back(memory.node);
  }
  if (nodes.empty()) return nullptr;
  return builder.ast().Clone(nodes[builder.random().Recent(nodes.size())]);
}

double NumberOf(const Node* literal) {
  return literal->kind == NodeKind::kUnary ? -literal->operand()->number : literal->number;
}

// `$between(low, high)`: an integer.
Node* Between(Builder& builder, Arguments arguments) {
  const auto low = static_cast<int64_t>(NumberOf(arguments[0]));
  const auto high = static_cast<int64_t>(NumberOf(arguments[1]));
  const auto step = static_cast<int64_t>(builder.random().Below(high - low + 1));
  return builder.ast().Number(static_cast<double>(low + step));
}

// `$power(low, high, offset)`: a power of two, plus the offset.
Node* Power(Builder& builder, Arguments arguments) {
  const int exponent = static_cast<int>(Between(builder, arguments)->number);
  return builder.ast().Number(std::ldexp(1, exponent) + NumberOf(arguments[2]));
}

// `$repeat(low, high, symbol, it...)`: that many statements of the symbol.
Node* Repeat(Builder& builder, Arguments arguments) {
  Nodes statements;
  const int count = static_cast<int>(Between(builder, arguments)->number);
  for (int i = 0; i < count; ++i) {
    builder.Append(builder.Expand(arguments[2]->name, arguments.subspan(3)), statements);
  }
  return builder.ast().Make(NodeKind::kBlock, statements);
}

// `$list(low, high, symbol)`: an array literal of that many elements.
Node* List(Builder& builder, Arguments arguments) {
  Nodes elements(static_cast<size_t>(Between(builder, arguments)->number));
  for (Node*& element : elements) {
    element = builder.Expand(arguments[2]->name);
    if (element == nullptr) return nullptr;
  }
  return builder.ast().Make(NodeKind::kArray, elements);
}

// `$holey(array)`: the literal with up to three of its elements left out.
Node* Holey(Builder& builder, Arguments arguments) {
  auto& elements = arguments[0]->children;
  if (elements.empty()) return nullptr;
  for (int left = builder.random().Between(1, 3); left > 0; --left) {
    elements[builder.random().Below(elements.size())] = builder.ast().Empty();
  }
  return arguments[0];
}

// `$jump`: a break or continue of one of the loops around it.
Node* Jump(Builder& builder, Arguments) {
  const std::vector<std::string_view>& loops = builder.scope().frame().loops;
  if (loops.empty()) return nullptr;
  const bool leaves = builder.random().Percent(50);
  return builder.ast().Named(leaves ? NodeKind::kBreak : NodeKind::kContinue,
                             builder.random().Pick(loops));
}

// `$guarded(statement)`: it cannot end the program by throwing.
Node* Guarded(Builder& builder, Arguments arguments) {
  return builder.swarm().MayThrow() ? builder.Expand("caught", arguments) : arguments[0];
}

using Filler = Node* (*)(Builder&, Arguments);
constexpr std::pair<std::string_view, Filler> kFillers[] = {
    {"between", Between},
    {"power", Power},
    {"repeat", Repeat},
    {"list", List},
    {"holey", Holey},
    {"jump", Jump},
    {"guarded", Guarded},
    {"name",
     [](Builder& builder, Arguments) {
       return builder.ast().Identifier(builder.random().Pick(builder.scope().properties));
     }},
    {"like", [](Builder& builder, Arguments it) { return Vary(builder, it[0]); }},
    {"storable", [](Builder& builder, Arguments it) { return LimitGrowth(builder, it[0], 1); }},
    {"addable", [](Builder& builder, Arguments it) { return LimitGrowth(builder, it[0], 0); }},
    {"literal", [](Builder& builder, Arguments) { return ShapeLiteral(builder); }},
    {"fill", [](Builder& builder, Arguments it) { return ShapeAssignments(builder, it[0]); }},
    {"call", [](Builder& builder, Arguments) { return CallHelper(builder); }},
    {"return", [](Builder& builder, Arguments) { return ReturnResult(builder, false); }},
};

using Chooser = Node* (*)(Builder&, Type);
constexpr std::pair<std::string_view, Chooser> kChoosers[] = {
    {"var", AnyVariable},       {"old", OldVariable},   {"set", AssignableVariable},
    {"global", GlobalVariable}, {"fresh", FreshGlobal}, {"another", AnotherVariable},
    {"fixed", FixedGlobal},
};

}  // namespace

Node* FillHole(Builder& builder, std::string_view name, Arguments arguments) {
  const size_t split = name.find('_');
  if (split == std::string_view::npos) {
    for (const auto& [known, fill] : kFillers) {
      if (name == known) return fill(builder, arguments);
    }
  }
  const std::string_view verb = name.substr(0, split);
  const std::string_view subject = name.substr(split + 1);
  if (verb == "remember") return Remember(builder, subject, arguments[0]);
  if (verb == "again") return Again(builder, subject);
  if (const std::optional<Type> type = TypeNamed(subject)) {
    if (verb == "known") return DeclarePath(builder, *type, arguments[0]);
    for (const auto& [known, choose] : kChoosers) {
      if (verb == known) return choose(builder, *type);
    }
  }
  GrammarError("unknown hole", name);
}

}  // namespace crankcase::fuzz
