// Intervals hold the values that they claim to, and a check that they remove cannot fail.
#include "jit/hir/rules/bounds.h"
#include "jit/hir/rules/ranges.h"
#include "prove/rule.h"
#include "prove/tagged.h"

namespace crankcase::prove {
namespace {

namespace hir = jit::hir;
namespace rules = hir::rules;
using hir::Opcode;
using Interval = rules::Interval<Int>;

// Any int32, and any interval around it.
struct Bounded {
  Bounded(Domain& domain, const std::string& name)
      : value(domain.Int32Function(name)),
        range{domain.Int32Function(name + ".low"), domain.Int32Function(name + ".high")} {
    domain.AddAxiom(range.Contains(value));
  }

  Int value;
  Interval range;
};

// A product is monotonic in each factor.
void HintAtProduct(Domain& domain, const Bounded& a, const Bounded& b) {
  const auto hint = [&](Int factor, const Bounded& other) {
    const Interval ends = {Product(factor, other.range.low), Product(factor, other.range.high)};
    const Int product = Product(factor, other.value);
    domain.AddHint(ends.Contains(product) || Interval{ends.high, ends.low}.Contains(product));
  };
  hint(a.value, b);
  hint(b.range.low, a);
  hint(b.range.high, a);
}

Bool TransferHolds(Domain& domain, Opcode opcode, const jit::Faults& faults) {
  const Bounded a(domain, "a");
  const bool is_unary =
      opcode == Opcode::kMath || opcode == Opcode::kClz32 || opcode == Opcode::kClamp;
  const Bounded b = is_unary ? a : Bounded(domain, "b");
  if (opcode == Opcode::kMul) HintAtProduct(domain, a, b);
  const auto [value, fails] = rules::Compute(opcode, a.value, b.value);
  Bool holds =
      rules::ExactRange(opcode, a.range, b.range).Contains(rules::Exact(opcode, a.value, b.value));
  for (const bool checked : {false, true}) {
    const auto [result, may_fail] = rules::Transfer(opcode, checked, a.range, b.range, faults);
    holds = holds && (result.Contains(value) || (fails.overflow && checked)) &&
            Implies(fails.overflow, may_fail.overflow) &&
            Implies(fails.minus_zero, may_fail.minus_zero) &&
            Implies(fails.divisor, may_fail.divisor) && Implies(fails.inexact, may_fail.inexact);
  }
  return holds;
}

Bool NarrowingHolds(Domain& domain, hir::Condition condition) {
  const Bounded a(domain, "a");
  const Bounded b(domain, "b");
  const Bool holds = rules::Holds(condition, a.value, b.value);
  return Implies(holds, rules::Narrow(condition, a.range, b.range).Contains(a.value)) &&
         Iff(holds, !rules::Holds(rules::Negate(condition), a.value, b.value)) &&
         Iff(holds, rules::Holds(rules::Mirror(condition), b.value, a.value));
}

Bool BoundsHold(Domain& domain) {
  const Bounded index(domain, "index");
  const Bounded length(domain, "length");
  const Bool within = rules::InBounds(index.value, length.value);
  const Bool below = rules::Unsigned(index.value) < rules::Unsigned(length.value);
  return Implies(within, rules::NarrowToBounds(index.range, length.range).Contains(index.value)) &&
         Implies(rules::AlwaysInBounds(index.range, length.range), within) &&
         Implies(length.value >= 0, Iff(below, within));
}

Bool CoveringHolds(Domain& domain) {
  const Int base = domain.Int32Function("base");
  const Int length = domain.Int32Function("length");
  const Bounded offset(domain, "offset");
  const auto within = [&](Int added) { return rules::InBounds(Wrap(base + added), length); };
  return Implies(rules::Covers(offset.range, offset.value) && within(offset.range.low) &&
                     within(offset.range.high),
                 within(offset.value));
}

Bool InductionHolds(Domain& domain) {
  const Bounded start(domain, "start");
  const Bounded step(domain, "step");
  const Int now = domain.Int32Function("now");
  const Interval range = rules::InductionRange(start.range, step.range);
  return range.Contains(start.value) &&
         Implies(range.Contains(now) && rules::IsInt32(now + step.value),
                 range.Contains(now + step.value));
}

}  // namespace

void AddRangeRules(RuleBook& book) {
  const jit::Faults faults = book.faults();
  for (const Opcode opcode : rules::kArithmetic) {
    book.Add("range/" + NameOf(opcode), TheoryFor(opcode),
             [=](Domain& domain) { return TransferHolds(domain, opcode, faults); });
  }
  for (const hir::Condition condition : kConditions) {
    book.Add("range/branch " + NameOf(condition), Theory::kIntegers,
             [=](Domain& domain) { return NarrowingHolds(domain, condition); });
  }
  for (const bool is_unsigned : {false, true}) {
    book.Add(is_unsigned ? "range/uint32 as Smi" : "range/int32 as Smi", Theory::kIntegers,
             [=](Domain& domain) {
               const Bounded bits(domain, "bits");
               return Implies(
                   rules::AlwaysSmi(bits.range, is_unsigned),
                   Words::FitsSmi(is_unsigned ? rules::Unsigned(bits.value) : bits.value));
             });
  }
  book.Add("range/induction", Theory::kIntegers, InductionHolds);
  book.Add("bounds-check/ranges and branches", Theory::kIntegers, BoundsHold);
  book.Add("bounds-check/offsets", Theory::kIntegers, CoveringHolds);
}

}  // namespace crankcase::prove
