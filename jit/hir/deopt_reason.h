// Why optimized code leaves for the baseline tier, and which feedback each reason widens so that
// the next compilation does not fail in the same way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "jit/hir/bit_set.h"

namespace crankcase::jit::hir {

// Columns: name, text, the feedback that widens. "site" is the site's own set of failures, which
// the graph builder reads; the rest widen as baseline code runs the operation again.
// clang-format off
#define CRANKCASE_DEOPT_REASONS(V)                         \
  V(NoFeedback,     "no-feedback",      "the site's slot") \
  V(NotInt32,       "not-int32",        "operands")        \
  V(NotSmi,         "not-smi",          "field or elements kind") \
  V(NotNumber,      "not-number",       "operands")        \
  V(WrongType,      "wrong-type",       "operands")        \
  V(Overflow,       "overflow",         "result")          \
  V(MinusZero,      "minus-zero",       "result")          \
  V(DivisionByZero, "division-by-zero", "result")          \
  V(LostPrecision,  "lost-precision",   "result")          \
  V(Uint32Overflow, "uint32-overflow",  "site")            \
  V(WrongMap,       "wrong-map",        "maps")            \
  V(WrongValue,     "wrong-value",      "cell or key")     \
  V(WrongTarget,    "wrong-target",     "call target")     \
  V(OutOfBounds,    "out-of-bounds",    "site")            \
  V(Hole,           "hole",             "site")            \
  V(StackDepth,     "stack-depth",      "site")            \
  V(Exception,      "exception",        "the handler's site")
// clang-format on

enum class DeoptReason : uint8_t {
#define CRANKCASE_ROW(name, text, widens) k##name,
  CRANKCASE_DEOPT_REASONS(CRANKCASE_ROW)
#undef CRANKCASE_ROW
  // Not reasons, but further members of a site's set of failures.
  kHoisted,   // A check of this site failed where a pass had moved it.
  kRepeated,  // A reason came twice: the site speculates no more.
};

struct DeoptReasonInfo {
  std::string_view name;
  std::string_view widens;
};

inline constexpr DeoptReasonInfo kDeoptReasons[] = {
#define CRANKCASE_ROW(name, text, widens) {text, widens},
    CRANKCASE_DEOPT_REASONS(CRANKCASE_ROW)
#undef CRANKCASE_ROW
};

constexpr const DeoptReasonInfo& Info(DeoptReason reason) {
  return kDeoptReasons[static_cast<size_t>(reason)];
}

using Failures = BitSet<DeoptReason, uint32_t>;

// A site's failures after one more eager or soft deopt there.
constexpr Failures Widen(Failures failures, DeoptReason reason, bool hoisted) {
  if (hoisted) return failures | Failures{DeoptReason::kHoisted};
  return failures | Failures{failures.Has(reason) ? DeoptReason::kRepeated : reason};
}

}  // namespace crankcase::jit::hir
