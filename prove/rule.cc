#include "prove/rule.h"

#include <utility>

#include "jit/hir/spelling.h"
#include "prove/solver.h"

namespace crankcase::prove {

namespace hir = jit::hir;

void RuleBook::Add(std::string name, Theory theory, Claim claim, std::string bound) {
  Add({std::move(name),
       [theory, claim = std::move(claim),
        bound = std::move(bound)](const Limits& limits) -> Result {
         Domain domain(theory);
         Solver solver(domain, limits.time);
         const Bool goal = claim(domain);
         Answer answer = Answer::kHolds;
         for (const Bool hint : domain.hints()) {
           if (answer == Answer::kHolds) answer = solver.Prove({}, hint);
         }
         switch (answer == Answer::kHolds ? solver.Prove(domain.hints(), goal) : answer) {
           case Answer::kHolds:
             return {Verdict::kProved, bound};
           case Answer::kFails:
             return {Verdict::kRefuted, "false for " + solver.Describe()};
           default:
             return {Verdict::kUnknown, "out of time"};
         }
       }});
}

std::string NameOf(hir::Opcode opcode) {
  return opcode == hir::Opcode::kMath ? "Abs" : std::string(Info(opcode).name);
}

std::string NameOf(hir::Condition condition) {
  return std::string(
      hir::spelling::KindNames(hir::Opcode::kCompareInt32)[static_cast<size_t>(condition)]);
}

Theory TheoryFor(hir::Opcode opcode) {
  using enum hir::Opcode;
  return opcode <= kMulHigh ? Theory::kIntegers : Theory::kWords;
}

std::vector<Rule> AllRules(const jit::Faults& faults) {
  RuleBook book(faults);
  AddNumberRules(book);
  AddRangeRules(book);
  AddRewriteRules(book);
  AddDivisionRules(book);
  return book.Take();
}

}  // namespace crankcase::prove
