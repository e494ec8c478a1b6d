// Moves an operation into a function of its own, which the optimizer will
// inline: the same computation, now in a frame that a deopt has to rebuild.
#include <string_view>

#include "fuzz/generate/functions.h"
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

bool IsExtractable(const Site& site) {
  const Node* node = site.node;
  return IsOperand(site) && (node->kind == NodeKind::kMember || node->kind == NodeKind::kIndex ||
                             (node->kind == NodeKind::kBinary && !lang::IsLogical(node->op)));
}

}  // namespace

bool ExtractCall(Mutation& mutation) {
  const Site* site = mutation.Pick(IsExtractable);
  if (site == nullptr) return false;
  Builder& builder = mutation.MoveTo(*site);
  lang::Ast& ast = mutation.ast();
  const std::string_view name = builder.scope().FreshName("helper");
  Node* call = ast.Make(NodeKind::kCall, {ast.Identifier(name)});
  Frame& frame = EnterFunction(builder);
  for (Node*& operand : site->node->children) {
    call->children.push_back(operand);
    operand = ast.Identifier(builder.scope().FreshName("p"));
    frame.parameters.push_back({.path = operand});
  }
  DeclareFunction(builder, name, {ast.Make(NodeKind::kReturn, {site->node})});
  return mutation.Replace(*site, call);
}

}  // namespace crankcase::fuzz
