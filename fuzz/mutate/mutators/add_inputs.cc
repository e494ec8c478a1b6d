// Gives compiled code more to do: new entries in a table of inputs, or a call
// made again with other arguments.
#include "fuzz/mutate/mutators.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

Node* NovelInput(Mutation& mutation, Builder& builder, const Site& site) {
  const Type type = mutation.types().TypeOf(site.node);
  return IsValue(type) ? nullptr : builder.ExpandFor("novel", type);
}

}  // namespace

bool AddInputs(Mutation& mutation) {
  const Site* site = mutation.Pick([&](const Site& input) {
    const NodeKind holder = input.parent->node->kind;
    return input.role == Role::kTopLevel && !input.delicate &&
           (holder == NodeKind::kArray ||
            (holder == NodeKind::kCall && input.IsIn(lang::Slot::kArguments) &&
             IsDriverCall(input.Statement()) &&
             input.parent->node == input.Statement().node->expression()));
  });
  if (site == nullptr) return false;
  Builder& builder = mutation.MoveTo(*site);
  Node* input =
      site->takes_any_value ? builder.Expand("surprise") : NovelInput(mutation, builder, *site);
  if (input == nullptr) return false;
  Node* holder = site->parent->node;
  if (holder->kind == NodeKind::kArray) {
    holder->children.insert(holder->children.begin() + site->index, input);
    return true;
  }
  Node* call = mutation.ast().Clone(holder);
  call->children[site->index] = input;
  return mutation.InsertAfter(call);
}

}  // namespace crankcase::fuzz
