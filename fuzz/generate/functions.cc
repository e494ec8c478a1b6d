#include "fuzz/generate/functions.h"

#include <algorithm>
#include <vector>

#include "fuzz/generate/instantiate.h"
#include "fuzz/generate/observe.h"
#include "fuzz/generate/variables.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

constexpr int kHelpersPerTarget = 3;
// Calls in the arguments of calls to helpers that call helpers would multiply without bound.
constexpr int kMostCalls = 12;

Nodes Body(Builder& builder, std::string_view symbol, int statement_count, bool exact_result) {
  Nodes body;
  for (int i = 0; i < statement_count; ++i) {
    builder.Append(builder.Expand(symbol), body);
  }
  body.push_back(ReturnResult(builder, exact_result));
  return body;
}

// Adds a helper whose loops fit inside `loop_depth` others.
void DefineHelper(Builder& builder, int loop_depth) {
  Scope& scope = builder.scope();
  --scope.helpers_left;
  builder.AtTopLevel([&]() -> Node* {
    Frame& frame = EnterFunction(builder);
    frame.open = true;
    frame.deepest_loop = frame.loop_depth = loop_depth;
    const Nodes body = Body(builder, "helper_statement", builder.random().Between(0, 2), false);
    const int own_loops = frame.deepest_loop - loop_depth;
    const int calls = frame.calls;
    Callable helper = DeclareFunction(builder, scope.FreshName("helper"), body);
    helper.loop_depth = own_loops;
    helper.calls = calls;
    builder.Append(builder.Expand("helper_policy", {builder.ast().Identifier(helper.name)}),
                   builder.prelude());
    scope.helpers.push_back(helper);
    return nullptr;
  });
}

std::vector<Callable> HelpersThatFit(Scope& scope) {
  std::vector<Callable> fit = scope.helpers;
  std::erase_if(fit, [&](const Callable& helper) {
    return helper.loop_depth + scope.frame().loop_depth > kMostLoopDepth;
  });
  return fit;
}

}  // namespace

Frame& EnterFunction(Builder& builder) {
  Scope& scope = builder.scope();
  const bool strict = scope.frame().strict ||
                      (builder.swarm().Has(Feature::kStrictMode) && builder.random().Percent(60));
  return scope.frames.emplace_back(Frame{.is_function = true, .strict = strict});
}

bool LeaveFunction(Builder& builder) {
  Scope& scope = builder.scope();
  const bool strict = scope.frame().strict;
  scope.frames.pop_back();
  return strict && !scope.frame().strict;
}

Callable DeclareFunction(Builder& builder, std::string_view name, const Nodes& body) {
  lang::Ast& ast = builder.ast();
  Callable callable = {.name = name};
  Node* parameters = ast.Make(NodeKind::kParameters);
  for (const Variable& parameter : builder.scope().frame().parameters) {
    callable.parameters.push_back(parameter.type);
    parameters->children.push_back(ast.Clone(parameter.path));
  }
  Node* function = ast.Named(NodeKind::kFunctionDeclaration, name,
                             {parameters, ast.Make(NodeKind::kBlock, body)});
  function->strict = LeaveFunction(builder);
  builder.prelude().push_back(function);
  return callable;
}

Callable DefineTarget(Builder& builder, int statement_count) {
  Scope& scope = builder.scope();
  const auto fresh = [&](Type type) {
    const std::string_view name = scope.FreshName(InfoOf(type).prefix);
    return NewVariable(builder.ast().Identifier(name), type);
  };
  const Variable target = fresh(Type::kTarget);
  scope.globals.push_back(target);
  scope.helpers_left = kHelpersPerTarget;
  Frame& frame = EnterFunction(builder);
  frame.variadic = builder.swarm().Has(Feature::kArguments) && builder.random().Percent(40);
  frame.open = !frame.variadic;
  if (frame.variadic) {
    frame.parameters = {fresh(Type::kValue), fresh(Type::kValue)};
  }
  const Nodes body = Body(builder, "statement", statement_count, true);
  return DeclareFunction(builder, target.path->name, body);
}

Node* CallHelper(Builder& builder) {
  Scope& scope = builder.scope();
  Frame& frame = scope.frame();
  if (frame.is_function && frame.calls >= kMostCalls) return nullptr;
  std::vector<Callable> fit = HelpersThatFit(scope);
  if (frame.is_function && scope.helpers_left > 0 &&
      (fit.empty() || builder.random().Percent(25))) {
    DefineHelper(builder, frame.loop_depth);
    fit = HelpersThatFit(scope);
  }
  if (fit.empty()) return nullptr;
  const Callable& helper = fit[builder.random().Recent(fit.size())];
  frame.deepest_loop = std::max(frame.deepest_loop, frame.loop_depth + helper.loop_depth);
  frame.calls += 1 + helper.calls;
  Nodes parts = {builder.ast().Identifier(helper.name)};
  for (const Type type : helper.parameters) {
    parts.push_back(builder.ExpandFor("argument", type));
    if (parts.back() == nullptr) return nullptr;
  }
  return builder.ast().Make(NodeKind::kCall, parts);
}

}  // namespace crankcase::fuzz
