#include "fuzz/generate/observe.h"

#include <span>
#include <vector>

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

// A variable that was read may still have lost its interesting part there.
constexpr int kObserveAgainPercent = 25;

// An expression for each variable from `first` on that is to be observed.
Nodes TakeUnobserved(Builder& builder, std::vector<Variable>& variables, size_t first,
                     int again_percent) {
  Nodes values;
  // Expanding may add parameters, so neither iterators nor references last.
  for (size_t i = first; i < variables.size(); ++i) {
    const Variable variable = variables[i];
    if (!variable.unobserved && !builder.random().Percent(again_percent)) {
      continue;
    }
    Node* value = builder.ExpandFor("observe", variable.type, {builder.ast().Clone(variable.path)});
    if (value != nullptr) values.push_back(value);
    variables[i].unobserved = variables[i].assigned = false;
  }
  return values;
}

bool LeavesBlock(const Node* statement) {
  return statement->kind >= NodeKind::kContinue && statement->kind <= NodeKind::kThrow;
}

Node* Combine(Builder& builder, std::span<Node* const> values) {
  Node* result = values.front();
  for (Node* value : values.subspan(1)) {
    Node* both = builder.Expand("combine", {result, value});
    if (both != nullptr) result = both;
  }
  return result;
}

}  // namespace

void ObserveLocals(Builder& builder, size_t first, Nodes& statements) {
  Nodes uses;
  std::vector<Variable>& locals = builder.scope().frame().locals;
  const Nodes values = TakeUnobserved(builder, locals, first, 0);
  // The uses must not assign to the variables that are about to be forgotten.
  for (Variable& variable : std::span(locals).subspan(first)) variable.assignable = false;
  for (Node* value : values) {
    builder.Append(builder.Expand("consume", {value}), uses);
  }
  locals.resize(first);
  const bool leaves = !statements.empty() && LeavesBlock(statements.back());
  statements.insert(statements.end() - (leaves ? 1 : 0), uses.begin(), uses.end());
}

Node* ReturnResult(Builder& builder, bool exact) {
  Frame& frame = builder.scope().frame();
  Nodes values = TakeUnobserved(builder, frame.parameters, 0, 0);
  for (Node* value : TakeUnobserved(builder, frame.locals, 0, kObserveAgainPercent)) {
    values.push_back(value);
  }
  if (values.empty() || builder.random().Percent(30)) {
    values.push_back(builder.Expand("value"));
  }
  const bool apart = exact && values.size() > 1 && builder.random().Percent(85);
  Node* result = apart ? builder.ast().Make(NodeKind::kArray, values) : Combine(builder, values);
  return builder.ast().Make(NodeKind::kReturn, {result});
}

}  // namespace crankcase::fuzz
