#include "fuzz/generate/grammar.h"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>

#include "fuzz/generate/grammar_files.h"
#include "lang/syntax/parser.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

// What the rules of one function in a grammar file share among them.
constexpr uint64_t kTotalWeight = uint64_t{1} << 32;

constexpr std::pair<std::string_view, Situation> kSituationLabels[] = {
    {"inner", kInFunction}, {"outer", kAtTopLevel},  {"sloppy", kInSloppyCode},
    {"calling", kMayCall},  {"variadic", kVariadic}, {"looping", kInLoop},
};

// A label that starts with `$` belongs to the generated program.
bool IsGrammarLabel(const Node* node) {
  return node->kind == NodeKind::kLabeled && !node->name.starts_with('$');
}

// The N of a label `xN`.
std::optional<uint64_t> WeightLabel(std::string_view label) {
  uint64_t weight = 0;
  if (!label.starts_with('x')) return std::nullopt;
  std::from_chars(&label[1], label.data() + label.size(), weight);
  return weight;
}

uint64_t ShareOf(const Node* entry) {
  for (; IsGrammarLabel(entry); entry = entry->body()) {
    if (const auto weight = WeightLabel(entry->name)) return *weight;
  }
  return 1;
}

void ApplyLabel(std::string_view label, Rule& rule) {
  for (const auto& [name, situation] : kSituationLabels) {
    if (label != name) continue;
    rule.situations |= situation;
    return;
  }
  if (label == "leaf") {
    rule.leaf = true;
  } else if (label == "steady") {
    rule.steady = true;
  } else if (!WeightLabel(label)) {
    const bool excludes = label.starts_with("no_");
    std::string name(label.substr(excludes ? 3 : 0));
    std::ranges::replace(name, '_', '-');
    const std::optional<Feature> feature = FeatureNamed(name);
    if (!feature) GrammarError("unknown label", label);
    (excludes ? rule.excluded_features : rule.features).Add(*feature);
  }
}

void CollectOperations(const Node* node, std::vector<std::string_view>& found) {
  if (node->kind == NodeKind::kBinary || node->kind == NodeKind::kAssign) {
    found.push_back(lang::Info(node->op).spelling);
  } else if (!node->name.empty()) {
    found.push_back(node->name);
  }
  for (const Node* child : node->children) {
    if (!lang::IsLoop(node->kind) || child->kind == NodeKind::kBlock) {
      CollectOperations(child, found);
    }
  }
}

}  // namespace

const Grammar& Grammar::Get() {
  static const Grammar kGrammar;
  return kGrammar;
}

Grammar::Grammar() {
  for (const EmbeddedFile& file : GrammarFiles()) {
    const auto program = lang::Parse(file.contents, file.name, ast_);
    if (!program.ok()) GrammarError("bad syntax", program.status().message());
    for (const Node* function : (*program)->children) {
      const std::string_view name = function->name.substr(1);
      if (!ids_.emplace(name, symbols_.size()).second) {
        GrammarError("symbol defined twice", name);
      }
      symbols_.push_back({.name = name, .id = symbols_.size()});
      AddGroup(function->body(), {.weight = kTotalWeight}, symbols_.back());
    }
  }
}

const Symbol* Grammar::Find(std::string_view name) const {
  const auto found = ids_.find(name);
  return found == ids_.end() ? nullptr : &symbols_[found->second];
}

void Grammar::AddGroup(const Node* block, const Rule& shared, Symbol& symbol) {
  uint64_t shares = 0;
  for (const Node* entry : block->children) shares += ShareOf(entry);
  for (const Node* entry : block->children) {
    Rule rule = shared;
    rule.weight = shared.weight * ShareOf(entry) / shares;
    AddEntry(entry, std::move(rule), symbol);
  }
}

void Grammar::AddEntry(const Node* entry, Rule rule, Symbol& symbol) {
  const bool labeled = IsGrammarLabel(entry);
  for (; IsGrammarLabel(entry); entry = entry->body()) {
    ApplyLabel(entry->name, rule);
  }
  if (labeled && entry->kind == NodeKind::kBlock) {
    AddGroup(entry, rule, symbol);
    return;
  }
  rule.pattern = entry;
  rule.id = rule_count_++;
  CollectOperations(entry, rule.operations);
  symbol.has_leaves |= rule.leaf;
  symbol.rules.push_back(std::move(rule));
}

void GrammarError(std::string_view problem, std::string_view what) {
  const std::string line =
      "generator grammar: " + std::string(problem) + ": " + std::string(what) + "\n";
  std::fputs(line.c_str(), stderr);
  std::abort();
}

}  // namespace crankcase::fuzz
