// The primitives that the reference and the engine each implement, and over
// which the language's semantics and library are written once.
//
// A realm only stores. Its primitives check nothing, look at no prototype and,
// but for CallClosure and ConstructClosure, run no user code and throw no JavaScript exception; any
// may throw RunStopped. What is exotic is done in lang/operations: a realm
// never sees the key `length` on an array or a String wrapper, an index within
// a String wrapper's text, or any index on a typed array, and it knows nothing
// of an arguments object's mapping.
//
// A reference that a primitive returns stays valid, across collections, until
// the enclosing HandleScope closes. Whoever calls into lang/ opens one.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/base/typed_elements.h"
#include "lang/realm/builtins.h"
#include "lang/realm/names.h"
#include "lang/realm/object_class.h"
#include "lang/realm/property.h"
#include "lang/realm/run_state.h"
#include "lang/realm/value.h"

namespace crankcase::lang {

struct Function;
class Realm;

enum class ElementType : uint8_t { CRANKCASE_ELEMENT_TYPES(CRANKCASE_ELEMENT_ENUMERATOR) };

constexpr uint32_t ElementSize(ElementType type) {
  constexpr std::array kSizes = {CRANKCASE_ELEMENT_TYPES(CRANKCASE_ELEMENT_SIZE)};
  return kSizes[static_cast<size_t>(type)];
}

constexpr bool HoldsBigInts(ElementType type) { return type >= ElementType::kBigInt64; }

// The one NaN that a store to a float typed array writes.
inline constexpr uint32_t kFloat32NaNBits = 0x7fc0'0000;
inline constexpr uint64_t kFloat64NaNBits = 0x7ff8'0000'0000'0000;

// Fixed for a typed array's life: buffers neither detach nor resize.
struct TypedView {
  Value buffer;
  ElementType type = ElementType::kUint8;
  uint32_t byte_offset = 0;
  uint32_t length = 0;  // In elements.
};

struct ClosureParts {
  const Function* function = nullptr;
  Value context;  // Or undefined.
};

struct BuiltinCall {
  Builtin id;
  Value receiver;  // Undefined under `new`.
  std::span<const Value> arguments;
  Value new_target;  // Undefined in a plain call.

  bool is_construct() const { return !new_target.IsUndefined(); }
  Value argument(size_t index) const {
    return index < arguments.size() ? arguments[index] : Value();
  }
};

using BuiltinRunner = Value (*)(Realm&, const BuiltinCall&);

class Realm {
 public:
  // `runner` is RunBuiltin of lang/library, which depends on this file.
  explicit Realm(BuiltinRunner runner) : runner_(runner) {}
  Realm(const Realm&) = delete;
  Realm& operator=(const Realm&) = delete;
  virtual ~Realm() = default;

  // Handles.
  virtual size_t HandleMark() = 0;
  virtual void ReleaseHandles(size_t mark) = 0;
  // Of an object or a context: distinct, and stable until the next allocation.
  virtual uint64_t Identity(Value reference) = 0;

  // Strings. Lengths are within kMaxStringLength.
  // `text` never points into the realm's heap.
  virtual Value NewString(std::u16string_view text) = 0;
  // Neither is empty. Repeated appends must take linear time in all.
  virtual Value Concat(Value left, Value right) = 0;
  virtual uint32_t StringLength(Value string) = 0;
  // May allocate, but not when called again on the same string. The view is
  // valid until the next allocation.
  virtual std::u16string_view Flatten(Value string) = 0;
  // Never allocates in the realm.
  virtual void AppendText(Value string, std::u16string& out) = 0;
  // These two have plain defaults; override them to cache.
  virtual PropertyKey KeyOfString(Value string);
  virtual Value StringOfName(PropertyKey name);

  // BigInts are immutable strings of bytes; operations/bigint.h gives their meaning.

  // `bytes` never points into the realm's heap.
  virtual Value NewBigInt(std::span<const uint8_t> bytes) = 0;
  // Valid until the next allocation.
  virtual std::span<const uint8_t> GetBigIntBytes(Value bigint) = 0;

  // Objects. A prototype is an object or null.
  // Extensible, with no properties, undefined slots and, if an array, length 0.
  // Not for kGlobal, kArrayBuffer, kTypedArray, kClosure or kBuiltinFunction.
  virtual Value NewObject(ObjectClass kind, Value prototype) = 0;
  // `{value, done}`. It has a plain default; override it to go faster.
  virtual Value NewIteratorResult(Value value, bool done);
  virtual ObjectClass ClassOf(Value object) = 0;
  virtual Value Prototype(Value object) = 0;
  virtual void SetPrototype(Value object, Value prototype) = 0;
  virtual bool IsExtensible(Value object) = 0;
  virtual void PreventExtensions(Value object) = 0;
  virtual Value InternalSlot(Value object, int index) = 0;
  virtual void SetInternalSlot(Value object, int index, Value value) = 0;

  // Stored own properties. Reading them never allocates in the realm.
  virtual std::optional<Property> GetOwn(Value object, PropertyKey key) = 0;
  // A shortcut past GetOwn, for an element that is plain data. It may give
  // nothing for any element, and must for those of a mapped arguments object.
  virtual std::optional<Value> TryGetElement(Value object, uint32_t index) = 0;
  // Adds the property, or replaces it in its place, whatever its attributes
  // were. An index at or past an array's length makes the length index + 1.
  virtual void PutOwn(Value object, PropertyKey key, const Property& property) = 0;
  // The property exists. An array keeps its length.
  virtual void DeleteOwn(Value object, PropertyKey key) = 0;
  // Appends the indices in ascending order, or the names in order of creation, with symbols
  // and private names among them.
  virtual void OwnIndices(Value object, std::vector<PropertyKey>& out) = 0;
  virtual void OwnNames(Value object, std::vector<PropertyKey>& out) = 0;

  // Arrays. They may be sparse up to kMaxArrayLength.
  virtual uint32_t ArrayLength(Value array) = 0;
  // Shrinking deletes elements from the end and stops just above one that is
  // not configurable. Returns the new length.
  virtual uint32_t SetArrayLength(Value array, uint32_t length) = 0;
  virtual bool IsLengthWritable(Value array) = 0;
  virtual void FreezeLength(Value array) = 0;
  // An optional shortcut for `shift`. If the array is extensible, not empty,
  // has a writable length and only plain data elements with no holes, it may
  // remove the first element, move the rest down and return true.
  virtual bool TryShift(Value /*array*/) { return false; }

  // Binary data. A new buffer is zeroed.
  virtual Value NewArrayBuffer(Value prototype, uint32_t bytes) = 0;
  // Valid until the next allocation.
  virtual std::span<uint8_t> BufferBytes(Value buffer) = 0;
  virtual Value NewTypedArray(Value prototype, const TypedView& view) = 0;
  virtual TypedView ViewOf(Value typed_array) = 0;

  // The library's objects. Like NewObject, but the realm keeps the object under
  // `id` for good. `kind` is kPlain, kGlobal, kArray, kWrapper or
  // kBuiltinFunction.
  virtual Value NewBuiltin(Builtin id, ObjectClass kind, Value prototype) = 0;
  virtual Value GetBuiltin(Builtin id) = 0;
  virtual std::optional<Builtin> BuiltinOf(Value object) = 0;
  // May answer false if the object's own properties, prototype and
  // extensibility are surely as InstallLibrary left them. Each true costs the
  // final snapshot a look at every property of the object.
  virtual bool MayHaveChanged(Builtin /*id*/) { return true; }

  // Closures and contexts, which each side makes for itself.
  virtual ClosureParts PartsOf(Value closure) = 0;
  virtual Value ContextParent(Value context) = 0;  // Or undefined.
  virtual uint32_t ContextSize(Value context) = 0;
  virtual Value ContextSlot(Value context, uint32_t index) = 0;
  virtual void SetContextSlot(Value context, uint32_t index, Value value) = 0;
  // Runs the closure's bytecode. Throws Thrown if that throws.
  virtual Value CallClosure(Value closure, Value receiver, std::span<const Value> arguments) = 0;

  // The same under `new`, for a closure with Function::uses_new_target.
  virtual Value ConstructClosure(Value closure, Value new_target,
                                 std::span<const Value> arguments) = 0;
  // Keeps the value of a Thrown alive while handle scopes close.
  virtual void SetException(Value value) = 0;
  virtual Value TakeException() = 0;
  // The number of ticks so far.
  virtual uint64_t Clock() = 0;
  // What `gc()` does.
  virtual void CollectGarbage() = 0;

  // Host-side state. An owner that reuses a realm resets both between runs.
  NameTable& names() { return names_; }
  RunState& run() { return run_; }
  BuiltinRunner builtin_runner() const { return runner_; }

 private:
  BuiltinRunner runner_;
  NameTable names_;
  RunState run_;
};

class HandleScope {
 public:
  explicit HandleScope(Realm& realm) : realm_(realm), mark_(realm.HandleMark()) {}
  HandleScope(const HandleScope&) = delete;
  HandleScope& operator=(const HandleScope&) = delete;
  ~HandleScope() { realm_.ReleaseHandles(mark_); }

 private:
  Realm& realm_;
  size_t mark_;
};

}  // namespace crankcase::lang
