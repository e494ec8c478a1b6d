#include "fuzz/generate/scope.h"

#include "fuzz/generate/grammar.h"

namespace crankcase::fuzz {
namespace {

template <typename Visit>
void ForEachVisible(Scope& scope, Visit visit) {
  for (Variable& variable : scope.globals) visit(variable);
  for (Frame& frame : scope.frames) {
    for (Variable& variable : frame.parameters) visit(variable);
    for (Variable& variable : frame.locals) {
      const lang::Node* root = variable.path;
      while (root->HasSlot(lang::Slot::kObject)) root = root->object();
      const bool is_receiver = root->kind == lang::NodeKind::kThis;
      if (!is_receiver || &frame == &scope.frame()) visit(variable);
    }
  }
}

}  // namespace

uint8_t Scope::Situations() const {
  const Frame& here = frames.back();
  return (here.is_function ? kInFunction : kAtTopLevel) | (here.strict ? 0 : kInSloppyCode) |
         (here.may_call ? kMayCall : 0) | (here.variadic ? kVariadic : 0) |
         (here.loops.empty() ? 0 : kInLoop);
}

std::vector<Variable*> Scope::Visible(Type type) {
  std::vector<Variable*> found;
  ForEachVisible(*this, [&](Variable& variable) {
    if (variable.type == type) found.push_back(&variable);
  });
  return found;
}

Variable* Scope::Find(std::string_view name) {
  Variable* found = nullptr;
  ForEachVisible(*this, [&](Variable& variable) {
    if (variable.path->kind == lang::NodeKind::kIdentifier && variable.path->name == name) {
      found = &variable;
    }
  });
  return found;
}

std::string_view Scope::FreshName(std::string_view prefix, bool unique) {
  std::string name(prefix);
  if (!unique) name += '0';
  // Past this number the search skips ahead, or it would be quadratic in the names of one prefix.
  constexpr size_t kMaxConsecutiveNumber = 64;
  for (size_t number = 1; taken_names.contains(name); ++number) {
    if (number == kMaxConsecutiveNumber) number = taken_names.size();
    name.resize(prefix.size());
    name += std::to_string(number);
  }
  return *taken_names.insert(name).first;
}

}  // namespace crankcase::fuzz
