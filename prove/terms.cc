#include "prove/terms.h"

#include <z3++.h>

#include <functional>

#include "jit/hir/rules/integers.h"
#include "prove/domain.h"

namespace crankcase::prove {
namespace {

namespace rules = jit::hir::rules;

Domain& DomainOf(const Term& a, const Term& b) { return *(a.is_constant() ? b : a).domain(); }
bool AreConstant(const Term& a, const Term& b) { return a.is_constant() && b.is_constant(); }

// One order for the operands of a commutative operation, with a constant second.
template <typename Value>
void Order(Value& a, Value& b) {
  if (b.key() < a.key()) std::swap(a, b);
}

// Constants wrap as words do.
template <typename Operation>
Int Combine(Int a, Int b, Operation operation) {
  if (AreConstant(a, b)) {
    return static_cast<int64_t>(
        operation(static_cast<uint64_t>(a.value()), static_cast<uint64_t>(b.value())));
  }
  Domain& domain = DomainOf(a, b);
  return domain.MakeInt(operation(domain.Expression(a), domain.Expression(b)));
}

Int NarrowIfBothAre(Int result, Int a, Int b) {
  if (result.is_constant()) return result;
  Domain& domain = *result.domain();
  return domain.IsNarrow(a) && domain.IsNarrow(b) ? domain.MarkNarrow(result) : result;
}

template <typename Operation>
Int Bitwise(Int a, Int b, Operation operation) {
  Order(a, b);
  return NarrowIfBothAre(Combine(a, b, operation), a, b);
}

// Of integers: the quotient and remainder by their defining equation.
std::pair<Int, Int> DivideIntegers(Int dividend, Int divisor) {
  Domain& domain = DomainOf(dividend, divisor);
  const Int quotient = domain.Function("quotient", {dividend, divisor});
  const Int remainder = domain.Function("remainder", {dividend, divisor});
  domain.AddAxiom(dividend == Product(quotient, divisor) + remainder &&
                  rules::Absolute(remainder) < rules::Absolute(divisor) &&
                  Implies(dividend >= 0, remainder >= 0) && Implies(dividend <= 0, remainder <= 0));
  return {quotient, remainder};
}

// Whether `value` lies between 0 and `limit`, whatever the sign of that.
Bool IsNearerZero(Int value, Int limit) {
  return rules::Least<Int>(limit, 0) <= value && value <= rules::Greatest<Int>(limit, 0);
}

}  // namespace

Bool operator!(Bool a) {
  if (a.is_constant()) return a.Is(false);
  const z3::expr expression = a.domain()->Expression(a);
  return a.domain()->MakeBool(expression.is_not() ? expression.arg(0) : !expression);
}

Bool operator&&(Bool a, Bool b) {
  Order(a, b);
  if (b.is_constant()) return b.Is(true) ? a : b;
  if (a.SameAs(b)) return a;
  if (a.SameAs(!b)) return false;
  return a.domain()->MakeBool(a.domain()->Expression(a) && a.domain()->Expression(b));
}

Bool operator||(Bool a, Bool b) { return !(!a && !b); }

Bool All(std::span<const Bool> facts) {
  Bool all = true;
  for (const Bool fact : facts) all = all && fact;
  return all;
}

Bool operator==(Int a, Int b) {
  if (a.SameAs(b) || AreConstant(a, b)) return a.SameAs(b);
  Order(a, b);
  Domain& domain = *a.domain();
  const z3::expr left = domain.Expression(a);
  // A test's result is a choice of two constants, and its use compares it with one of them.
  if (b.is_constant() && left.is_ite() && left.arg(1).is_numeral() && left.arg(2).is_numeral()) {
    const Bool condition = domain.MakeBool(left.arg(0));
    return (condition && domain.MakeInt(left.arg(1)) == b) ||
           (!condition && domain.MakeInt(left.arg(2)) == b);
  }
  return domain.MakeBool(left == domain.Expression(b));
}

Bool operator<(Int a, Int b) {
  if (AreConstant(a, b)) return a.value() < b.value();
  Domain& domain = DomainOf(a, b);
  const bool below_any = domain.IsNarrow(a) && b.is_constant() && b.value() <= INT32_MIN;
  const bool above_any = domain.IsNarrow(b) && a.is_constant() && a.value() >= INT32_MAX;
  if (below_any || above_any) return false;
  return domain.MakeBool(domain.Expression(a) < domain.Expression(b));
}

Int operator+(Int a, Int b) {
  Order(a, b);
  return b.Is(0) ? a : Combine(a, b, std::plus());
}

Int operator-(Int a, Int b) { return b.Is(0) ? a : Combine(a, b, std::minus()); }
Int operator&(Int a, Int b) { return Bitwise(a, b, std::bit_and()); }
Int operator|(Int a, Int b) { return Bitwise(a, b, std::bit_or()); }
Int operator^(Int a, Int b) { return Bitwise(a, b, std::bit_xor()); }

Int operator<<(Int a, Int count) {
  if (AreConstant(a, count)) return a.value() << count.value();
  Domain& domain = DomainOf(a, count);
  if (domain.theory() == Theory::kIntegers) return Product(a, Int(1) << count);
  return domain.MakeInt(z3::shl(domain.Expression(a), domain.Expression(count)));
}

Int operator>>(Int a, Int count) {
  if (AreConstant(a, count)) return a.value() >> count.value();
  Domain& domain = DomainOf(a, count);
  const z3::expr value = domain.Expression(a);
  // Division of integers by a positive constant rounds down.
  const z3::expr shifted = domain.theory() == Theory::kIntegers
                               ? value / domain.Expression(Int(1) << count)
                               : z3::ashr(value, domain.Expression(count));
  return NarrowIfBothAre(domain.MakeInt(shifted), a, a);
}

Int Select(Bool condition, Int yes, Int no) {
  if (condition.Is(true) || yes.SameAs(no)) return yes;
  if (condition.Is(false)) return no;
  Domain& domain = *condition.domain();
  const z3::expr choice =
      z3::ite(domain.Expression(condition), domain.Expression(yes), domain.Expression(no));
  return NarrowIfBothAre(domain.MakeInt(choice), yes, no);
}

Int Wrap(Int value) {
  if (value.is_constant()) return rules::Wrap(value.value());
  Domain& domain = *value.domain();
  if (domain.IsNarrow(value)) return value;
  if (domain.theory() == Theory::kIntegers) {
    return domain.MarkNarrow(value - (((value - INT32_MIN) >> 32) << 32));
  }
  return domain.MarkNarrow(domain.MakeInt(z3::sext(domain.Expression(value).extract(31, 0), 32)));
}

Int Product(Int a, Int b) {
  Order(a, b);
  if (AreConstant(a, b)) return Combine(a, b, std::multiplies());
  if (b.Is(1)) return a;
  Domain& domain = *a.domain();
  return domain.Defer("product", {a, b},
                      [&] { return domain.Expression(a) * domain.Expression(b); });
}

Int Quotient(Int dividend, Int divisor) {
  if (AreConstant(dividend, divisor)) return rules::Quotient(dividend.value(), divisor.value());
  if (divisor.Is(1)) return dividend;
  Domain& domain = DomainOf(dividend, divisor);
  const Int quotient = domain.theory() == Theory::kIntegers
                           ? DivideIntegers(dividend, divisor).first
                           : domain.Defer("quotient", {dividend, divisor}, [&] {
                               return domain.Expression(dividend) / domain.Expression(divisor);
                             });
  domain.AddLemma(IsNearerZero(quotient, Select(divisor < 0, -dividend, dividend)));
  return quotient;
}

Int Remainder(Int dividend, Int divisor) {
  if (AreConstant(dividend, divisor)) return rules::Remainder(dividend.value(), divisor.value());
  if (divisor.Is(1)) return 0;
  Domain& domain = DomainOf(dividend, divisor);
  const Int remainder =
      domain.theory() == Theory::kIntegers
          ? DivideIntegers(dividend, divisor).second
          : domain.Defer("remainder", {dividend, divisor}, [&] {
              return z3::srem(domain.Expression(dividend), domain.Expression(divisor));
            });
  domain.AddLemma(IsNearerZero(remainder, dividend) &&
                  rules::Absolute(remainder) < rules::Absolute(divisor));
  return remainder;
}

Int BitLength(Int value) {
  Int length = 0;
  for (int bit = 0; bit < 32; ++bit) length = Select(value >= int64_t{1} << bit, bit + 1, length);
  return length;
}

}  // namespace crankcase::prove
