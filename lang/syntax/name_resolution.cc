#include "lang/syntax/name_resolution.h"

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

class NameResolution::Resolver {
 public:
  explicit Resolver(NameResolution& result) : result_(result) {}

  void Resolve(Node* root) {
    std::vector<Visit> pending = {{root, kRootScope}};
    while (!pending.empty()) {
      const auto [node, scope] = pending.back();
      pending.pop_back();
      const size_t inner =
          node == root && node->kind == NodeKind::kBlock ? scope : Enter(node, scope);
      // A function's body shares the scope of its parameters.
      if (IsFunction(node->kind)) {
        PushChildren(node->body(), inner, pending);
        pending.push_back({node->parameters(), inner});
      } else {
        PushChildren(node, inner, pending);
        if (node->kind == NodeKind::kSwitch) pending.back().scope = scope;
      }
    }
    result_.occurrences_.reserve(identifiers_.size());
    for (const auto& [node, scope] : identifiers_) {
      if (!result_.occurrences_.contains(node)) Add(node, Lookup(node->name, scope), false);
    }
  }

 private:
  static constexpr size_t kRootScope = 0;

  struct Visit {
    Node* node;
    size_t scope;
  };
  struct Scope {
    size_t parent = kRootScope;
    size_t var_scope = kRootScope;
    bool strict = false;
    bool has_arguments = false;
    bool has_names = false;
  };

  static void PushChildren(Node* node, size_t scope, std::vector<Visit>& pending) {
    for (size_t i = node->children.size(); i-- > 0;) pending.push_back({node->children[i], scope});
  }

  size_t OpenScope(size_t parent) {
    scopes_.push_back({.parent = parent,
                       .var_scope = scopes_[parent].var_scope,
                       .strict = scopes_[parent].strict});
    return scopes_.size() - 1;
  }

  size_t OpenVarScope(size_t parent) {
    const size_t scope = OpenScope(parent);
    return scopes_[scope].var_scope = scope;
  }

  // Declares what `node` declares, and returns the scope of its children.
  size_t Enter(Node* node, size_t scope) {
    using enum NodeKind;
    if (IsFunction(node->kind) || IsClass(node->kind)) return EnterFunctionOrClass(node, scope);
    switch (node->kind) {
      case kIdentifier:
        identifiers_.push_back({node, scope});
        return scope;
      case kProgram:
        scopes_[scope].strict = node->strict;
        return scope;
      case kVar:
      case kLet:
      case kConst:
      case kParameters:
        DeclareAll(node, node->kind, node->kind == kVar ? scopes_[scope].var_scope : scope);
        return scope;
      case kCatch:
        scope = OpenScope(scope);
        DeclareAll(node, kCatch, scope);
        return scope;
      case kStaticBlock:
        return OpenVarScope(scope);
      case kBlock:
      case kSwitch:
      case kFor:
      case kForIn:
      case kForOf:
        return OpenScope(scope);
      default:
        return scope;
    }
  }

  size_t EnterFunctionOrClass(Node* node, size_t scope) {
    if (!node->name.empty()) {
      if (IsExpression(node->kind)) scope = OpenScope(scope);
      const bool is_hoisted =
          node->kind == NodeKind::kFunctionDeclaration && !scopes_[scope].strict;
      Declare(node, node->kind, is_hoisted ? scopes_[scope].var_scope : scope);
    }
    scope = OpenVarScope(scope);
    scopes_[scope].strict |= node->strict || IsClass(node->kind);
    scopes_[scope].has_arguments = IsFunction(node->kind) && node->kind != NodeKind::kArrow;
    return scope;
  }

  void DeclareAll(Node* node, NodeKind kind, size_t scope) {
    ForEachBoundName(node, [&](Node* name) { Declare(name, kind, scope); });
  }

  void Declare(Node* node, NodeKind kind, size_t scope) {
    ResolvedVariable& variable = GetVariable(node->name, scope);
    if (variable.declaration == nullptr) {
      variable.declaration = node;
      variable.declared_by = kind;
    }
    Add(node, variable, true);
  }

  void Add(Node* node, ResolvedVariable& variable, bool is_declaration) {
    variable.occurrences.push_back(node);
    result_.occurrences_[node] = {&variable, is_declaration};
  }

  ResolvedVariable& GetVariable(std::string_view name, size_t scope) {
    ResolvedVariable*& variable = declared_[{scope, name}];
    if (variable == nullptr) {
      scopes_[scope].has_names = true;
      variable = &result_.variables_.emplace_back(ResolvedVariable{
          .name = name, .index = result_.variables_.size(), .is_global = scope == kRootScope});
    }
    return *variable;
  }

  ResolvedVariable& Lookup(std::string_view name, size_t scope) {
    for (; scope != kRootScope; scope = scopes_[scope].parent) {
      if (scopes_[scope].has_arguments && name == "arguments") break;
      if (!scopes_[scope].has_names) continue;
      if (const auto found = declared_.find({scope, name}); found != declared_.end())
        return *found->second;
    }
    return GetVariable(name, scope);
  }

  NameResolution& result_;
  std::vector<Scope> scopes_ = {{}};
  std::vector<Visit> identifiers_;
  absl::flat_hash_map<std::pair<size_t, std::string_view>, ResolvedVariable*> declared_;
};

NameResolution::NameResolution(Node* root) { Resolver(*this).Resolve(root); }

const ResolvedVariable* NameResolution::Find(const Node* node) const {
  const auto found = occurrences_.find(node);
  return found == occurrences_.end() ? nullptr : found->second.variable;
}

bool NameResolution::IsDeclaration(const Node* node) const {
  const auto found = occurrences_.find(node);
  return found != occurrences_.end() && found->second.is_declaration;
}

}  // namespace crankcase::lang
