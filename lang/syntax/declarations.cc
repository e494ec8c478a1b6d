#include "lang/syntax/declarations.h"

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/syntax/ast.h"

namespace crankcase::lang {

void Declarations::ExitBlock() {
  for (; shadowed_.size() > blocks_.back().first_shadowed; shadowed_.pop_back()) {
    const auto& [name, outer] = shadowed_.back();
    if (outer) {
      lexicals_[name] = *outer;
    } else {
      lexicals_.erase(name);
    }
  }
  blocks_.pop_back();
}

bool Declarations::Declare(std::string_view name, BindingKind kind) {
  std::optional<Lexical> outer;
  if (!lexicals_.empty()) {
    if (const auto found = lexicals_.find(name); found != lexicals_.end()) outer = found->second;
  }
  const bool conflicts_with_var = outer && outer->conflicts_with_var;
  if (kind == BindingKind::kVar) {
    var_names_.push_back(name);
    return !conflicts_with_var;
  }
  if (outer && outer->depth == blocks_.size()) {
    return kind == BindingKind::kSloppyBlockFunction && outer->kind == kind;
  }
  shadowed_.emplace_back(name, outer);
  const bool is_catch_parameter = kind == BindingKind::kSimpleCatchParameter;
  lexicals_[name] = {blocks_.size(), kind, conflicts_with_var || !is_catch_parameter};
  return is_catch_parameter || !IsVarInCurrentBlock(name);
}

bool Declarations::IsVarInCurrentBlock(std::string_view name) {
  const size_t first_var = blocks_.empty() ? 0 : blocks_.back().first_var;
  if (first_var == var_names_.size()) return false;
  for (; indexed_var_count_ < var_names_.size(); ++indexed_var_count_) {
    last_var_indices_[var_names_[indexed_var_count_]] = indexed_var_count_;
  }
  const auto found = last_var_indices_.find(name);
  return found != last_var_indices_.end() && found->second >= first_var;
}

void PrivateNames::ExitClassBody() {
  for (const auto& [name, accessor] : classes_.back().members) {
    std::vector<NumberedUse>& uses = uses_[name];
    while (!uses.empty() && uses.back().first >= classes_.back().first_use) uses.pop_back();
  }
  classes_.pop_back();
}

bool PrivateNames::Declare(const Node* member) {
  const bool is_accessor = member->kind == NodeKind::kGetter || member->kind == NodeKind::kSetter;
  const auto [entry, is_new] =
      classes_.back().members.try_emplace(member->key()->name, is_accessor ? member : nullptr);
  if (is_new) return true;
  const Node* other = std::exchange(entry->second, nullptr);
  return is_accessor && other != nullptr && other->kind != member->kind &&
         other->is_static == member->is_static;
}

const Node* PrivateNames::FindUndeclaredUse() const {
  NumberedUse first = {use_count_, nullptr};
  for (const auto& [name, uses] : uses_) {
    if (!uses.empty() && uses.front().first < first.first) first = uses.front();
  }
  return first.second;
}

}  // namespace crankcase::lang
