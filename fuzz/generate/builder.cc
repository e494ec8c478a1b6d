#include "fuzz/generate/builder.h"

#include <algorithm>
#include <array>
#include <deque>
#include <string>
#include <utility>

#include "fuzz/generate/holes.h"
#include "fuzz/generate/instantiate.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

// The chance that a symbol nested this deep in itself takes a leaf rule.
constexpr std::array kLeafPercent = {0, 55, 88, 100};
// How many definitions may wait for one another.
constexpr int kMostTopLevelNesting = 6;
// How deep a symbol may nest in itself, across function bodies too. A cycle of rules that passes
// through a function, or has no leaf rule, otherwise diverges under some weights.
constexpr size_t kMaxSelfNesting = 8;
// A rule that fails discards what its earlier holes expanded, so retries can take exponential time.
// Past this many expansions, a symbol takes a leaf rule if it has one, and never nests in itself.
constexpr size_t kMaxExpansionCount = 30'000;

size_t CountSelfNesting(const Scope& scope, const Symbol& symbol) {
  size_t count = 0;
  for (const Frame& frame : scope.frames) count += std::ranges::count(frame.expanding, symbol.id);
  return count;
}

}  // namespace

Builder::Builder(lang::Ast& ast, Random& random, const Swarm& swarm, Scope& scope)
    : ast_(ast),
      random_(random),
      swarm_(swarm),
      scope_(scope),
      weights_(Grammar::Get().symbols().size()) {}

Node* Builder::Expand(std::string_view name, Arguments arguments) {
  const Symbol* symbol = Grammar::Get().Find(name);
  return symbol != nullptr ? ExpandSymbol(*symbol, arguments) : FillHole(*this, name, arguments);
}

Node* Builder::ExpandFor(std::string_view family, Type type, lang::Ast::Children arguments) {
  std::string name(family);
  name.append("_").append(InfoOf(type).name);
  const Symbol* symbol = Grammar::Get().Find(name);
  return symbol != nullptr ? ExpandSymbol(*symbol, arguments) : nullptr;
}

void Builder::Append(Node* expansion, Nodes& statements) {
  if (expansion == nullptr || expansion->empty()) return;
  // A block from a parsed program may be the scope of its declarations.
  if (expansion->kind == NodeKind::kBlock && expansion->position.line == 0) {
    statements.append_range(expansion->children);
  } else if (lang::IsExpression(expansion->kind)) {
    statements.push_back(ast_.Make(NodeKind::kExpression, {expansion}));
  } else {
    statements.push_back(expansion);
  }
}

Node* Builder::AtTopLevel(const std::function<Node*()>& make) {
  if (top_level_nesting_ == kMostTopLevelNesting) return nullptr;
  // Swapping deques keeps references to their frames valid.
  std::deque<Frame> suspended(1);
  scope_.frames.swap(suspended);
  ++top_level_nesting_;
  Node* result = make();
  --top_level_nesting_;
  scope_.frames.swap(suspended);
  return result;
}

Node* Builder::ExpandSymbol(const Symbol& symbol, Arguments arguments) {
  const bool is_exhausted = ++expansion_count_ > kMaxExpansionCount;
  const size_t max_nesting = is_exhausted ? 1 : kMaxSelfNesting;
  const bool is_at_limit = CountSelfNesting(scope_, symbol) >= max_nesting;
  if (is_at_limit && !symbol.has_leaves) return nullptr;
  Frame& frame = scope_.frame();
  const size_t nesting = std::ranges::count(frame.expanding, symbol.id) +
                         (symbol.name == "value" ? swarm_.flatness() : 0);
  const size_t depth = std::min(nesting, kLeafPercent.size() - 1);
  const bool leaves =
      symbol.has_leaves && (is_exhausted || is_at_limit || random_.Percent(kLeafPercent[depth]));
  frame.expanding.push_back(symbol.id);
  Node* result = TryRules(symbol, arguments, leaves);
  frame.expanding.pop_back();
  return result;
}

Node* Builder::TryRules(const Symbol& symbol, Arguments arguments, bool leaves) {
  std::vector<uint64_t>& known = weights_[symbol.id];
  if (known.empty()) {
    for (const Rule& rule : symbol.rules) {
      // A symbol of one rule is scaffolding, which nothing may switch off.
      const bool alone = symbol.rules.size() == 1 && rule.steady;
      known.push_back(alone ? 1 : swarm_.WeightOf(rule));
    }
  }
  std::vector<uint64_t> weights = known;
  const uint8_t situations = scope_.Situations();
  for (size_t i = 0; i < weights.size(); ++i) {
    const Rule& rule = symbol.rules[i];
    if ((rule.situations & ~situations) != 0 || (leaves && !rule.leaf)) {
      weights[i] = 0;
    }
  }
  Frame& frame = scope_.frame();
  const size_t locals = frame.locals.size();
  const size_t recent = frame.recent.size();
  while (const auto index = random_.Weighted(weights)) {
    Node* result = Instantiate(*this, symbol.rules[*index].pattern, arguments);
    if (result != nullptr) {
      swarm_.RecordUse(symbol.rules[*index]);
      return result;
    }
    frame.locals.resize(locals);
    frame.recent.resize(recent);
    weights[*index] = 0;
  }
  return nullptr;
}

}  // namespace crankcase::fuzz
