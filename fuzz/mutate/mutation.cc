#include "fuzz/mutate/mutation.h"

#include <array>
#include <cstdint>
#include <vector>

#include "fuzz/generate/observe.h"
#include "fuzz/mutate/surroundings.h"

namespace crankcase::fuzz {

using lang::Node;
using lang::NodeKind;

bool IsOperand(const Site& site) { return site.takes_any_value && site.InCodeUnderTest(); }

bool IsTestedStatement(const Site& site) { return site.IsListed() && site.InCodeUnderTest(); }

bool IsDriverCall(const Site& site) {
  return site.role == Role::kTopLevel && site.IsListed() &&
         site.node->kind == NodeKind::kExpression &&
         site.node->expression()->kind == NodeKind::kCall &&
         site.node->expression()->callee()->kind == NodeKind::kIdentifier;
}

const Site* PickSite(const Outline& outline, Random& random, const SiteFilter& filter) {
  // By role.
  constexpr std::array<uint64_t, 4> kWeights = {4, 1, 8, 3};
  std::vector<uint64_t> weights;
  for (const Site& site : outline.sites()) {
    const bool fits = site.parent != nullptr && filter(site);
    weights.push_back(fits ? kWeights[static_cast<size_t>(site.role)] : 0);
  }
  const auto index = random.Weighted(weights);
  return index ? &outline.sites()[*index] : nullptr;
}

Mutation::Mutation(lang::Ast& ast, Node* program, const Outline& outline, lang::Settings& settings,
                   Random& random, const GeneratorOptions& options, const Outline* donor)
    : program_(program),
      settings_(settings),
      outline_(outline),
      donor_(donor),
      swarm_(random, options),
      builder_(ast, random, swarm_, scope_) {}

Builder& Mutation::MoveTo(const Site& site) {
  statement_ = &site.Statement();
  DescribeProgram(outline_, scope_, swarm_);
  DescribePlace(outline_, *statement_, builder_);
  old_locals_ = scope_.frame().locals.size();
  return builder_;
}

bool Mutation::Splice(Node* expansion, size_t skip, size_t remove) {
  Nodes statements;
  builder_.Append(expansion, statements);
  if (statements.empty()) return false;
  ObserveLocals(builder_, old_locals_, statements);
  auto& list = statement_->parent->node->children;
  auto position = list.begin() + statement_->index + skip;
  position = list.erase(position, position + remove);
  list.insert(position, statements.begin(), statements.end());
  return true;
}

bool Mutation::Replace(const Site& site, Node* expression) {
  if (expression != nullptr) site.Replace(expression);
  return expression != nullptr;
}

void Mutation::Finish() {
  if (statement_ == nullptr) return;
  // Definitions go before the shared statement that holds the edit.
  const Site* anchor = statement_;
  while (anchor->parent->node != outline_.home() && anchor->parent->node != program_) {
    anchor = anchor->parent;
  }
  auto& list = anchor->parent->node->children;
  list.insert(list.begin() + anchor->index, builder_.prelude().begin(), builder_.prelude().end());
  program_->children.insert(program_->children.begin(), builder_.outputs().begin(),
                            builder_.outputs().end());
}

}  // namespace crankcase::fuzz
