// Canonicalization. Its identities are tables, and are proved row by row. Its rules on conversions
// are code, which is run on every pair of them and validated like any compilation.
#include <string>

#include "jit/hir/pipeline.h"
#include "jit/hir/rules/arithmetic.h"
#include "jit/hir/rules/identities.h"
#include "jit/hir/text.h"
#include "prove/doubles.h"
#include "prove/rule.h"

namespace crankcase::prove {
namespace {

namespace hir = jit::hir;
namespace rules = hir::rules;
using hir::Opcode;

Bool IdentityHolds(Domain& domain, const rules::Int32Identity& identity,
                   const jit::Faults& faults) {
  const Int bits = domain.Int32Function("operand");
  const auto [value, fails] = rules::Compute<Int>(identity.opcode, bits, identity.constant);
  Bool holds = !fails.Under(rules::kArithmeticChecks);
  for (const bool is_unsigned : {false, true}) {
    if (!rules::Applies(identity, is_unsigned, faults)) continue;
    const Int operand = is_unsigned ? rules::Unsigned(bits) : bits;
    holds =
        holds && value == (identity.gives == rules::Gives::kOperand ? operand : identity.constant);
  }
  return holds;
}

void AddIdentities(RuleBook& book) {
  const jit::Faults faults = book.faults();
  for (const rules::Int32Identity& identity : rules::kInt32Identities) {
    book.Add("identity/int32 " + NameOf(identity.opcode) + " " + std::to_string(identity.constant),
             Theory::kWords,
             [=](Domain& domain) { return IdentityHolds(domain, identity, faults); });
  }
  for (const rules::DoubleIdentity& identity : rules::kDoubleIdentities) {
    book.Add("identity/double " + NameOf(identity.opcode), Theory::kWords, [=](Domain& domain) {
      const Int bits = domain.Function("operand's bits");
      const Int neutral = Doubles::Constant(rules::NeutralElement(identity, faults));
      return Doubles(domain).Arithmetic(identity.opcode, bits, neutral) == Doubles::Canonical(bits);
    });
  }
  for (const Opcode opcode : {Opcode::kBitAnd, Opcode::kBitOr, Opcode::kBitXor}) {
    book.Add("identity/two masks " + NameOf(opcode), Theory::kWords, [=](Domain& domain) {
      const auto apply = [=](Int a, Int b) { return rules::Compute(opcode, a, b).value; };
      const Int value = domain.Int32Function("value");
      const Int first = domain.Int32Function("first");
      const Int second = domain.Int32Function("second");
      return apply(apply(value, first), second) == apply(value, apply(first, second));
    });
  }
}

struct Step {
  std::string name;
  std::string from;  // The prefixes of the representations that it takes.
  std::string to;
  std::string opcode;
  std::string rest;
};

// Each takes the parameter t0, and may use its int32 i2.
const Step kSources[] = {
    {"int32", "", "i", "BitXor", "i2 1"},
    {"uint32", "", "i", "Shr", "i2 0 +uint32"},
    {"double", "", "d", "ToDouble", "t0 state=s1"},
    {"tagged", "", "t", "Guard", "t0 type=value"},
    {"number", "", "t", "CheckType", "t0 is=number type=number state=s1"},
    {"Smi", "", "t", "CheckType", "t0 is=smi type=smi state=s1"},
};

const Step kConversions[] = {
    {"ToInt32", "dt", "i", "ToInt32", "+minus-zero state=s1"},
    {"TruncateToInt32", "dt", "i", "TruncateToInt32", "state=s1"},
    {"ToDouble", "it", "d", "ToDouble", "+oddballs state=s1"},
    {"ToTagged", "id", "t", "ToTagged", "type=number"},
    {"ToSmi", "i", "t", "ToSmi", "type=smi state=s1"},
};

std::string PairOfConversions(const Step& source, const Step& inner, const Step& outer) {
  const auto line = [](int id, const Step& step, const std::string& operand) {
    return step.to + std::to_string(id) + " = " + step.opcode + " " + operand + " " + step.rest +
           "\n";
  };
  return "b0:\n t0 = Parameter offset=1 type=value\n s1 = FrameState undefined\n"
         "t6 = Parameter offset=2 type=value\n i2 = TruncateToInt32 t6 state=s1\n" +
         line(3, source, "") + line(4, inner, source.to + "3") + line(5, outer, inner.to + "4") +
         "s7 = FrameState undefined r1=" + outer.to + "5\n v8 = Deoptimize state=s7\n";
}

void AddIfRewritten(RuleBook& book, const std::string& name, const std::string& text) {
  std::string error;
  const std::shared_ptr<hir::Graph> before = hir::ParseGraph(text, error);
  const std::shared_ptr<hir::Graph> after = hir::ParseGraph(text, error);
  hir::RunPass("canonicalize", *after, {.faults = book.faults()});
  if (PrintGraph(*before) == PrintGraph(*after)) return;
  book.Add({name, [=](const Limits& limits) { return Validate(*before, *after, limits); }});
}

}  // namespace

void AddRewriteRules(RuleBook& book) {
  AddIdentities(book);
  for (const Step& source : kSources) {
    for (const Step& inner : kConversions) {
      for (const Step& outer : kConversions) {
        if (!inner.from.contains(source.to) || !outer.from.contains(inner.to)) {
          continue;
        }
        AddIfRewritten(book,
                       "conversion/" + outer.name + " of " + inner.name + " of " + source.name,
                       PairOfConversions(source, inner, outer));
      }
    }
  }
}

}  // namespace crankcase::prove
