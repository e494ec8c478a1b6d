// Division by a constant, for every divisor: one claim for each number of bits that it may have.
#include "jit/hir/rules/division.h"
#include "prove/rule.h"

namespace crankcase::prove {
namespace {

namespace hir = jit::hir;
namespace rules = hir::rules;
using hir::Opcode;

// Computes exact results, and notes that the machine's agree only if none wraps.
struct Calculator {
  Int operator()(Opcode opcode, Int left, Int right) {
    const Int exact = rules::Exact(opcode, left, right);
    fits = fits && rules::IsInt32(left) && rules::IsInt32(right) && rules::IsInt32(exact);
    return exact;
  }
  static Int Constant(int64_t value) { return value; }

  Bool fits = true;
};

Bool DividesByReciprocal(Domain& domain, int bits) {
  const Int dividend = domain.Int32Function("dividend");
  const Int divisor = domain.Int32Function("divisor");
  domain.AddAxiom(divisor > int64_t{1} << (bits - 1) && divisor < int64_t{1} << bits);
  Calculator emit;
  const Int multiplier = rules::Reciprocal(divisor, bits) - rules::kTwoTo32;
  const Int quotient = rules::DivideByReciprocal(dividend, multiplier, bits, emit);
  return emit.fits && quotient == Quotient(dividend, divisor);
}

Bool DividesByPowersOfTwo(Domain& domain) {
  const Int dividend = domain.Int32Function("dividend");
  Calculator emit;
  Bool all = true;
  for (int bits = 1; bits < 32; ++bits) {
    all = all &&
          rules::DivideByPowerOfTwo(dividend, bits, emit) == Quotient(dividend, int64_t{1} << bits);
  }
  return emit.fits && all;
}

// The pass divides by the divisor's magnitude, and derives the rest.
Bool SignsFollow(Domain& domain) {
  const Int dividend = domain.Int32Function("dividend");
  const Int divisor = domain.Int32Function("divisor");
  const Int magnitude = rules::Absolute(divisor);
  domain.AddAxiom(magnitude >= 2);
  const Int quotient = Quotient(dividend, magnitude);
  return Quotient(dividend, divisor) == Select(divisor < 0, -quotient, quotient) &&
         Remainder(dividend, divisor) == dividend - Product(quotient, magnitude);
}

Bool FindsMinusZero(Domain& domain) {
  const Int dividend = domain.Int32Function("dividend");
  const Int remainder = domain.Int32Function("remainder");
  Calculator emit;
  return Implies(dividend >= 0 || remainder <= 0,
                 Iff(rules::MinusZeroRemainder(dividend, remainder, emit) < 0,
                     dividend < 0 && remainder == 0));
}

}  // namespace

void AddDivisionRules(RuleBook& book) {
  for (int bits = 2; bits < 32; ++bits) {
    book.Add("division/divisors of " + std::to_string(bits) + " bits", Theory::kIntegers,
             [bits](Domain& domain) { return DividesByReciprocal(domain, bits); });
  }
  book.Add("division/powers of two", Theory::kWords, DividesByPowersOfTwo);
  book.Add("division/signs and remainder", Theory::kIntegers, SignsFollow);
  book.Add("division/minus zero", Theory::kWords, FindsMinusZero);
}

}  // namespace crankcase::prove
