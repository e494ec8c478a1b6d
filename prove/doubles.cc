#include "prove/doubles.h"

#include <z3++.h>

#include <limits>

#include "jit/heap/layout.h"
#include "jit/hir/rules/arithmetic.h"
#include "jit/hir/rules/identities.h"

namespace crankcase::prove {
namespace {

namespace hir = jit::hir;
using hir::Opcode;

constexpr int64_t kNan = jit::kCanonicalNanBits;
constexpr int64_t kInfinity = std::bit_cast<int64_t>(std::numeric_limits<double>::infinity());
constexpr int kFractionBits = 52;
constexpr int64_t kHiddenBit = int64_t{1} << kFractionBits;
constexpr int kIntegerExponent = 1023 + kFractionBits;

Int Magnitude(Int value) { return value & INT64_MAX; }

// An integer in the order of the doubles, the same for both zeros.
Int Rank(Int value) { return Select(value < 0, -Magnitude(value), value); }

z3::expr Float(Domain& domain, Int bits) {
  return domain.Expression(bits).mk_from_ieee_bv(domain.context().fpa_sort<64>());
}

z3::expr Bits(Domain& domain, const z3::expr& value) {
  return z3::ite(value.mk_is_nan(), domain.Expression(Int(kNan)), value.mk_to_ieee_bv());
}

z3::expr Integral(const z3::expr& value, Z3_ast (*rounding)(Z3_context)) {
  z3::context& context = value.ctx();
  const z3::expr mode(context, rounding(context));
  return {context, Z3_mk_fpa_round_to_integral(context, mode, value)};
}

z3::expr MathOf(hir::MathFunction function, const z3::expr& value) {
  z3::context& context = value.ctx();
  switch (function) {
    case hir::MathFunction::kFloor:
      return Integral(value, Z3_mk_fpa_rtn);
    case hir::MathFunction::kCeil:
      return Integral(value, Z3_mk_fpa_rtp);
    case hir::MathFunction::kTrunc:
      return Integral(value, Z3_mk_fpa_rtz);
    case hir::MathFunction::kRound: {
      // Halves go up, which is away from zero only for positive values.
      const z3::expr away = Integral(value, Z3_mk_fpa_rna);
      return z3::ite(z3::fp_eq(value - away, context.fpa_val(0.5)), Integral(value, Z3_mk_fpa_rtp),
                     away);
    }
    case hir::MathFunction::kFround:
      return z3::fpa_to_fpa(z3::fpa_to_fpa(value, context.fpa_sort<32>()), value.get_sort());
    case hir::MathFunction::kPowHalf:
      return z3::ite(value.mk_is_inf(), z3::abs(value),
                     z3::sqrt(value + context.fpa_val(0.0), context.fpa_rounding_mode()));
    default:
      return z3::sqrt(value, context.fpa_rounding_mode());
  }
}

}  // namespace

Bool Doubles::IsNan(Int value) { return Magnitude(value) > kInfinity; }
Bool Doubles::IsFinite(Int value) { return Magnitude(value) < kInfinity; }
Int Doubles::Canonical(Int value) { return Select(IsNan(value), kNan, value); }

// Written out, because Z3's own conversion makes a far larger circuit.
Int Doubles::Convert(Int number) {
  return domain_.Defer("from-integer", {number}, [&] {
    Int significand = (hir::rules::Absolute(number) & (2 * hir::rules::kTwoTo32 - 1))
                      << (kFractionBits - 32);
    Int shifts = 0;
    for (int step = 32; step > 0; step /= 2) {
      const Bool has_room = (significand >> (kFractionBits + 1 - step)) == 0;
      significand = Select(has_room, significand << step, significand);
      shifts = shifts | Select(has_room, step, 0);
    }
    const Int exponent = Int(kIntegerExponent - kFractionBits + 32) - shifts;
    const Int bits =
        (number & kMinusZero) | (exponent << kFractionBits) | (significand & (kHiddenBit - 1));
    return domain_.Expression(Select(number == 0, 0, bits));
  });
}

Int Doubles::FromIntegerByStandard(Int number) {
  const z3::expr bits = domain_.Expression(number).extract(32, 0);
  return domain_.MakeInt(Bits(domain_, z3::sbv_to_fpa(bits, domain_.context().fpa_sort<64>())));
}

Int Doubles::FromInteger(Int number) {
  const Int value = Convert(number);
  if (value.is_constant() || !integers_.emplace(value.value(), number).second) return value;
  domain_.AddLemma(IsFinite(value) && value != kMinusZero && Iff(value == 0, number == 0) &&
                   Truncate(value) == Wrap(number) &&
                   Iff(Convert(Wrap(number)) == value, hir::rules::IsInt32(number)));
  return value;
}

Int Doubles::Truncate(Int value) {
  const Int result = domain_.Defer("truncate", {value}, [&] {
    const Int significand = (value & (kHiddenBit - 1)) | kHiddenBit;
    const Int shift = (Magnitude(value) >> kFractionBits) - kIntegerExponent;
    const Int whole =
        Select(shift >= 32 || shift < -kFractionBits, 0,
               Select(shift >= 0, significand << (shift & 31), significand >> (-shift & 63)));
    return domain_.Expression(Wrap(Select(value < 0, -whole, whole)));
  });
  domain_.AddLemma(Implies(IsZero(value) || !IsFinite(value), result == 0));
  return Wrap(result);
}

Bool Doubles::IsInt32(Int value) { return FromInteger(Truncate(value)) == value; }

Int Doubles::Clamp(Int value) {
  const Int nearest = Truncate(domain_.Defer("nearest", {value}, [&] {
    return Bits(domain_, Integral(Float(domain_, value), Z3_mk_fpa_rne));
  }));
  return Select(Compare(hir::Condition::kGreater, value, Constant(UINT8_MAX)), UINT8_MAX,
                Select(Compare(hir::Condition::kGreater, value, 0), nearest & UINT8_MAX, 0));
}

// The general case has no definition here: any finite result is taken as possible.
Int Doubles::Remainder(Int left, Int right) {
  const Int general =
      Canonical(domain_.Approximate(domain_.Function("double-remainder", {left, right})));
  return Select(!IsFinite(left) || IsNan(right) || IsZero(right), kNan,
                Select(IsZero(left) || !IsFinite(right), left, general));
}

Int Doubles::Arithmetic(Opcode opcode, Int left, Int right) {
  if (opcode == Opcode::kMod) return Remainder(left, right);
  if (opcode == Opcode::kMin || opcode == Opcode::kMax) {
    const Bool less = Rank(left) < Rank(right) || (left == kMinusZero && right == 0);
    return Select(IsNan(left) || IsNan(right), kNan,
                  Select(opcode == Opcode::kMin ? less : !less, left, right));
  }
  if (hir::rules::IsCommutative(opcode) && right.key() < left.key()) std::swap(left, right);
  const Int result = domain_.Defer(std::string(Info(opcode).name), {left, right}, [&] {
    const z3::expr a = Float(domain_, left);
    const z3::expr b = Float(domain_, right);
    if (opcode == Opcode::kAdd || opcode == Opcode::kSub) {
      return Bits(domain_, opcode == Opcode::kAdd ? a + b : a - b);
    }
    return Bits(domain_, opcode == Opcode::kMul ? a * b : a / b);
  });
  for (const hir::rules::DoubleIdentity& identity : hir::rules::kDoubleIdentities) {
    if (identity.opcode == opcode && right.SameAs(Constant(identity.constant))) {
      domain_.AddLemma(result == Canonical(left));
    }
  }
  if (opcode == Opcode::kAdd) {
    domain_.AddLemma(Implies(result == kMinusZero, left == kMinusZero && right == kMinusZero));
    if (IsZero(right).Is(true)) domain_.AddLemma(IsZero(left) || result == Canonical(left));
  }
  return result;
}

Int Doubles::Math(hir::MathFunction function, Int value) {
  if (function == hir::MathFunction::kAbs) return Canonical(Magnitude(value));
  return domain_.Defer("math" + std::to_string(static_cast<int>(function)), {value},
                       [&] { return Bits(domain_, MathOf(function, Float(domain_, value))); });
}

std::optional<Int> Doubles::IntegerIn(Int value) {
  if (value.is_constant()) {
    return IsInt32(value).Is(true) ? std::optional(Truncate(value)) : std::nullopt;
  }
  const auto integer = integers_.find(value.value());
  return integer != integers_.end() ? std::optional(integer->second) : std::nullopt;
}

Bool Doubles::Compare(hir::Condition condition, Int left, Int right) {
  const Bool ordered = !IsNan(left) && !IsNan(right);
  const Bool holds = hir::rules::Holds(condition, Rank(left), Rank(right));
  const Bool result = condition == hir::Condition::kNotEqual ? holds || !ordered : holds && ordered;
  const std::optional<Int> a = IntegerIn(left);
  const std::optional<Int> b = IntegerIn(right);
  if (a && b) domain_.AddLemma(Iff(result, hir::rules::Holds(condition, *a, *b)));
  return result;
}

}  // namespace crankcase::prove
