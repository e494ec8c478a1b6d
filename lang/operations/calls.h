// Calling and constructing, and the objects that a call brings along.
#pragma once

#include <optional>
#include <span>

#include "absl/container/inlined_vector.h"
#include "lang/realm/realm.h"

namespace crankcase::lang {

// The internal slots of a bound function.
inline constexpr int kBoundTargetSlot = 0;
inline constexpr int kBoundReceiverSlot = 1;
inline constexpr int kBoundArgumentsSlot = 2;

using Values = absl::InlinedVector<Value, 8>;

struct Invocation {
  Value callee;
  Value receiver;
  Values arguments;
};

// Bounds the recursion that passes through no Enter instruction.
class LibraryFrame {
 public:
  explicit LibraryFrame(Realm& realm);
  LibraryFrame(const LibraryFrame&) = delete;
  LibraryFrame& operator=(const LibraryFrame&) = delete;
  ~LibraryFrame() { --run_.library_depth; }

 private:
  RunState& run_;
};

bool IsCallable(Realm& realm, Value value);
void RequireCallable(Realm& realm, Value value);
bool IsConstructor(Realm& realm, Value value);
// The elements of an array-like object; a TypeError for a primitive.
Values CreateListFromArrayLike(Realm& realm, Value list);

// `callee` is any value; the wrong kind gives a TypeError. Each side runs
// closures for itself and hands everything else to these.
Value Call(Realm& realm, Value callee, Value receiver, std::span<const Value> arguments);
// `new_target` is a constructor, or undefined to stand for `callee`.
Value Construct(Realm& realm, Value callee, std::span<const Value> arguments,
                Value new_target = {});
// Like Call, but where `call`, `apply` and bound functions lead to a closure, it
// gives nothing and leaves that call in `call` for the side to make. No library
// frame then lies between the two closures, as none does in optimized code, and
// an exception has no C++ frames to unwind.
std::optional<Value> CallUnlessClosure(Realm& realm, Invocation& call);

// The ToReceiver instruction.
Value ToReceiver(Realm& realm, Value value);
// `new_target.prototype` if that is an object, else `fallback`, as it is if `new_target` is
// undefined.
Value GetPrototypeFromConstructor(Realm& realm, Value new_target, Builtin fallback);
// The CreateThis instruction. It runs no user code if `new_target` is a constructor closure.
Value NewReceiver(Realm& realm, Value new_target);

// Gives a new closure, which inherits from Function.prototype, its properties:
// `length` and `name` (kConfigurable), then for a constructor
// `prototype` (kWritable), a new plain object with `constructor` (kHiddenData).
// A side may do the same faster or lazily.
void InitializeClosure(Realm& realm, Value closure, const Function& function);

// The CreateArguments instruction; mapped if `context` is one. The object has
// the elements (kPlainData), `length` and Symbol.iterator (kHiddenData), and `callee` (kHiddenData,
// or without Function::has_callee_property an accessor of ThrowTypeError with no attributes).
Value NewArguments(Realm& realm, Value closure, std::span<const Value> arguments, Value context);

// The other form of CreateArguments: the `arguments` from index `first` on.
Value NewRestArray(Realm& realm, std::span<const Value> arguments, size_t first);
// Adds a plain data element, whatever the prototypes say.
void AppendElement(Realm& realm, Value array, Value element);
Value NewPlainObject(Realm& realm);
Value NewArray(Realm& realm, std::span<const Value> elements = {});

}  // namespace crankcase::lang
