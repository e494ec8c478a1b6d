#include <algorithm>
#include <cstddef>
#include <optional>

#include "fuzz/reduce/reducers.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using enum lang::NodeKind;

// The index of the first child that may be dropped, if the node holds a list.
std::optional<size_t> GetFirstDroppable(const Node* node) {
  if (!lang::GetKindInfo(node->kind).has_list) return std::nullopt;
  return node->GetListStart() + (node->kind == kSequence || node->kind == kNative ? 1 : 0);
}

// Works from the end, since a use follows what it needs.
void DropRuns(Reduction& reduction, Node* node, size_t start, size_t length) {
  for (size_t end = node->children.size(); end > start && !reduction.stopped();) {
    const size_t begin = end - std::min(length, end - start);
    auto& items = reduction.Edit(node)->children;
    items.erase(items.begin() + begin, items.begin() + end);
    if (lang::IsVariableDeclaration(node->kind) && items.empty()) node->kind = kEmpty;
    reduction.Commit();
    end = begin;
  }
}

}  // namespace

void DropItems(Reduction& reduction) {
  reduction.ForEachNode([&](Node* node) {
    const std::optional<size_t> start = GetFirstDroppable(node);
    if (!start || node->children.size() <= *start) return;
    for (size_t length = node->children.size() - *start; length > 0; length /= 2) {
      DropRuns(reduction, node, *start, length);
    }
  });
}

}  // namespace crankcase::fuzz
