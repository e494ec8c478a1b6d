#include "fuzz/generate/modernize.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "fuzz/generate/features.h"
#include "fuzz/generate/random.h"
#include "fuzz/generate/swarm.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/name_resolution.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::Slot;
using enum lang::NodeKind;

bool CanBeArrow(const Node* function) {
  bool is_possible = !function->is_generator;
  lang::Walk(function, [&](const Node* node) {
    is_possible &= node->kind != kThis && node->kind != kNewTarget && node->name != "arguments";
    return node == function || node->kind == kArrow || !lang::IsFunction(node->kind);
  });
  return is_possible;
}

// Nodes are numbered in source order, in their marks. A rewrite changes a node in place, so the
// numbers and the resolution stay true of the nodes that are still to come.
class Modernizer {
 public:
  Modernizer(lang::Ast& ast, Node* root, Random& random, const Swarm& swarm, int percent)
      : ast_(ast), random_(random), swarm_(swarm), percent_(percent), resolution_(root) {
    lang::Walk(root, [&](Node* node) {
      node->mark = static_cast<int32_t>(nodes_.size());
      nodes_.push_back(node);
      return true;
    });
    node_infos_.resize(nodes_.size());
    for (size_t i = nodes_.size(); i-- > 0;) RecordNodeInfo(nodes_[i]);
  }

  size_t Run() {
    size_t count = 0;
    for (size_t i = 1; i < nodes_.size(); ++i)
      count += Rewrite(nodes_[i], node_infos_[i].parent) ? 1 : 0;
    return count;
  }

 private:
  struct NodeInfo {
    const Node* parent = nullptr;
    int32_t last_descendant = 0;
    bool is_assigned = false;  // Other than by a declaration.
    bool is_called = false;    // Without `new`, or it is passed to a native.
  };

  // Runs on children first.
  void RecordNodeInfo(const Node* node) {
    node_infos_[node->mark].last_descendant =
        node->children.empty() ? node->mark
                               : node_infos_[node->children.back()->mark].last_descendant;
    for (const Node* child : node->children) {
      node_infos_[child->mark].parent = node;
      node_infos_[child->mark].is_called =
          node->kind == kNative || (node->kind == kCall && child == node->callee());
    }
    const bool assigns = node->HasSlot(Slot::kTarget) &&
                         (lang::IsExpression(node->kind) || lang::IsLoop(node->kind));
    if (assigns && !lang::IsVariableDeclaration(node->target()->kind)) {
      lang::ForEachBoundName<const Node>(
          node->target(), [this](const Node* name) { node_infos_[name->mark].is_assigned = true; });
    }
  }

  bool ShouldRewrite(Feature feature, int divisor = 1) {
    return swarm_.Has(feature) && random_.Percent(percent_ / divisor);
  }

  // Whether `name` is its variable's only declaration, and every use follows it within `block`.
  bool IsConfinedTo(const Node* name, const Node* block) const {
    return std::ranges::all_of(resolution_.Find(name)->occurrences, [&](const Node* use) {
      return use == name || (!resolution_.IsDeclaration(use) && use->mark > name->mark &&
                             use->mark <= node_infos_[block->mark].last_descendant);
    });
  }

  bool IsAssigned(const Node* name) const {
    return std::ranges::any_of(resolution_.Find(name)->occurrences, [this](const Node* use) {
      return node_infos_[use->mark].is_assigned;
    });
  }

  bool Rewrite(Node* node, const Node* parent) {
    switch (node->kind) {
      case kVar:
      case kLet:
        return ShouldRewrite(Feature::kLexicalScopes) && MakeLexical(node, parent);
      case kDeclarator:
        return ShouldRewrite(Feature::kDestructuring, 2) && MakePattern(node);
      case kFunctionDeclaration:
        return ShouldRewrite(Feature::kArrows, 2) && MakeArrowConstant(node, parent);
      case kFunction:
        if (!node->name.empty() || lang::IsMethodOrAccessor(parent->kind) || parent->kind == kNew ||
            !ShouldRewrite(Feature::kArrows) || !CanBeArrow(node)) {
          return false;
        }
        node->kind = kArrow;
        return node->concise = true;
      case kProperty:
        return ShouldRewrite(Feature::kLaterLiterals, 2) && MakeLaterMember(node);
      case kMember:
      case kIndex:
        return ShouldRewrite(Feature::kOptionalChains, 4) && MakeOptional(node, parent);
      default:
        return false;
    }
  }

  bool MakeLexical(Node* declaration, const Node* parent) {
    const bool is_head = lang::IsLoop(parent->kind) && declaration != parent->body();
    bool is_confined = is_head || parent->HasSlot(Slot::kStatements);
    bool is_constant = (is_head && parent->kind != kFor) ||
                       std::ranges::none_of(declaration->declarators(), [](const Node* declarator) {
                         return declarator->value()->empty();
                       });
    lang::ForEachBoundName(declaration, [&](const Node* name) {
      is_confined = is_confined && IsConfinedTo(name, parent);
      is_constant = is_constant && !IsAssigned(name);
    });
    if (is_confined) declaration->kind = is_constant && random_.Percent(80) ? kConst : kLet;
    return is_confined;
  }

  // `v = o.x` becomes `{x: v} = o`.
  bool MakePattern(Node* declarator) {
    const Node* load = declarator->value();
    if (load->kind != kMember && load->kind != kIndex) return false;
    Node* key =
        load->kind == kMember ? ast_.String(load->name) : ast_.Make(kComputedKey, {load->key()});
    declarator->target() =
        ast_.Make(kObjectPattern, {ast_.Make(kPatternProperty, {key, declarator->target()})});
    declarator->value() = load->object();
    return true;
  }

  bool MakeArrowConstant(Node* declaration, const Node* parent) {
    const bool is_only_called = std::ranges::all_of(
        resolution_.Find(declaration)->occurrences,
        [&](const Node* use) { return use == declaration || node_infos_[use->mark].is_called; });
    if (!is_only_called || !IsConfinedTo(declaration, parent) || !CanBeArrow(declaration))
      return false;
    Node* arrow = ast_.Make(kArrow);
    *arrow = *declaration;
    arrow->kind = kArrow;
    arrow->concise = true;
    arrow->name = {};
    const int32_t mark = declaration->mark;
    *declaration = *ast_.MakeDeclaration(kConst, declaration->name, arrow);
    declaration->mark = mark;
    return true;
  }

  bool MakeLaterMember(Node* property) {
    if (lang::SetsPrototype(property) || property->key()->kind == kComputedKey) return false;
    if (property->value()->kind == kFunction && property->value()->name.empty()) {
      property->kind = kMethod;
    } else {
      property->shorthand = false;
      property->key() = ast_.Make(kComputedKey, {property->key()});
    }
    return true;
  }

  // Only an operand of an operator, or a value that is stored: never a target or a link of a chain.
  bool MakeOptional(Node* load, const Node* parent) {
    const bool is_operand =
        parent->kind == kBinary || (parent->HasSlot(Slot::kValue) && parent->value() == load);
    if (!is_operand) return false;
    Node* link = ast_.Make(load->kind);
    *link = *load;
    link->optional = true;
    *load = *ast_.Make(kOptionalChain, {link});
    load->mark = link->mark;
    return true;
  }

  lang::Ast& ast_;
  Random& random_;
  const Swarm& swarm_;
  int percent_;
  lang::NameResolution resolution_;
  std::vector<Node*> nodes_;
  std::vector<NodeInfo> node_infos_;  // By mark.
};

}  // namespace

size_t Modernize(lang::Ast& ast, Node* root, Random& random, const Swarm& swarm, int percent) {
  using enum Feature;
  if (!swarm.HasAny({kLexicalScopes, kDestructuring, kArrows, kLaterLiterals, kOptionalChains}))
    return 0;
  return Modernizer(ast, root, random, swarm, percent).Run();
}

}  // namespace crankcase::fuzz
