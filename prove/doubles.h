// IEEE doubles, as their 64 bits, with JavaScript's operations. Every NaN that an operation gives
// is the canonical one, so equal numbers are equal terms.
#pragma once

#include <bit>
#include <cstdint>
#include <map>
#include <optional>

#include "jit/hir/opcodes.h"
#include "prove/domain.h"

namespace crankcase::prove {

class Doubles {
 public:
  static constexpr int64_t kMinusZero = INT64_MIN;

  explicit Doubles(Domain& domain) : domain_(domain) {}

  static Int Constant(double value) { return std::bit_cast<int64_t>(value); }
  static Bool IsNan(Int value);
  static Bool IsFinite(Int value);
  static Bool IsZero(Int value) { return value == 0 || value == kMinusZero; }
  static Int Canonical(Int value);

  // `number` is an int32 or a uint32.
  Int FromInteger(Int number);
  // The same by Z3's theory of floating point, to prove the above against.
  Int FromIntegerByStandard(Int number);
  // ECMAScript's ToInt32.
  Int Truncate(Int value);
  // Not of -0.
  Bool IsInt32(Int value);
  Int Clamp(Int value);

  // From kAdd to kMax.
  Int Arithmetic(jit::hir::Opcode opcode, Int left, Int right);
  Int Math(jit::hir::MathFunction function, Int value);
  Bool Compare(jit::hir::Condition condition, Int left, Int right);

 private:
  Int Convert(Int number);
  Int Remainder(Int left, Int right);
  std::optional<Int> IntegerIn(Int value);

  Domain& domain_;
  std::map<int64_t, Int> integers_;  // By the term that FromInteger made of each.
};

}  // namespace crankcase::prove
