#include "fuzz/generate/variables.h"

#include <algorithm>
#include <vector>

namespace crankcase::fuzz {
namespace {

using lang::Node;

constexpr size_t kMostParameters = 6;

bool HoldsResults(Type type) { return type == Type::kLog || type == Type::kTrace; }

bool IsGlobal(const Scope& scope, const Variable* variable) {
  return variable >= scope.globals.data() && variable < scope.globals.data() + scope.globals.size();
}

int CountGlobals(const Scope& scope, Type type) {
  return std::ranges::count(scope.globals, type, &Variable::type);
}

std::string_view GlobalName(Scope& scope, Type type) {
  if (type == Type::kValue) return scope.FreshName("g");
  if (type != Type::kImplicit) {
    return scope.FreshName(InfoOf(type).prefix, InfoOf(type).most_globals == 1);
  }
  // Named as a property, it is also what heirs of the global object inherit.
  return scope.FreshName(scope.properties.front(), /*unique=*/true);
}

// The enclosing function that can take one more parameter of `type`, if any.
Frame* OpenFrame(Scope& scope, Type type) {
  for (Frame& frame : scope.frames) {
    if (frame.open && InfoOf(type).parameter && frame.parameters.size() < kMostParameters) {
      return &frame;
    }
  }
  return nullptr;
}

Variable& AddParameter(Builder& builder, Frame& frame, Type type) {
  const std::string_view name = builder.scope().FreshName(InfoOf(type).prefix);
  return frame.parameters.emplace_back(NewVariable(builder.ast().Identifier(name), type));
}

// Makes a parameter or a global if there is room, and says whether it did.
bool Create(Builder& builder, Type type, bool needed) {
  Scope& scope = builder.scope();
  const int global_percent = builder.swarm().Has(Feature::kGlobals) ? 35 : 6;
  const bool room = CountGlobals(scope, type) < InfoOf(type).most_globals;
  const bool wants_global = room && builder.random().Percent(global_percent);
  Frame* frame = OpenFrame(scope, type);
  if (frame != nullptr && !wants_global) {
    AddParameter(builder, *frame, type);
    return true;
  }
  const bool only_global = !InfoOf(type).parameter || !scope.frame().is_function;
  return (needed || wants_global || (room && only_global)) && FreshGlobal(builder, type) != nullptr;
}

// Locals and parameters are what the optimizer reasons about, so they come
// first, and the latest most often, which makes chains of dependent values.
Variable* Choose(Builder& builder, std::vector<Variable*> candidates) {
  if (candidates.empty()) return nullptr;
  Random& random = builder.random();
  if (random.Percent(55)) return random.Pick(candidates);
  return candidates[random.Recent(candidates.size())];
}

std::vector<Variable*> Candidates(Scope& scope, Type type, bool assignable) {
  std::vector<Variable*> found = scope.Visible(type);
  std::erase_if(found,
                [&](const Variable* variable) { return assignable && !variable->assignable; });
  return found;
}

Variable* ChooseOrCreate(Builder& builder, Type type, bool assignable) {
  std::vector<Variable*> old = Candidates(builder.scope(), type, assignable);
  const int count = static_cast<int>(old.size());
  const int percent = (type == Type::kValue ? 45 : 30) / std::max(1, count);
  if (old.empty() || (type != Type::kBits && builder.random().Percent(percent))) {
    const bool created = Create(builder, type, old.empty());
    old = Candidates(builder.scope(), type, assignable);
    const auto unused = std::ranges::find(old, false, &Variable::used);
    if (created && unused != old.end()) return *unused;
  }
  // Overwriting a value that nothing has read wastes the code that made it.
  if (assignable && !std::ranges::all_of(old, &Variable::unread) && builder.random().Percent(75)) {
    std::erase_if(old, [](const Variable* variable) { return variable->unread; });
  }
  return Choose(builder, std::move(old));
}

Node* Read(Builder& builder, Variable* variable) {
  if (variable == nullptr) return nullptr;
  variable->used = true;
  variable->unread = false;
  variable->unobserved = variable->assigned;
  return builder.ast().Clone(variable->path);
}

}  // namespace

Variable NewVariable(const Node* path, Type type) {
  return {.path = path,
          .type = type,
          .assignable = InfoOf(type).assignable,
          .growth = type == Type::kIndex || type == Type::kCounter ? 0 : 1};
}

Node* OldVariable(Builder& builder, Type type) {
  return Read(builder, Choose(builder, builder.scope().Visible(type)));
}

Node* AnyVariable(Builder& builder, Type type) {
  return Read(builder, ChooseOrCreate(builder, type, /*assignable=*/false));
}

Node* AnotherVariable(Builder& builder, Type type) {
  Frame* frame = OpenFrame(builder.scope(), type);
  if (frame == nullptr || std::ranges::count(frame->parameters, type, &Variable::type) > 1) {
    return AnyVariable(builder, type);
  }
  return Read(builder, &AddParameter(builder, *frame, type));
}

Node* AssignableVariable(Builder& builder, Type type) {
  Variable* variable = ChooseOrCreate(builder, type, /*assignable=*/true);
  if (variable == nullptr) return nullptr;
  Node* path = Read(builder, variable);
  variable->assigned = variable->unobserved = variable->unread = true;
  return path;
}

Node* GlobalVariable(Builder& builder, Type type) {
  std::vector<Variable*> old = builder.scope().Visible(type);
  std::erase_if(old,
                [&](const Variable* variable) { return !IsGlobal(builder.scope(), variable); });
  if (old.empty()) return FreshGlobal(builder, type);
  return Read(builder, Choose(builder, std::move(old)));
}

Node* FreshGlobal(Builder& builder, Type type) {
  lang::Ast& ast = builder.ast();
  Node* name = ast.Identifier(GlobalName(builder.scope(), type));
  Node* definition = builder.AtTopLevel([&] { return builder.ExpandFor("define", type, {name}); });
  if (definition == nullptr) return nullptr;
  builder.Append(definition, HoldsResults(type) ? builder.outputs() : builder.prelude());
  builder.scope().globals.push_back(NewVariable(name, type));
  return ast.Clone(name);
}

Node* FixedGlobal(Builder& builder, Type type) {
  Node* name = FreshGlobal(builder, type);
  if (name != nullptr) builder.scope().globals.back().assignable = false;
  return name;
}

}  // namespace crankcase::fuzz
