#include "fuzz/reduce/reduction.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "fuzz/reduce/names.h"
#include "lang/settings.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/parser.h"
#include "lang/syntax/printer.h"

namespace crankcase::fuzz {
namespace {

using lang::Node;
using lang::NodeKind;

size_t Weight(const Node* node) {
  if (node->empty()) return 1;
  if (lang::IsLiteral(node->kind)) return 2;
  // A statement takes a line, and a loop or function more than that.
  if (lang::IsLoop(node->kind) || lang::IsFunction(node->kind) || lang::IsClass(node->kind))
    return 12;
  // Its name is a node of its own.
  if (node->kind == NodeKind::kDeclarator || node->kind == NodeKind::kCatch) return 1;
  return lang::IsStatement(node->kind) || lang::IsPattern(node->kind) ? 6 : 3;
}

// A feature that a finding does not need would mislead whoever reads the program.
size_t CountModifiers(const Node* node) {
  const bool has_plainer_kind = node->kind == NodeKind::kLet || node->kind == NodeKind::kConst ||
                                node->kind == NodeKind::kArrow || node->kind == NodeKind::kMethod ||
                                node->kind == NodeKind::kPrivateMember ||
                                node->kind == NodeKind::kPrivateName;
  return std::ranges::count(std::array<bool, 5>{has_plainer_kind, node->strict, node->is_async,
                                                node->is_generator, node->optional},
                            true);
}

double LiteralWeight(const Node* node) {
  constexpr double kHeaviest = 2000;
  if (node->kind == NodeKind::kString) return kHeaviest + static_cast<double>(node->string.size());
  if (node->kind == NodeKind::kTemplateText) return static_cast<double>(node->name.size());
  if (node->kind == NodeKind::kBigInt) {
    return kHeaviest + static_cast<double>(node->name.size()) + (node->name.back() / 256.0);
  }
  if (node->kind != NodeKind::kNumber) return lang::IsLiteral(node->kind) ? kHeaviest : 0;
  if (!std::isfinite(node->number)) return kHeaviest;
  return std::log2(1 + std::fabs(node->number)) +
         (node->number == std::trunc(node->number) ? 0 : 2);
}

}  // namespace

Reduction::Reduction(std::string_view source, lang::Settings settings, lang::Ast& ast,
                     Node* program, const Interesting& interesting, const ReduceOptions& options)
    : settings_(std::move(settings)),
      ast_(ast),
      program_(program),
      interesting_(interesting),
      options_(options),
      best_(source),
      cost_(CurrentCost()),
      free_names_(FindFreeNames(program)),
      tried_{std::hash<std::string>()(best_)} {
  free_names_.insert({"undefined", "NaN", "Infinity"});
}

Reduction::Cost Reduction::CurrentCost() const {
  Cost cost;
  lang::Walk(program_, [&](const Node* node) {
    cost.first += Weight(node) + CountModifiers(node);
    cost.second += LiteralWeight(node);
    return true;
  });
  return cost;
}

Node* Reduction::Edit(Node* node) {
  undo_.emplace_back(node, *node);
  return node;
}

bool Reduction::TryReplace(Node* node, const Node* with) {
  Replace(node, with);
  return Commit();
}

bool Reduction::TrySettings(lang::Settings settings) {
  std::swap(settings_, settings);
  if (CommitTidying()) return true;
  settings_ = std::move(settings);
  return false;
}

bool Reduction::Passes(const std::string& source) {
  if (!tried_.insert(std::hash<std::string>()(source)).second) return false;
  stopped_ = options_.should_stop && options_.should_stop();
  lang::Ast scratch;
  return !stopped_ && lang::Parse(source, "", scratch).ok() && interesting_(source);
}

bool Reduction::Settle(bool must_be_simpler) {
  const Cost cost = stopped_ ? cost_ : CurrentCost();
  // A use that has lost its declaration throws or makes a global, which leads to other findings.
  const auto is_simpler = [&] {
    return cost < cost_ && std::ranges::includes(free_names_, FindFreeNames(program_));
  };
  if (!stopped_ && (!must_be_simpler || is_simpler())) {
    std::string source = lang::PrintSettings(settings_) + lang::Print(program_);
    if (Passes(source)) {
      best_ = std::move(source);
      cost_ = cost;
      ++improvements_;
      undo_.clear();
      if (options_.on_progress) options_.on_progress(best_);
      return true;
    }
  }
  for (; !undo_.empty(); undo_.pop_back()) *undo_.back().first = undo_.back().second;
  return false;
}

}  // namespace crankcase::fuzz
