// Int32 arithmetic against JavaScript's numbers: when its checks pass it gives what doubles give,
// and what truncation, the minus-zero pass and the uint32 analysis leave out cannot be seen.
#include "jit/hir/rules/arithmetic.h"
#include "jit/hir/rules/ranges.h"
#include "jit/hir/rules/truncation.h"
#include "jit/hir/rules/uses.h"
#include "prove/doubles.h"
#include "prove/rule.h"

namespace crankcase::prove {
namespace {

namespace hir = jit::hir;
namespace rules = hir::rules;
using hir::Opcode;

constexpr Opcode kNumberOperations[] = {Opcode::kAdd, Opcode::kSub, Opcode::kMul, Opcode::kDiv,
                                        Opcode::kMod, Opcode::kMin, Opcode::kMax, Opcode::kMath};
constexpr Opcode kModular[] = {Opcode::kAdd, Opcode::kSub, Opcode::kMul};

Int OnDoubles(Doubles& doubles, Opcode opcode, Int a, Int b) {
  return opcode == Opcode::kMath ? doubles.Math(hir::MathFunction::kAbs, a)
                                 : doubles.Arithmetic(opcode, a, b);
}

// An int32 of `bits` bits.
Int Narrow(Domain& domain, const std::string& name, int bits) {
  return (domain.Int32Function(name) << (64 - bits)) >> (64 - bits);
}

// An int32 or a uint32.
Int AnyInteger(Domain& domain, const std::string& name) {
  const Int bits = domain.Int32Function(name);
  return Select(domain.Int32Function(name + " unsigned") != 0, rules::Unsigned(bits), bits);
}

void AddAgainstDoubles(RuleBook& book, Opcode opcode, int bits) {
  const auto claim = [opcode, bits](Domain& domain) {
    Doubles doubles(domain);
    const Int a = Narrow(domain, "a", bits);
    const Int b = Narrow(domain, "b", bits);
    const Int number = OnDoubles(doubles, opcode, doubles.FromInteger(a), doubles.FromInteger(b));
    const auto [value, fails] = rules::Compute(opcode, a, b);
    return Implies(!fails.Under(rules::kArithmeticChecks), number == doubles.FromInteger(value)) &&
           Iff(fails.minus_zero, number == Doubles::kMinusZero);
  };
  book.Add("double/" + NameOf(opcode), Theory::kWords, claim,
           bits < 32 ? "for operands of " + std::to_string(bits) + " bits" : "");
}

// ECMAScript defines a result as the exact one, rounded; an int32 needs no rounding. A zero product
// or quotient is negative if one operand is, and a zero remainder if the dividend is.
Bool MatchesDefinition(Domain& domain, Opcode opcode) {
  const Int a = domain.Int32Function("a");
  const Int b = domain.Int32Function("b");
  const auto [value, fails] = rules::Compute(opcode, a, b);
  const Bool passes = !fails.Under(rules::kArithmeticChecks);
  const Bool signs_differ = !Iff(a < 0, b < 0);
  switch (opcode) {
    case Opcode::kAdd:
      return Iff(passes, value == a + b);
    case Opcode::kSub:
      return Iff(passes, value == a - b);
    case Opcode::kMul:
      return Iff(passes, value == Product(a, b) && !(Product(a, b) == 0 && signs_differ));
    case Opcode::kDiv:
      return Implies(passes, b != 0 && Product(value, b) == a && !(a == 0 && signs_differ));
    default:
      return Implies(passes, b != 0 && value == Remainder(a, b) && !(value == 0 && a < 0));
  }
}

void AddTruncation(RuleBook& book, Opcode opcode) {
  book.Add(
      "truncation/" + NameOf(opcode) + " is modular", Theory::kWords, [opcode](Domain& domain) {
        const Int a = domain.Function("a");
        const Int b = domain.Function("b");
        return Wrap(rules::Exact(opcode, a, b)) == rules::Compute(opcode, Wrap(a), Wrap(b)).value;
      });
  // For each size of the left operand, the largest right one that the rule lets wrap.
  for (int left = 0; left <= rules::kExactBits; ++left) {
    int right = rules::kExactBits;
    while (right >= 0 && !rules::MayWrap(opcode, left, right, book.faults())) --right;
    const bool subsumed = rules::MayWrap(opcode, left + 1, right, book.faults());
    if (right < 0 || subsumed || (left > right && rules::IsCommutative(opcode))) continue;
    const auto claim = [=](Domain& domain) {
      const Int a = domain.Function("a");
      const Int b = domain.Function("b");
      const auto around_zero = [](int bits) {
        return rules::Interval<Int>{-(int64_t{1} << bits), int64_t{1} << bits};
      };
      const int bits = std::min(rules::ResultBits(opcode, left, right), rules::kExactBits);
      domain.AddAxiom(around_zero(left).Contains(a) && around_zero(right).Contains(b));
      return around_zero(bits).Contains(rules::Exact(opcode, a, b));
    };
    book.Add("truncation/" + NameOf(opcode) + " of " + std::to_string(left) + " and " +
                 std::to_string(right) + " bits is exact",
             Theory::kIntegers, claim);
  }
}

// A quotient that is no integer stays clear of the integers on both sides by more than one part in
// 2^53, which is the most that rounding moves it.
Bool QuotientTruncatesAlike(Domain& domain) {
  const Int a = domain.Int32Function("a");
  const Int b = domain.Int32Function("b");
  const Int remainder = rules::Absolute(rules::Exact(Opcode::kMod, a, b));
  const Int gap = rules::Least(remainder, rules::Absolute(b) - remainder);
  return Implies(remainder != 0, (gap << rules::kExactBits) > rules::Absolute(a));
}

// With -0 as operand `index`, against 0 there.
Bool TreatsZerosAsClaimed(Domain& domain, Opcode opcode, int index) {
  Doubles doubles(domain);
  const Int other = Doubles::Canonical(domain.Function("other"));
  const auto with = [&](Int zero) {
    return index == 0 ? OnDoubles(doubles, opcode, zero, other)
                      : OnDoubles(doubles, opcode, other, zero);
  };
  const Int real = with(Doubles::kMinusZero);
  const Int computed = with(0);
  const Bool both_fail = !Doubles::IsFinite(real) && !Doubles::IsFinite(computed);
  const bool passed_on = rules::ZeroSignOf(opcode, index) == rules::ZeroSign::kPassedOn;
  const Bool settled = other != Doubles::kMinusZero && rules::SettlesZeroSign(opcode, 1 - index);
  return real == computed || both_fail ||
         (Doubles::IsZero(real) && Doubles::IsZero(computed) && passed_on && !settled);
}

void AddUint32Rules(RuleBook& book) {
  book.Add("uint32/truncating uses read the bits", Theory::kWords, [](Domain& domain) {
    Doubles doubles(domain);
    const Int bits = domain.Int32Function("bits");
    const Int number = doubles.FromInteger(rules::Unsigned(bits));
    return doubles.Truncate(number) == bits && Iff(Doubles::IsZero(number), bits == 0);
  });
  for (const hir::Condition condition : kConditions) {
    book.Add("uint32/compare " + NameOf(condition), Theory::kWords, [condition](Domain& domain) {
      Doubles doubles(domain);
      const Int a = AnyInteger(domain, "a");
      const Int b = AnyInteger(domain, "b");
      return Iff(doubles.Compare(condition, doubles.FromInteger(a), doubles.FromInteger(b)),
                 rules::Holds(condition, a, b));
    });
  }
}

// What a deferring domain takes for granted when `use` has run on it.
void AddLemmas(RuleBook& book, const std::string& name, Theory theory,
               const std::function<void(Domain&, Doubles&)>& use) {
  book.Add("lemma/" + name, theory, [use](Domain& domain) {
    Doubles doubles(domain);
    use(domain, doubles);
    return All(domain.lemmas());
  });
}

void AddAllLemmas(RuleBook& book) {
  book.Add("double/from integer", Theory::kWords, [](Domain& domain) {
    Doubles doubles(domain);
    const Int number = AnyInteger(domain, "a");
    return doubles.FromInteger(number) == doubles.FromIntegerByStandard(number);
  });
  AddLemmas(book, "integer as double", Theory::kWords,
            [](Domain& domain, Doubles& doubles) { doubles.FromInteger(AnyInteger(domain, "a")); });
  AddLemmas(book, "truncation", Theory::kWords,
            [](Domain& domain, Doubles& doubles) { doubles.Truncate(domain.Function("a")); });
  AddLemmas(book, "sum of doubles", Theory::kWords, [](Domain& domain, Doubles& doubles) {
    doubles.Arithmetic(Opcode::kAdd, domain.Function("a"), domain.Function("b"));
    doubles.Arithmetic(Opcode::kAdd, domain.Function("c"), 0);
    doubles.Arithmetic(Opcode::kAdd, domain.Function("d"), Doubles::kMinusZero);
  });
  for (const Opcode opcode : {Opcode::kDiv, Opcode::kMod}) {
    AddLemmas(book, NameOf(opcode), Theory::kIntegers, [opcode](Domain& domain, Doubles&) {
      rules::Exact(opcode, domain.Function("a"), domain.Function("b"));
    });
  }
}

}  // namespace

void AddNumberRules(RuleBook& book) {
  for (const Opcode opcode : kNumberOperations) {
    if (opcode <= Opcode::kMod) {
      book.Add("checks/" + NameOf(opcode), Theory::kIntegers,
               [opcode](Domain& domain) { return MatchesDefinition(domain, opcode); });
    }
    if (opcode != Opcode::kMod) AddAgainstDoubles(book, opcode, opcode < Opcode::kMod ? 6 : 32);
    for (int index = 0; index < (opcode == Opcode::kMath ? 1 : 2); ++index) {
      book.Add("minus-zero/" + NameOf(opcode) + " operand " + std::to_string(index), Theory::kWords,
               [=](Domain& domain) { return TreatsZerosAsClaimed(domain, opcode, index); });
    }
  }
  for (const Opcode opcode : kModular) AddTruncation(book, opcode);
  book.Add("truncation/Div", Theory::kIntegers, QuotientTruncatesAlike);
  AddUint32Rules(book);
  AddAllLemmas(book);
}

}  // namespace crankcase::prove
