#include "fuzz/mutate/outline.h"

#include <algorithm>
#include <vector>

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;
using lang::Operator;
using lang::Slot;

// The function of a last statement `(function () {...})()`, with or without a
// `var` that keeps its result.
const Node* Wrapper(const Node* program) {
  if (program->children.empty()) return nullptr;
  const Node* node = program->children.back();
  if (lang::IsVariableDeclaration(node->kind)) {
    node = node->declarators().front()->value();
  } else if (node->kind == NodeKind::kExpression) {
    node = node->expression();
  }
  const bool wraps = node->kind == NodeKind::kCall && lang::IsFunction(node->callee()->kind);
  return wraps ? node->callee() : nullptr;
}

bool IsDelicate(const Site& site) {
  const NodeKind parent = site.parent->node->kind;
  if (parent == NodeKind::kIndex) return site.IsIn(Slot::kKey);
  return parent == NodeKind::kNative || (lang::IsLoop(parent) && !site.IsIn(Slot::kBody));
}

}  // namespace

bool Site::IsIn(Slot slot) const {
  return parent != nullptr && parent->node->HasSlot(slot) &&
         parent->node->GetSlotIndex(slot) == std::min(index, parent->node->GetListStart());
}

bool Site::IsListed() const { return IsIn(Slot::kStatements); }

const Site& Site::Statement() const { return IsListed() ? *this : parent->Statement(); }

Outline::Outline(Node* program) : types_(program), home_(program) {
  AssignRoles(program);
  AddChildren(sites_.emplace_back(Site{.node = program}));
}

Role Outline::RoleOf(const Node* function) const {
  const auto found = roles_.find(function);
  return found == roles_.end() ? Role::kCallee : found->second;
}

void Outline::AssignRoles(Node* program) {
  if (const Node* wrapper = Wrapper(program)) {
    roles_[wrapper] = Role::kTopLevel;
    home_ = wrapper->body();
  }
  std::vector<const Node*> functions;
  lang::Walk(program, [&](const Node* node) {
    if (lang::IsFunction(node->kind)) functions.push_back(node);
    const Binding* binding = types_.BindingOf(node);
    if (binding != nullptr && binding->optimized && binding->function) {
      roles_.emplace(binding->function, Role::kTarget);
    }
    return true;
  });
  // One pass serves, as callers nearly always follow what they call.
  for (const Node* function : functions) {
    if (RoleOf(function) != Role::kTopLevel && IsScaffolding(function)) {
      roles_[function] = Role::kScaffolding;
    }
  }
}

bool Outline::IsScaffolding(const Node* function) const {
  bool prints = false;
  bool drives = false;
  lang::Walk(function->body(), [&](const Node* node) {
    if (node->kind == NodeKind::kCall) {
      const Binding* callee = types_.BindingOf(node->callee());
      prints |= node->callee()->name == "print";
      drives |= callee != nullptr && callee->function != function &&
                RoleOf(callee->function) != Role::kCallee;
    }
    return !lang::IsFunction(node->kind);
  });
  // A target that records results is still a target; its runner is not.
  if (RoleOf(function) != Role::kTarget) return prints || drives;
  return drives && function->body()->statements().size() <= 2;
}

void Outline::AddChildren(const Site& site) {
  const Node* node = site.node;
  const bool is_function = lang::IsFunction(node->kind);
  for (size_t i = 0; i < node->children.size(); ++i) {
    Site& child = sites_.emplace_back(Site{
        .node = node->children[i],
        .parent = &site,
        .index = i,
        .role = is_function ? RoleOf(node) : site.role,
        .loop_depth = is_function ? 0 : site.loop_depth + (lang::IsLoop(node->kind) ? 1 : 0),
    });
    child.delicate = !is_function && (site.delicate || IsDelicate(child));
    child.takes_any_value = !child.delicate && lang::IsExpression(child.node->kind) &&
                            IsValue(types_.TypeOf(child.node)) && TakesAnyValue(child);
    AddChildren(child);
  }
}

bool Outline::TakesAnyValue(const Site& site) const {
  const Node* parent = site.parent->node;
  switch (parent->kind) {
    case NodeKind::kUnary:
      return parent->op != Operator::kDelete;
    case NodeKind::kBinary:
      // A mask is what keeps a length or a depth small.
      if (parent->op == Operator::kBitAnd && site.IsIn(Slot::kRight)) {
        return site.parent->takes_any_value;
      }
      return parent->op != Operator::kIn && parent->op != Operator::kInstanceOf;
    case NodeKind::kConditional:
      return site.IsIn(Slot::kTest) || site.parent->takes_any_value;
    case NodeKind::kAssign:
      return site.IsIn(Slot::kValue) && parent->target()->name != "length" &&
             !lang::IsPattern(parent->target()->kind) &&
             types_.TypeOf(parent->target()) == Type::kValue;
    case NodeKind::kDeclarator:
    case NodeKind::kDefault:
      return site.IsIn(Slot::kValue) && types_.TypeOfVariable(parent->target()) == Type::kValue;
    case NodeKind::kProperty:
    case NodeKind::kField:
      return site.IsIn(Slot::kValue) && site.node->kind != NodeKind::kMember;
    case NodeKind::kCall:
    case NodeKind::kNew:
      return site.IsIn(Slot::kArguments) &&
             TakesAnyArgument(parent, site.index - parent->GetListStart());
    case NodeKind::kArray:
    case NodeKind::kIf:
    case NodeKind::kReturn:
    case NodeKind::kSequence:
    case NodeKind::kSwitch:
    case NodeKind::kTemplateSpan:
    case NodeKind::kYield:
      return true;
    default:
      return false;
  }
}

bool Outline::TakesAnyArgument(const Node* call, size_t position) const {
  const auto parameters = types_.ParametersOf(call);
  if (position < parameters.size()) {
    return types_.TypeOfVariable(parameters[position]) == Type::kValue;
  }
  const Node* callee = call->callee();
  if (callee->kind == NodeKind::kMember) {
    return callee->object()->name == "Math" || callee->name == "push" ||
           callee->name == "indexOf" || callee->name == "m";
  }
  return call->kind == NodeKind::kCall && types_.TypeOf(callee) == Type::kFunction;
}

}  // namespace crankcase::fuzz
