#include <cmath>
#include <cstddef>
#include <string_view>

#include "fuzz/reduce/reducers.h"
#include "lang/syntax/ast.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;

bool TryNumber(Reduction& reduction, Node* node, double value) {
  return reduction.TryReplace(node, reduction.ast().Number(value));
}

void ShrinkNumber(Reduction& reduction, Node* node) {
  // Small values first, then the boundaries that an engine treats differently.
  for (const double value :
       {0.0, 1.0, 2.0, 3.0, 0.5, 4.0, 5.0, 10.0, 100.0, 1000.0, 0x1p30, 0x1p31, 0x1p32}) {
    if (value < node->number && TryNumber(reduction, node, value)) return;
  }
  // Larger values are seldom counts, and halving them makes nothing clearer.
  constexpr double kLargestCount = 1e6;
  TryNumber(reduction, node, std::trunc(node->number));
  while (node->number < kLargestCount && TryNumber(reduction, node, std::trunc(node->number / 2))) {
  }
}

void ShrinkBigInt(Reduction& reduction, Node* node) {
  if (TryNumber(reduction, node, 0)) return;
  for (const std::string_view digits : {"0", "1", "2"}) {
    if (reduction.TryReplace(node, reduction.ast().Named(node->kind, digits))) return;
  }
}

void ShrinkString(Reduction& reduction, Node* node) {
  const auto try_string = [&](std::u16string_view value) {
    return reduction.TryReplace(node, reduction.ast().String(value));
  };
  if (try_string(u"")) return;
  while (try_string(node->string.substr(0, node->string.size() / 2)) ||
         try_string(node->string.substr(node->string.size() / 2))) {
  }
}

}  // namespace

void SimplifyLiterals(Reduction& reduction) {
  reduction.ForEachNode([&](const Node* parent) {
    // A key goes with the accesses that name it.
    for (size_t i = 0; i < parent->children.size(); ++i) {
      if (parent->GetCategory(i) == lang::Category::kKey) continue;
      Node* node = parent->children[i];
      if (node->kind == lang::NodeKind::kNumber) {
        ShrinkNumber(reduction, node);
      } else if (node->kind == lang::NodeKind::kTemplateText) {
        reduction.TryReplace(node, reduction.ast().Make(node->kind));
      } else if (node->kind == lang::NodeKind::kBigInt) {
        ShrinkBigInt(reduction, node);
      } else if (lang::IsLiteral(node->kind) && !TryNumber(reduction, node, 0) &&
                 node->kind == lang::NodeKind::kString) {
        ShrinkString(reduction, node);
      }
    }
  });
}

}  // namespace crankcase::fuzz
