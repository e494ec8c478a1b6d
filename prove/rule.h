// The optimizer's rules, each as a claim about all values. The claims run the very templates and
// tables of jit/hir/rules that the compiler runs, with the same planted fault switched on.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "jit/faults/faults.h"
#include "jit/hir/opcodes.h"
#include "prove/domain.h"
#include "prove/result.h"
#include "prove/validate.h"

namespace crankcase::prove {

struct Rule {
  std::string name;
  std::function<Result(const Limits&)> prove;
};

std::vector<Rule> AllRules(const jit::Faults& faults);

// What the files of rules add to.
class RuleBook {
 public:
  using Claim = std::function<Bool(Domain&)>;

  explicit RuleBook(const jit::Faults& faults) : faults_(faults) {}

  const jit::Faults& faults() const { return faults_; }
  std::vector<Rule> Take() { return std::move(rules_); }

  // `bound` says what the claim leaves out, if it is not about all values.
  void Add(std::string name, Theory theory, Claim claim, std::string bound = "");
  void Add(Rule rule) { rules_.push_back(std::move(rule)); }

 private:
  jit::Faults faults_;
  std::vector<Rule> rules_;
};

// "Add", "Abs"; "lt".
std::string NameOf(jit::hir::Opcode opcode);
std::string NameOf(jit::hir::Condition condition);
inline constexpr jit::hir::Condition kConditions[] = {
    jit::hir::Condition::kEqual,     jit::hir::Condition::kNotEqual,
    jit::hir::Condition::kLess,      jit::hir::Condition::kGreater,
    jit::hir::Condition::kLessEqual, jit::hir::Condition::kGreaterEqual};

// Integers for arithmetic, and words for operations on bits.
Theory TheoryFor(jit::hir::Opcode opcode);

void AddNumberRules(RuleBook& book);
void AddRangeRules(RuleBook& book);
void AddRewriteRules(RuleBook& book);
void AddDivisionRules(RuleBook& book);

}  // namespace crankcase::prove
