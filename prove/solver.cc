// A query starts from the claim and the facts that speak of nothing else. Each counterexample then
// brings in the nearest facts that it breaks, so that a proof rarely sees much of its graph.
#include "prove/solver.h"

#include <z3++.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace crankcase::prove {

using Clock = std::chrono::steady_clock;

struct Solver::Engine {
  explicit Engine(z3::context& context)
      : model(context),
        solver(context),
        floats_to_words(z3::tactic(context, "simplify") & z3::tactic(context, "fpa2bv") &
                        z3::tactic(context, "simplify") & z3::tactic(context, "ackermannize_bv")) {}

  z3::model model;
  z3::solver solver;  // Of the query in hand.
  z3::tactic floats_to_words;
};

class Solver::Query {
 public:
  Query(Solver& solver, std::span<const Bool> premises, Bool claim)
      : solver_(solver),
        domain_(solver.domain_),
        premises_(premises),
        involved_(domain_.unknowns().size()) {
    std::set<std::pair<bool, int64_t>> seen;
    const bool defers = domain_.theory() == Theory::kDeferredWords;
    const std::span<const Bool> lemmas = domain_.lemmas();
    for (const auto facts :
         {premises, std::span(domain_.axioms()), lemmas.first(defers ? lemmas.size() : 0)}) {
      for (const Bool fact : facts) {
        if (!fact.Is(true) && seen.insert(fact.key()).second) waiting_.push_back(fact);
      }
    }
    Include(!claim);
    for (const size_t index : domain_.UnknownsIn(!claim)) {
      const Unknown& unknown = domain_.unknowns()[index];
      if (unknown.function.empty()) Include(*unknown.definition);
    }
    if (!defers) IncludeWaiting([](Bool) { return true; });
  }

  Answer Run() {
    solver_.Reset();
    for (size_t given = 0;;) {
      IncludeWaiting(
          [&](Bool fact) { return CountInvolved(fact) == domain_.UnknownsIn(fact).size(); });
      const Answer answer = solver_.Check(std::span(included_).subspan(given));
      given = included_.size();
      if (answer != Answer::kFails || !Refine()) return answer;
    }
  }

 private:
  size_t CountInvolved(Bool fact) const {
    return std::ranges::count_if(domain_.UnknownsIn(fact),
                                 [&](size_t unknown) { return involved_[unknown]; });
  }

  void Include(Bool fact) {
    included_.push_back(fact);
    for (const size_t unknown : domain_.UnknownsIn(fact)) involved_[unknown] = true;
  }

  template <typename Predicate>
  void IncludeWaiting(Predicate wanted) {
    std::vector<Bool> chosen;
    std::vector<Bool> rest;
    for (const Bool fact : waiting_) (wanted(fact) ? chosen : rest).push_back(fact);
    for (const Bool fact : chosen) Include(fact);
    waiting_ = std::move(rest);
  }

  // Returns whether the counterexample breaks anything. Cheap and near facts come first.
  bool Refine() {
    const size_t count = included_.size();
    const auto breaks = [&](Bool fact) { return !solver_.ValueOf(fact); };
    const std::vector<Unknown> unknowns = InvolvedUnknowns();
    IncludeWaiting([&](Bool fact) { return CountInvolved(fact) > 0 && breaks(fact); });
    IncludeDefinitions(unknowns, true);
    IncludeCongruences(unknowns);
    if (included_.size() == count) IncludeDefinitions(unknowns, false);
    if (included_.size() == count) IncludeWaiting(breaks);
    if (included_.size() > count) return true;
    const std::vector<Unknown> relevant = RelevantUnknowns();
    IncludeDefinitions(relevant, true);
    IncludeCongruences(relevant);
    if (included_.size() == count) IncludeDefinitions(relevant, false);
    return included_.size() > count;
  }

  std::vector<Unknown> InvolvedUnknowns() const {
    std::vector<Unknown> unknowns;
    for (size_t i = 0; i < involved_.size(); ++i) {
      if (involved_[i]) unknowns.push_back(domain_.unknowns()[i]);
    }
    return unknowns;
  }

  // All that the claim and the premises depend on. A fact may hold by chance of an unknown that the
  // solver never saw, and whose value then breaks its definition.
  std::vector<Unknown> RelevantUnknowns() const {
    std::vector<Term> pending(included_.begin(), included_.end());
    pending.append_range(premises_);
    std::vector<bool> seen(domain_.unknowns().size());
    std::vector<Unknown> unknowns;
    while (!pending.empty()) {
      const Term term = pending.back();
      pending.pop_back();
      for (const size_t index : domain_.UnknownsIn(term)) {
        if (seen[index]) continue;
        seen[index] = true;
        const Unknown& unknown = unknowns.emplace_back(domain_.unknowns()[index]);
        pending.append_range(unknown.arguments);
      }
    }
    return unknowns;
  }

  void IncludeDefinitions(const std::vector<Unknown>& unknowns, bool abbreviations) {
    for (const Unknown& unknown : unknowns) {
      if (!unknown.definition || unknown.function.empty() != abbreviations ||
          solver_.ValueOf(*unknown.definition)) {
        continue;
      }
      Include(*unknown.definition);
    }
  }

  void IncludeCongruences(const std::vector<Unknown>& unknowns) {
    std::map<std::pair<std::string, std::vector<int64_t>>, const Unknown*> first_at;
    for (const Unknown& unknown : unknowns) {
      if (unknown.function.empty() || unknown.arguments.empty()) continue;
      std::vector<int64_t> point;
      for (const Int argument : unknown.arguments) point.push_back(solver_.ValueOf(argument));
      const Unknown& first =
          *first_at.emplace(std::pair(unknown.function, point), &unknown).first->second;
      if (solver_.ValueOf(first.value == unknown.value)) continue;
      Bool same = true;
      for (size_t i = 0; i < point.size(); ++i)
        same = same && first.arguments[i] == unknown.arguments[i];
      Include(Implies(same, first.value == unknown.value));
    }
  }

  Solver& solver_;
  Domain& domain_;
  std::span<const Bool> premises_;
  std::vector<Bool> waiting_;
  std::vector<Bool> included_;
  std::vector<bool> involved_;  // By unknown: whether it occurs in `included_`.
};

Solver::Solver(Domain& domain, std::chrono::milliseconds limit)
    : domain_(domain),
      deadline_(Clock::now() + limit),
      engine_(std::make_unique<Engine>(domain.context())) {}

Solver::~Solver() = default;

Answer Solver::Prove(std::span<const Bool> premises, Bool claim) {
  const auto is_claim = [&](Bool premise) { return premise.SameAs(claim); };
  if (claim.Is(true) || std::ranges::any_of(premises, is_claim)) return Answer::kHolds;
  return Query(*this, premises, claim).Run();
}

// Z3's general solver takes longer to start than most queries take as plain bits. Those of a
// deferring domain come in rounds, and gain from a solver that keeps what it has learnt.
void Solver::Reset() {
  z3::context& context = domain_.context();
  if (domain_.theory() == Theory::kWords) {
    z3::tactic tactic = engine_->floats_to_words;
    for (const char* step : {"solve-eqs", "bit-blast", "sat"})
      tactic = tactic & z3::tactic(context, step);
    engine_->solver = tactic.mk_solver();
  } else {
    engine_->solver =
        domain_.theory() == Theory::kIntegers ? z3::solver(context) : z3::solver(context, "QF_FD");
  }
}

void Solver::Add(Bool fact) {
  z3::goal goal(domain_.context());
  goal.add(domain_.Expression(fact));
  const bool has_floats = domain_.theory() == Theory::kDeferredWords &&
                          z3::probe(domain_.context(), "is-qfbv")(goal) == 0;
  engine_->solver.add((has_floats ? engine_->floats_to_words(goal)[0] : goal).as_expr());
}

Answer Solver::Check(std::span<const Bool> facts) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline_ - Clock::now());
  if (left.count() <= 0) return Answer::kUnknown;
  z3::solver& solver = engine_->solver;
  solver.set("timeout", static_cast<unsigned>(left.count()));
  solver.set("ctrl_c", false);
  for (const Bool fact : facts) Add(fact);
  const z3::check_result result = solver.check();
  if (result != z3::sat) return result == z3::unsat ? Answer::kHolds : Answer::kUnknown;
  engine_->model = solver.get_model();
  return Answer::kFails;
}

int64_t Solver::ValueOf(Int value) const {
  return domain_.MakeInt(engine_->model.eval(domain_.Expression(value), true)).value();
}

bool Solver::ValueOf(Bool value) const {
  return engine_->model.eval(domain_.Expression(value), true).is_true();
}

std::string Solver::Describe() const {
  std::string text;
  for (const Unknown& unknown : domain_.unknowns()) {
    if (!unknown.arguments.empty()) continue;
    text += (text.empty() ? "" : ", ") + unknown.function + " = " +
            std::to_string(ValueOf(unknown.value));
  }
  return text;
}

}  // namespace crankcase::prove
