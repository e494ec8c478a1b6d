#include "prove/domain.h"

#include <z3++.h>

#include <algorithm>
#include <unordered_set>

#include "jit/hir/rules/integers.h"

namespace crankcase::prove {

struct Domain::Terms {
  z3::context context;
  std::vector<z3::expr> all;
  std::unordered_map<unsigned, int64_t> indices;  // By Z3's id.
};

Domain::Domain(Theory theory) : theory_(theory), terms_(std::make_unique<Terms>()) {}
Domain::~Domain() = default;

z3::context& Domain::context() { return terms_->context; }

Unknown& Domain::Apply(const std::string& name, std::initializer_list<Int> arguments, bool narrow) {
  std::string full_name = name;
  for (const Int argument : arguments) {
    full_name += (argument.is_constant() ? " " : " #") + std::to_string(argument.value());
  }
  const auto [entry, is_new] = unknowns_by_name_.emplace(full_name, unknowns_.size());
  if (!is_new) return unknowns_[entry->second];
  const bool is_word = theory_ != Theory::kIntegers;
  const z3::expr variable = is_word ? context().bv_const(full_name.c_str(), narrow ? 32 : 64)
                                    : context().int_const(full_name.c_str());
  unknowns_by_id_.emplace(variable.id(), entry->second);
  const Int value = MakeInt(is_word && narrow ? z3::sext(variable, 32) : variable);
  if (narrow && !is_word) AddAxiom(jit::hir::rules::IsInt32(value));
  return unknowns_.emplace_back(Unknown{name, arguments, narrow ? MarkNarrow(value) : value});
}

Int Domain::Function(const std::string& name, std::initializer_list<Int> arguments) {
  return Apply(name, arguments, false).value;
}

Int Domain::Int32Function(const std::string& name, std::initializer_list<Int> arguments) {
  return Apply(name, arguments, true).value;
}

Int Domain::Approximate(Int value) {
  for (const size_t index : UnknownsIn(value)) unknowns_[index].is_approximate = true;
  return value;
}

bool Domain::DependsOnApproximation(std::vector<Term> roots) {
  std::vector<bool> seen(unknowns_.size());
  while (!roots.empty()) {
    const Term term = roots.back();
    roots.pop_back();
    for (const size_t index : UnknownsIn(term)) {
      if (unknowns_[index].is_approximate) return true;
      if (!seen[index]) roots.append_range(unknowns_[index].arguments);
      seen[index] = true;
    }
  }
  return false;
}

Int Domain::Defer(const std::string& name, std::initializer_list<Int> arguments,
                  const std::function<z3::expr()>& define) {
  if (std::ranges::all_of(arguments, &Int::is_constant)) return MakeInt(define().simplify());
  if (theory_ != Theory::kDeferredWords) return MakeInt(define());
  const Int value = Function(name, arguments);
  if (!Apply(name, arguments, false).definition) {
    const Bool definition = MakeBool(Expression(value) == define());
    Apply(name, arguments, false).definition = definition;
  }
  return value;
}

Int Domain::Abbreviate(Int value) {
  if (value.is_constant()) return value;
  Unknown& abbreviation = Apply("", {value}, IsNarrow(value));
  abbreviation.definition = abbreviation.value == value;
  return abbreviation.value;
}

const std::vector<size_t>& Domain::UnknownsIn(const Term& root) {
  const auto [entry, is_new] = occurrences_.try_emplace(root.is_constant() ? -1 : root.value());
  if (!is_new || root.is_constant()) return entry->second;
  std::unordered_set<unsigned> seen;
  std::vector<z3::expr> pending = {terms_->all[root.value()]};
  while (!pending.empty()) {
    const z3::expr term = pending.back();
    pending.pop_back();
    if (!seen.insert(term.id()).second) continue;
    const auto unknown = unknowns_by_id_.find(term.id());
    if (unknown != unknowns_by_id_.end()) entry->second.push_back(unknown->second);
    for (unsigned i = 0; i < term.num_args(); ++i) pending.push_back(term.arg(i));
  }
  return entry->second;
}

bool Domain::IsNarrow(Int value) const {
  return value.is_constant() ? jit::hir::rules::IsInt32(value.value()) : narrow_[value.value()];
}

Int Domain::MarkNarrow(Int value) {
  if (!value.is_constant()) narrow_[value.value()] = true;
  return value;
}

z3::expr Domain::Expression(Int value) {
  if (!value.is_constant()) return terms_->all[value.value()];
  return theory_ == Theory::kIntegers ? context().int_val(value.value())
                                      : context().bv_val(value.value(), 64);
}

z3::expr Domain::Expression(Bool value) {
  return value.is_constant() ? context().bool_val(value.Is(true)) : terms_->all[value.value()];
}

int64_t Domain::Intern(const z3::expr& expression) {
  const auto [entry, is_new] = terms_->indices.emplace(expression.id(), terms_->all.size());
  if (is_new) {
    terms_->all.push_back(expression);
    narrow_.push_back(false);
  }
  return entry->second;
}

Int Domain::MakeInt(const z3::expr& expression) {
  if (!expression.is_numeral()) return {this, Intern(expression)};
  return expression.is_bv() ? static_cast<int64_t>(expression.get_numeral_uint64())
                            : expression.get_numeral_int64();
}

Bool Domain::MakeBool(const z3::expr& expression) {
  if (expression.is_true() || expression.is_false()) return expression.is_true();
  return {this, Intern(expression)};
}

}  // namespace crankcase::prove
