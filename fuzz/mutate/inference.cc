#include "fuzz/mutate/inference.h"

#include <algorithm>
#include <array>
#include <utility>

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;
using lang::Operator;

constexpr int kMostPasses = 8;

constexpr auto kReflectiveLibrary =
    std::to_array<std::string_view>({"Object", "Array", "ArrayBuffer", "globalThis", "arguments",
                                     "Math", "Reflect", "Symbol", "JSON"});

// What the library's constructors give, other than typed arrays of numbers.
constexpr auto kConstructedTypes = std::to_array<std::pair<std::string_view, Type>>({
    {"Array", Type::kArray},
    {"ArrayBuffer", Type::kHolder},
    {"BigInt64Array", Type::kWords},
    {"BigUint64Array", Type::kWords},
    {"Boolean", Type::kValue},
    {"DataView", Type::kDataView},
    {"Map", Type::kMap},
    {"Number", Type::kValue},
    {"Promise", Type::kHolder},
    {"Proxy", Type::kHolder},
    {"RegExp", Type::kHolder},
    {"Set", Type::kMembers},
    {"String", Type::kString},
    {"WeakMap", Type::kWeakMap},
    {"WeakSet", Type::kHolder},
});

Inferred Join(Inferred left, Inferred right) {
  if (!left || left == right) return right;
  if (!right) return left;
  const auto is_scalar = [](Type type) { return IsValue(type) || type == Type::kString; };
  return is_scalar(*left) && is_scalar(*right) ? Type::kValue : Type::kHolder;
}

Type TypeOfLiteral(const Node* object) {
  const auto converts = [](const Node* member) {
    if (member->kind == NodeKind::kSpread) return false;
    const Node* key = member->key();
    return key->string == u"valueOf" || key->string == u"toString" ||
           (key->kind == NodeKind::kComputedKey && key->expression()->name == "toPrimitive");
  };
  return std::ranges::any_of(object->members(), converts) ? Type::kHook : Type::kObject;
}

// Whether any values will do as arguments of a call without a receiver, and the result is a value.
bool IsSafeToCall(const Node* function) {
  bool is_safe = !function->is_async && !function->is_generator;
  lang::Walk(function->parameters(),
             [&](const Node* node) { return is_safe &= !lang::IsPattern(node->kind); });
  if (function->kind == NodeKind::kArrow) return is_safe;
  lang::Walk(function->body(), [&](const Node* node) {
    is_safe &= node->kind != NodeKind::kThis;
    return node->kind == NodeKind::kArrow || !lang::IsFunction(node->kind);
  });
  return is_safe;
}

Type TypeOfConstruction(std::string_view constructor) {
  for (const auto& [name, type] : kConstructedTypes) {
    if (name == constructor) return type;
  }
  return constructor.ends_with("Array") ? Type::kTyped : Type::kObject;
}

Type TypeOfCall(const Node* callee) {
  // `BigInt` for both `BigInt(x)` and `BigInt.asIntN(n, x)`.
  const std::string_view owner =
      callee->kind == NodeKind::kMember ? callee->object()->name : callee->name;
  if (owner == "BigInt") return Type::kBigint;
  if (owner == "Symbol") return Type::kSymbol;
  if (callee->name == "Array") return Type::kArray;
  if (callee->name == "create") return Type::kObject;
  if (callee->name == "bind") return Type::kFunction;
  return owner == "Object" ? Type::kHolder : Type::kValue;
}

}  // namespace

Inference::Inference(Node* program) : resolution_(program) {
  for (const lang::ResolvedVariable& variable : resolution_.variables()) {
    bindings_.push_back({.variable = &variable});
  }
  // Only what has children uses a variable, or passes a value on.
  std::vector<const Node*> nodes;
  lang::Walk(program, [&](const Node* node) {
    if (!node->children.empty()) nodes.push_back(node);
    if (lang::IsFunction(node->kind) && !IsSafeToCall(node)) unsafe_functions_.insert(node);
    return true;
  });
  for (const Node* node : nodes) NoteUses(node);
  changed_ = true;
  for (int pass = 0; changed_ && pass < kMostPasses; ++pass) {
    changed_ = false;
    for (const Node* node : nodes) Propagate(node);
  }
}

void Inference::NoteUses(const Node* node) {
  const auto set = [&](const Node* name, bool Binding::* flag) {
    if (Binding* binding = Find(name)) binding->*flag = true;
  };
  // Sets the flag on the variables of `root` that no mask or remainder limits.
  const auto set_within = [&](const Node* root, bool Binding::* flag) {
    lang::Walk(root, [&](const Node* part) {
      set(part, flag);
      return part->op != Operator::kBitAnd && part->op != Operator::kMod &&
             part->kind != NodeKind::kMember && part->kind != NodeKind::kIndex;
    });
  };
  switch (node->kind) {
    case NodeKind::kIndex:
      set_within(node->key(), &Binding::is_key);
      [[fallthrough]];
    case NodeKind::kMember:
    case NodeKind::kPrivateMember:
    case NodeKind::kPrivateIn:
      return set(node->object(), &Binding::dereferenced);
    case NodeKind::kForOf:
      return set(node->object(), &Binding::iterated);
    case NodeKind::kCall:
    case NodeKind::kNew:
    case NodeKind::kTaggedTemplate:
      return set(node->callee(), &Binding::dereferenced);
    case NodeKind::kSpread:
    case NodeKind::kYieldAll:
      return set(node->value(), &Binding::iterated);
    case NodeKind::kDeclarator:
      if (lang::IsPattern(node->target()->kind)) set(node->value(), &Binding::dereferenced);
      return;
    case NodeKind::kAssign:
    case NodeKind::kPrefix:
    case NodeKind::kPostfix:
      return lang::ForEachBoundName(node->target(),
                                    [&](const Node* name) { set(name, &Binding::assigned); });
    case NodeKind::kWhile:
    case NodeKind::kFor:
    case NodeKind::kDoWhile:
      return set_within(node->test(), &Binding::bounds_loop);
    case NodeKind::kNative:
      if (node->native == lang::Native::kOptimizeFunctionOnNextCall) {
        set(node->arguments().front(), &Binding::optimized);
      }
      return;
    default:
      return;
  }
}

void Inference::Propagate(const Node* node) {
  switch (node->kind) {
    case NodeKind::kFunctionDeclaration:
    case NodeKind::kClassDeclaration:
      return Flow(node, node);
    case NodeKind::kDeclarator:
    case NodeKind::kDefault:
    case NodeKind::kAssign:
      if (!lang::IsArithmetic(node->op)) Flow(node->value(), node->target());
      return;
    case NodeKind::kRest:
      return AddType(Type::kHolder, node->target());
    case NodeKind::kCall:
    case NodeKind::kNew: {
      const auto parameters = ParametersOf(node);
      const auto arguments = node->arguments();
      for (size_t i = 0; i < std::min(parameters.size(), arguments.size()); ++i) {
        if (arguments[i]->kind == NodeKind::kSpread) break;
        const bool has_default = parameters[i]->kind == NodeKind::kDefault;
        Flow(arguments[i], has_default ? parameters[i]->target() : parameters[i]);
      }
      return;
    }
    default:
      return;
  }
}

void Inference::AddType(Type type, const Node* to) {
  if (Binding* binding = Find(to)) binding->type = Join(binding->type, type);
}

void Inference::Flow(const Node* from, const Node* to) {
  Binding* binding = Find(to);
  if (binding == nullptr) return;
  const Inferred type = Join(binding->type, Infer(from));
  const Inferred element = Join(binding->element, InferElement(from));
  changed_ |= type != binding->type || element != binding->element;
  binding->type = type;
  binding->element = element;
  if (lang::IsFunction(from->kind)) binding->function = from;
  // What is passed for an index or a bound is one too.
  if (Binding* source = Find(from)) {
    changed_ |= binding->is_key && !source->is_key;
    source->is_key |= binding->is_key;
    source->bounds_loop |= binding->bounds_loop;
  }
}

Binding* Inference::Find(const Node* node) {
  const lang::ResolvedVariable* variable = resolution_.Find(node);
  return variable == nullptr ? nullptr : &bindings_[variable->index];
}

const Binding* Inference::BindingOf(const Node* node) const {
  const lang::ResolvedVariable* variable = node->name.empty() ? nullptr : resolution_.Find(node);
  return variable == nullptr ? nullptr : &bindings_[variable->index];
}

Inferred Inference::Infer(const Node* expression) const {
  switch (expression->kind) {
    case NodeKind::kEmpty:
      return std::nullopt;
    case NodeKind::kString:
    case NodeKind::kTemplate:
      return Type::kString;
    case NodeKind::kBigInt:
      return Type::kBigint;
    case NodeKind::kUnary:
    case NodeKind::kBinary:
      return InferOperation(expression);
    case NodeKind::kOptionalChain:
      return Infer(expression->expression());
    case NodeKind::kThis:
    case NodeKind::kRegExp:
    case NodeKind::kNewTarget:
    case NodeKind::kClass:
    case NodeKind::kClassDeclaration:
    case NodeKind::kSuperCall:
    case NodeKind::kImport:
      return Type::kHolder;
    case NodeKind::kIdentifier:
      if (std::ranges::contains(kReflectiveLibrary, expression->name)) {
        return Type::kHolder;
      }
      return BindingOf(expression)->type;
    case NodeKind::kArray:
      return Type::kArray;
    case NodeKind::kObject:
      return TypeOfLiteral(expression);
    case NodeKind::kFunction:
    case NodeKind::kArrow:
    case NodeKind::kFunctionDeclaration:
      if (expression->is_generator && !expression->is_async) return Type::kGenerator;
      return unsafe_functions_.contains(expression) ? Type::kHolder : Type::kFunction;
    case NodeKind::kMember:
      if (expression->name == "prototype" || expression->object()->name == "Symbol")
        return Type::kHolder;
      return expression->object()->name == "Math" ? Type::kFunction : Type::kValue;
    case NodeKind::kIndex:
      if (!Infer(expression->object())) return std::nullopt;
      return InferElement(expression->object()).value_or(Type::kValue);
    case NodeKind::kCall:
      if (const Binding* callee = BindingOf(expression->callee());
          callee != nullptr && callee->function != nullptr &&
          (callee->function->is_generator || callee->function->is_async)) {
        return Type::kHolder;
      }
      return TypeOfCall(expression->callee());
    case NodeKind::kNew:
      return TypeOfConstruction(expression->callee()->name);
    case NodeKind::kConditional:
      return Join(Infer(expression->consequent()), Infer(expression->alternate()));
    case NodeKind::kAssign:
      return expression->op == Operator::kNone ? Infer(expression->value()) : Type::kValue;
    case NodeKind::kSequence:
      return Infer(expression->elements().back());
    default:
      return Type::kValue;
  }
}

// Arithmetic on BigInts gives a BigInt. The last operand alone is asked, so a chain takes no
// recursion.
Inferred Inference::InferOperation(const Node* operation) const {
  const bool keeps_bigint = lang::IsArithmetic(operation->op) ||
                            operation->op == Operator::kNegate ||
                            operation->op == Operator::kBitNot;
  return keeps_bigint && Infer(operation->children.back()) == Type::kBigint ? Type::kBigint
                                                                            : Type::kValue;
}

Inferred Inference::InferElement(const Node* array) const {
  if (array->kind == NodeKind::kIdentifier) return BindingOf(array)->element;
  Inferred element;
  if (array->kind == NodeKind::kArray) {
    for (const Node* item : array->elements()) element = Join(element, Infer(item));
  }
  return element;
}

Type Inference::TypeOfVariable(const Node* node) const {
  const Binding* binding = BindingOf(node);
  if (binding == nullptr) return Type::kHolder;
  if (binding->optimized) return Type::kTarget;
  const Type type = binding->type.value_or(Type::kValue);
  if (type == Type::kArray && binding->element == Type::kArray) {
    return Type::kHolder;
  }
  // A loop over an array that its body extends would not end.
  if (binding->iterated && !binding->dereferenced)
    return type == Type::kArray ? Type::kIterable : Type::kHolder;
  if (type != Type::kValue) return type;
  // Whatever it holds, its uses need more than a value.
  if (binding->dereferenced) return Type::kHolder;
  if (binding->bounds_loop) return Type::kCounter;
  return binding->is_key ? Type::kIndex : Type::kValue;
}

Type Inference::TypeOf(const Node* expression) const {
  if (expression->kind == NodeKind::kIdentifier) {
    return TypeOfVariable(expression);
  }
  return Infer(expression).value_or(Type::kValue);
}

std::span<Node* const> Inference::ParametersOf(const Node* call) const {
  const Binding* callee = BindingOf(call->callee());
  if (callee == nullptr || callee->function == nullptr) return {};
  return callee->function->parameters()->elements();
}

}  // namespace crankcase::fuzz
