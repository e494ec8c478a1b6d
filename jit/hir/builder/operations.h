// The operations of the language, each built from its site's feedback. Each works on the emitter's
// current bytecode, and gives its result: null if it has none, or if control does not go on.
//
// A site that has failed twice for one reason (see Emitter::MaySpeculate) must emit no check.
#pragma once

#include <optional>

#include "jit/feedback/property_access.h"
#include "jit/hir/builder/emitter.h"

namespace crankcase::jit::hir {

// Empty if the operation does not apply, in which case nothing was emitted.
using Attempt = std::optional<Instruction*>;

// arithmetic.cc
Instruction* BuildBinary(Emitter& emitter, Instruction* left, Instruction* right);
// Negate, BitNot, Increment and Decrement.
Instruction* BuildUnary(Emitter& emitter, Instruction* value);
Instruction* BuildToNumber(Emitter& emitter, Instruction* value);

// comparisons.cc
Instruction* BuildCompare(Emitter& emitter, Instruction* left, Instruction* right);
Instruction* BuildToBoolean(Emitter& emitter, Instruction* value);

// variables.cc
Instruction* BuildLoadGlobal(Emitter& emitter, Tagged name);
Instruction* BuildStoreGlobal(Emitter& emitter, Tagged name, Instruction* value);
Instruction* BuildCreateContext(Emitter& emitter, Instruction* outer, int32_t slots);
Instruction* BuildGetNewTarget(Emitter& emitter);
Instruction* BuildOuterContext(Emitter& emitter);
Instruction* BuildGetContext(Emitter& emitter, Instruction* context, int32_t depth);
Field ContextSlot(int32_t index);
// LoadContext and LoadImmutable.
Instruction* BuildLoadContext(Emitter& emitter, Instruction* context, int32_t index);

// named_access.cc
Instruction* BuildLoadNamed(Emitter& emitter, Instruction* receiver, Tagged name);
Instruction* BuildStoreNamed(Emitter& emitter, Instruction* receiver, Tagged name,
                             Instruction* value);
// The maps that `receiver` is expected to have, none of them deprecated.
std::vector<const Map*> ExpectedMaps(Emitter& emitter, const Instruction& receiver);

Instruction* BuildGetPrototype(Emitter& emitter, Instruction* object);
Instruction* BuildLoadSuper(Emitter& emitter, Instruction* base, Tagged name,
                            Instruction* receiver);
// Checks the prototypes that `access` relies on, and returns its holder.
Instruction* CheckPrototypes(Emitter& emitter, Instruction* receiver, const PropertyAccess& access);

// keyed_access.cc
Instruction* BuildLoadKeyed(Emitter& emitter, Instruction* receiver, Instruction* key);
Instruction* BuildStoreKeyed(Emitter& emitter, Instruction* receiver, Instruction* key,
                             Instruction* value);
Attempt TryPush(Emitter& emitter, Instruction* receiver, Instruction* value);
Attempt TryPop(Emitter& emitter, Instruction* receiver);

// literals.cc
Instruction* BuildCreateArray(Emitter& emitter);
Attempt TryArrayConstructor(Emitter& emitter, Instruction* callee, Values arguments);
Instruction* BuildCreateArguments(Emitter& emitter, Instruction* context);
Instruction* AllocatePackedArray(Emitter& emitter, Values values);
// Whether `object` is an Allocate of the current block that still has its initial contents.
bool IsUnmodifiedAllocation(const Emitter& emitter, const Instruction& object);
// The elements of an array from AllocatePackedArray that nothing can have changed.
std::optional<std::vector<Instruction*>> SpreadRestArray(Emitter& emitter, Instruction* array);
// The elements of an inlined call's arguments object that nothing can have changed.
std::optional<std::vector<Instruction*>> SpreadArguments(Emitter& emitter, Instruction* object);

// calls.cc
Instruction* BuildCall(Emitter& emitter, Instruction* callee);
Instruction* BuildConstruct(Emitter& emitter, Instruction* callee);
Instruction* BuildConstructSuper(Emitter& emitter, Instruction* callee);
Instruction* BuildCreateThis(Emitter& emitter, Instruction* new_target);
// RuntimeFunction::kConstructWithArray, as a default derived constructor uses it.
Attempt TryConstructWithArray(Emitter& emitter);
// Null unless the callee is certain to be a closure of one function.
const FunctionRecord* RecordOf(const Emitter& emitter, const Instruction& callee);
// Calls or inlines `callee` on `this` and the arguments.
Instruction* CallOn(Emitter& emitter, Instruction* callee, Values arguments);
Instruction* BuildToReceiver(Emitter& emitter, Instruction* value);

// intrinsics.cc
Attempt TryIntrinsic(Emitter& emitter, Instruction* callee, Values arguments);

Instruction* BuildPower(Emitter& emitter, Instruction* base, Instruction* exponent);

// array_iterators.cc, array_loops.cc and data_views.cc. `arguments` start with `this`.
Attempt TryArrayIterator(Emitter& emitter, lang::Builtin id, Values arguments);
Attempt TryArrayLoop(Emitter& emitter, lang::Builtin id, Values arguments);
Attempt TryDataViewAccess(Emitter& emitter, lang::Builtin id, Values arguments);

// inlining.cc
struct InlinedCall {
  Instruction* callee = nullptr;
  const FunctionRecord* record = nullptr;
  Values arguments;                     // `this` is the first.
  Instruction* new_target = nullptr;    // Null in a plain call.
  Instruction* caller_state = nullptr;  // If null, the current frame in mid-call.
};

bool ShouldInline(Emitter& emitter, const FunctionRecord& record, size_t argument_count);
Instruction* Inline(Emitter& emitter, const InlinedCall& call);
Attempt TryInline(Emitter& emitter, const InlinedCall& call);

// walker.cc. Builds the current frame's function from its current offset. An inlined one gives
// its result.
Instruction* WalkBytecode(Emitter& emitter);
// The offset of a conditional jump that only moves, checks and named loads separate from the call.
std::optional<int32_t> FindBranchOnResult(const lang::Function& function, int32_t call_offset);

// dispatch.cc. Builds a bytecode that is not a jump or a return.
Instruction* BuildOperation(Emitter& emitter);

}  // namespace crankcase::jit::hir
