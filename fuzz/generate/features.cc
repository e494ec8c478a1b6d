#include "fuzz/generate/features.h"

#include <array>

namespace crankcase::fuzz {
namespace {

using enum Feature;

// In the order of the enumeration.
const auto kTable = std::to_array<FeatureInfo>({
    {"arithmetic", 80, 6, {}},
    {"division", 35, 6, {kArithmetic}},
    {"bitwise", 50, 4, {}},
    {"unsigned", 25, 8, {kBitwise, kComparisons}, {kLogic, kObjects, kArrays}},
    {"doubles", 40, 4, {kArithmetic}},
    {"comparisons", 50, 4, {kDoubles}},
    {"logic", 45, 3, {}},
    {"type-tests", 25, 2, {kOddballs}},
    {"math", 30, 6, {kDoubles}},
    {"pow", 8, 2, {kDoubles}},
    {"transcendentals", 5, 1, {kDoubles}},
    {"oddballs", 25, 2, {}},
    {"strings", 15, 3, {}},
    {"conversions", 8, 1, {kStrings}},
    {"radix", 3, 0, {}},
    {"side-effects", 30, 3, {}},
    {"hooks", 12, 3, {kSideEffects, kForcedDeopts}},
    {"objects", 35, 6, {}, {kLoops, kAccessors, kCalls}},
    {"constructors", 45, 3, {kObjects, kAllocation, kIndirectCalls}},
    {"prototypes", 50, 5, {kObjects}},
    {"methods", 12, 2, {kObjects, kPrototypes}},
    {"accessors", 25, 3, {kObjects}},
    {"dictionaries", 20, 2, {kObjects, kPrototypes}},
    {"attributes", 12, 3, {kObjects, kGlobals, kCalls}, {kLongHistory}},
    {"allocation", 35, 4, {kObjects}},
    {"reflection", 12, 1, {kObjects}},
    {"function-values", 8, 1, {kObjects, kPrototypes}},
    {"arrays", 30, 9, {}, {kHoles, kLoops}},
    {"holes", 60, 3, {kArrays}, {kLongHistory}},
    {"sparse-arrays", 8, 1, {kArrays}},
    {"array-methods", 25, 2, {kArrays}},
    {"typed-arrays", 18, 4, {}},
    {"shared-buffers", 20, 2, {kTypedArrays, kArrays, kDoubles}},
    {"globals", 40, 3, {}},
    {"closures", 20, 2, {kGlobals}},
    {"implicit-globals", 5, 2, {}, {kLongHistory}},
    {"global-object", 5, 2, {kObjects, kPrototypes, kAttributes}},
    {"builtin-changes", 6, 1, {kHoles}, {kLongHistory}},
    {"calls", 35, 4, {}},
    {"indirect-calls", 15, 3, {}},
    {"arguments", 12, 3, {kIndirectCalls, kCallApplyBind, kStrictMode}},
    {"call-apply-bind", 20, 3, {kIndirectCalls, kArguments, kStrictMode}},
    {"recursion", 10, 0, {}},
    {"stack-overflow", 1, 0, {}},
    {"strict-mode", 40, 0, {}},
    {"branches", 65, 3, {}},
    {"loops", 60, 5, {}},
    {"jumps", 25, 1, {kLoops}},
    {"switches", 12, 1, {}},
    {"for-in", 5, 1, {kObjects}},
    {"exceptions", 8, 1, {kCalls}},
    {"handlers", 10, 4, {kExceptions}, {kForcedDeopts, kLoops, kJumps, kAllocation}},
    {"register-pressure", 6, 2, {}},
    {"osr", 8, 5, {kLoops}, {kGlobals}},
    {"forced-deopts", 15, 1, {}},
    {"cleared-feedback", 60, 0, {}},
    {"kept-code", 170, 0, {}},
    {"long-history",
     8,
     14,
     {kObjects, kPrototypes},
     {kCalls, kConstructors, kDictionaries, kAccessors, kAttributes, kGlobalObject}},
    {"operator-trials",
     0,
     5,
     {kOddballs, kMath, kLogic, kBitwise, kStrings, kFolding},
     {kConversions, kHooks, kSideEffects, kTypeTests, kLoops, kSwitches, kCalls, kArguments,
      kObjects, kArrays, kHoles, kArrayMethods, kTypedArrays, kForcedDeopts}},
    {"folding", 0, 0, {}},
    {"collections",
     6,
     6,
     {kObjects, kAllocation, kDoubles, kStressSettings},
     {kUnsigned, kArrays, kStrings}},
    {"stress-settings", 25, 0, {}},
    {"baseline-only", 3, 0, {}},
    // The shares below are of the programs that have this one, whatever their density.
    {"es2015", 40, 0, {}},
    {"lexical-scopes", 90, 8, {}, {kClosures, kGlobals, kLoops, kIndirectCalls, kArrows}},
    {"dead-zones", 8, 10, {kLexicalScopes}, {kLoops, kIndirectCalls, kExceptions}},
    {"arrows", 50, 2, {kCalls, kIndirectCalls}},
    {"later-literals", 25, 3, {kObjects, kAllocation}, {kSpread}},
    {"classes", 15, 12, {kObjects, kConstructors, kAllocation}, {kInheritance, kPrivateMembers}},
    {"inheritance", 70, 12, {kClasses, kObjects, kConstructors, kAllocation}, {kForcedDeopts}},
    {"private-members", 50, 5, {kClasses}},
    {"templates", 10, 3, {}, {kStrings, kHooks}},
    {"destructuring", 20, 12, {}, {kArrays, kObjects, kIterators, kSpread, kBuiltinChanges}},
    {"spread", 20, 6, {}, {kIndirectCalls, kArrays, kObjects}},
    {"default-parameters", 30, 3, {kIndirectCalls}},
    {"for-of", 15, 14, {}, {kArrays, kIterators, kJumps, kBuiltinChanges, kForcedDeopts}},
    {"iterators", 30, 3, {kForOf, kDestructuring}},
    {"generators", 10, 5, {kForOf}},
    {"array-callbacks", 10, 14, {kArrays}, {kForcedDeopts, kHoles, kDoubles}},
    {"optional-chains", 20, 4, {kOddballs}, {kObjects}},
    {"exponentiation", 10, 2, {kDoubles}},
    {"symbols", 10, 4, {kObjects}, {kHooks, kAnyValues}},
    {"bigints", 10, 6, {}, {kAnyValues, kTypedArrays}},
    {"any-values", 10, 7, {kSymbols, kBigints}, {kObjects}},
    {"proxies", 8, 5, {kObjects}, {kIndirectCalls, kPrototypes}},
    {"reflect", 6, 3, {kObjects}},
    {"keyed-collections", 6, 4, {}, {kForOf}},
    {"data-views", 6, 8, {}, {kExceptions, kSharedBuffers, kUnsigned}},
    {"json", 4, 1, {}},
    {"newer-library", 20, 9, {}, {kMath, kArrays, kTypedArrays, kStrings}},
});
static_assert(kTable.size() == kFeatureCount);

}  // namespace

const FeatureInfo& InfoOf(Feature feature) { return kTable[static_cast<size_t>(feature)]; }

FeatureSet GetLaterFeatures() {
  FeatureSet features;
  for (auto i = static_cast<size_t>(Feature::kEs2015); i < kFeatureCount; ++i) {
    features.Add(static_cast<Feature>(i));
  }
  return features;
}

FeatureSet GetThrowingFeatures() {
  return {kExceptions, kImplicitGlobals, kAttributes, kStrictMode, kGlobalObject,
          kClasses,    kSymbols,         kBigints,    kAnyValues,  kProxies};
}

std::string_view NameOf(Feature feature) { return InfoOf(feature).name; }

std::optional<Feature> FeatureNamed(std::string_view name) {
  for (size_t i = 0; i < kFeatureCount; ++i) {
    const auto feature = static_cast<Feature>(i);
    if (NameOf(feature) == name) return feature;
  }
  return std::nullopt;
}

}  // namespace crankcase::fuzz
