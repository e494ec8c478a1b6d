// V8's test natives, written `%Name(f)`. They steer the JIT, give undefined
// and change no result.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace crankcase::lang {

enum class Native : uint8_t {
  kPrepareFunctionForOptimization,
  kOptimizeFunctionOnNextCall,
  kOptimizeOsr,
  kDeoptimizeFunction,
  kDeoptimizeNow,
  kNeverOptimizeFunction,
  kClearFunctionFeedback,
  // Any other name. The compiler evaluates its arguments and gives undefined, so it never
  // appears in bytecode.
  kUnknown,
};

// By Native, without kUnknown.
inline constexpr std::array<std::string_view, 7> kNativeNames = {
    "PrepareFunctionForOptimization",
    "OptimizeFunctionOnNextCall",
    "OptimizeOsr",
    "DeoptimizeFunction",
    "DeoptimizeNow",
    "NeverOptimizeFunction",
    "ClearFunctionFeedback",
};

// Other V8 names with the same effect on a JIT that has one optimizing tier.
inline constexpr auto kNativeAliases = std::to_array<std::pair<std::string_view, Native>>({
    {"EnsureFeedbackVectorForFunction", Native::kPrepareFunctionForOptimization},
    {"OptimizeMaglevOnNextCall", Native::kOptimizeFunctionOnNextCall},
    {"OptimizeFunctionForTopTier", Native::kOptimizeFunctionOnNextCall},
    {"_DeoptimizeNow", Native::kDeoptimizeNow},
    {"ClearFunctionTypeFeedback", Native::kClearFunctionFeedback},
});

// `native` is not kUnknown.
constexpr std::string_view NativeName(Native native) {
  return kNativeNames[static_cast<size_t>(native)];
}

constexpr Native FindNative(std::string_view name) {
  for (size_t i = 0; i < kNativeNames.size(); ++i) {
    if (kNativeNames[i] == name) return static_cast<Native>(i);
  }
  for (const auto& [alias, native] : kNativeAliases) {
    if (alias == name) return native;
  }
  return Native::kUnknown;
}

}  // namespace crankcase::lang
