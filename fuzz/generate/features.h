// The parts of the language that a generated program may draw on. Each program
// uses a random subset (swarm testing), less those that the caller avoids.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace crankcase::fuzz {

// A feature's name is its enumerator in kebab case: "typed-arrays".
enum class Feature : uint8_t {
  // Values and operators.
  kArithmetic,
  kDivision,
  kBitwise,
  kUnsigned,
  kDoubles,
  kComparisons,
  kLogic,
  kTypeTests,
  kMath,
  kPow,
  kTranscendentals,  // sin, log and the like, always rounded to a float.
  kOddballs,         // undefined, null and booleans as operands.
  kStrings,
  kConversions,  // Number, String, parseInt, wrappers and the like.
  kRadix,        // toString with a radix.
  kSideEffects,  // Assignments, updates and commas inside expressions.
  kHooks,        // valueOf and toString that count calls and change state.
  // Objects.
  kObjects,
  kConstructors,
  kPrototypes,
  kMethods,
  kAccessors,
  kDictionaries,    // delete, and objects without a prototype.
  kAttributes,      // defineProperty, freeze, seal; never on a typed array.
  kAllocation,      // Fresh objects and arrays inside functions.
  kReflection,      // in, instanceof, hasOwnProperty, keys, computed names.
  kFunctionValues,  // A function as an operand, which can show its source.
  // Elements.
  kArrays,
  kHoles,
  kSparseArrays,
  kArrayMethods,
  kTypedArrays,
  kSharedBuffers,
  // Variables. Without the last three of these a program leaves the global
  // object and the built-ins alone, so it can run inside a function.
  kGlobals,
  kClosures,
  kImplicitGlobals,
  kGlobalObject,    // globalThis, and a sloppy function's default receiver.
  kBuiltinChanges,  // Stores to Object.prototype, Array.prototype and Math.
  // Calls.
  kCalls,
  kIndirectCalls,
  kArguments,
  kCallApplyBind,
  kRecursion,
  kStackOverflow,
  kStrictMode,
  // Control flow.
  kBranches,
  kLoops,
  kJumps,
  kSwitches,
  kForIn,
  kExceptions,
  kHandlers,  // `try` in the function under test.
  kRegisterPressure,
  // Control of the engine.
  kOsr,              // %OptimizeOsr.
  kForcedDeopts,     // %DeoptimizeNow and %DeoptimizeFunction.
  kClearedFeedback,  // %ClearFunctionFeedback.
  kKeptCode,         // The setting `keep-code`, and many odd inputs for it.
  kLongHistory,      // A small function, called between many changes to the heap.
  kOperatorTrials,   // Many tiny functions in place of one with a driver.
  kFolding,          // Among those, some that compute on constants alone.
  kCollections,      // gc().
  kStressSettings,   // A `// crankcase:` line.
  kBaselineOnly,     // The program never asks for optimization.
  // Anything beyond ES5. A program without this feature has none of those after it.
  kEs2015,
  kLexicalScopes,
  kDeadZones,
  kArrows,
  kLaterLiterals,  // Computed keys, methods and `super` in object literals.
  kClasses,
  kInheritance,
  kPrivateMembers,
  kTemplates,
  kDestructuring,
  kSpread,  // And rest.
  kDefaultParameters,
  kForOf,
  kIterators,  // Written by hand.
  kGenerators,
  kArrayCallbacks,  // forEach, map, filter, reduce and the like.
  kOptionalChains,  // And `??` and logical assignment.
  kExponentiation,
  kSymbols,
  kBigints,
  kAnyValues,  // Variables and fields that hold values of every kind.
  kProxies,
  kReflect,
  kKeyedCollections,  // Map, Set and WeakMap.
  kDataViews,
  kJson,
  kNewerLibrary,  // The other functions of Math, Number, Array, String, Object and typed arrays.
};

inline constexpr size_t kFeatureCount = static_cast<size_t>(Feature::kNewerLibrary) + 1;

class FeatureSet {
 public:
  FeatureSet() = default;
  FeatureSet(std::initializer_list<Feature> features) {
    for (const Feature feature : features) Add(feature);
  }

  bool Has(Feature feature) const { return bits_[static_cast<size_t>(feature)]; }
  bool HasAll(FeatureSet other) const { return (other.bits_ & ~bits_).none(); }
  bool HasAny(FeatureSet other) const { return (other.bits_ & bits_).any(); }
  void Add(Feature feature) { bits_[static_cast<size_t>(feature)] = true; }
  void Add(FeatureSet other) { bits_ |= other.bits_; }
  void Remove(FeatureSet other) { bits_ &= ~other.bits_; }

 private:
  std::bitset<kFeatureCount> bits_;
};

struct FeatureInfo {
  std::string_view name;
  int percent;            // The share of programs that draw on it.
  int focus;              // Its weight when a program picks what to concentrate on.
  FeatureSet companions;  // What a program that concentrates on it also needs.
  FeatureSet friends;     // What such a program has half of the time.
};

// kEs2015 and every feature that needs it.
FeatureSet GetLaterFeatures();
// The features with which a statement may throw, so that the driver has to catch.
FeatureSet GetThrowingFeatures();

const FeatureInfo& InfoOf(Feature feature);
std::string_view NameOf(Feature feature);
std::optional<Feature> FeatureNamed(std::string_view name);

}  // namespace crankcase::fuzz
