// Owns the terms of one proof, and what is known of the unknowns in them.
//
// Z3 sees no functions: each application is a variable of its own, an Unknown. A deferring domain
// also hides multiplication, division and floating point behind unknowns, since they are dear to
// solve and seldom matter to a compilation. The solver brings in a definition, or the rule that
// equal arguments give equal results, only when a counterexample breaks it.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "prove/terms.h"

namespace z3 {
class context;
class expr;
}  // namespace z3

namespace crankcase::prove {

enum class Theory : uint8_t {
  kIntegers,
  kWords,
  kDeferredWords,
};

struct Unknown {
  std::string function;  // Empty for an abbreviation.
  std::vector<Int> arguments;
  Int value;
  std::optional<Bool> definition;
  // It stands for an operation that has no model, so not each of its values is possible.
  bool is_approximate = false;
};

class Domain {
 public:
  explicit Domain(Theory theory);
  ~Domain();

  Theory theory() const { return theory_; }

  // An uninterpreted function; without arguments, a variable.
  Int Function(const std::string& name, std::initializer_list<Int> arguments = {});
  Int Int32Function(const std::string& name, std::initializer_list<Int> arguments = {});
  // Marks `value`, which one of the two functions above gave, as Unknown::is_approximate.
  Int Approximate(Int value);
  // Whether any of `roots` depends on an approximate unknown.
  bool DependsOnApproximation(std::vector<Term> roots);
  // A variable that no other call gives.
  Int FreshInt32() { return Int32Function("value" + std::to_string(fresh_count_++)); }
  Int Fresh() { return Function("value" + std::to_string(fresh_count_++)); }

  // What `define` gives, or a function that stands for it.
  Int Defer(const std::string& name, std::initializer_list<Int> arguments,
            const std::function<z3::expr()>& define);

  // An unknown that stands for `value`, so that what is said of it does not drag in how it was
  // made.
  Int Abbreviate(Int value);

  // An axiom is part of the model. A lemma follows from the definitions, and is proved as a rule.
  void AddAxiom(Bool fact) { axioms_.push_back(fact); }
  void AddLemma(Bool fact) { lemmas_.push_back(fact); }
  // A hint is proved first, and then helps to prove the claim.
  void AddHint(Bool fact) { hints_.push_back(fact); }
  const std::vector<Bool>& hints() const { return hints_; }
  const std::vector<Bool>& axioms() const { return axioms_; }
  const std::vector<Bool>& lemmas() const { return lemmas_; }

  // Whether the value is known, by its form, to be an int32.
  bool IsNarrow(Int value) const;
  Int MarkNarrow(Int value);

  z3::context& context();
  z3::expr Expression(Int value);
  z3::expr Expression(Bool value);
  Int MakeInt(const z3::expr& expression);
  Bool MakeBool(const z3::expr& expression);
  const std::vector<Unknown>& unknowns() const { return unknowns_; }
  // The indices of those that occur in `root` itself, rather than in arguments or definitions.
  const std::vector<size_t>& UnknownsIn(const Term& root);

 private:
  struct Terms;

  Unknown& Apply(const std::string& name, std::initializer_list<Int> arguments, bool narrow);
  int64_t Intern(const z3::expr& expression);

  Theory theory_;
  std::unique_ptr<Terms> terms_;
  std::vector<bool> narrow_;  // By term.
  std::vector<Unknown> unknowns_;
  std::map<std::string, size_t> unknowns_by_name_;
  std::unordered_map<unsigned, size_t> unknowns_by_id_;           // By Z3's id of the variable.
  std::unordered_map<int64_t, std::vector<size_t>> occurrences_;  // By term.
  std::vector<Bool> axioms_;
  std::vector<Bool> lemmas_;
  std::vector<Bool> hints_;
  int fresh_count_ = 0;
};

}  // namespace crankcase::prove
