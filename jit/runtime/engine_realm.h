// lang::Realm over the guest heap: what lets the shared library and slow paths run on the engine's
// own objects. A reference's payload is the location of a handle.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "jit/heap/heap.h"
#include "jit/probe/check.h"
#include "lang/realm/realm.h"

namespace crankcase::jit {

// What only the engine knows. The realm's constructor calls none of it.
class RealmHost {
 public:
  virtual ~RealmHost() = default;

  // As lang::Realm::CallClosure: to throw, call SetException and throw lang::Thrown.
  virtual lang::Value CallClosure(lang::Value closure, lang::Value receiver,
                                  std::span<const lang::Value> arguments) = 0;
  // `closure` is of InstanceType::kClosure, but its words are untrusted.
  virtual const lang::Function& FunctionOf(Tagged closure) = 0;
  virtual uint64_t Clock() = 0;
};

class EngineRealm final : public lang::Realm, private RootSource {
 public:
  using Value = lang::Value;
  using PropertyKey = lang::PropertyKey;
  using BuiltinRecord = Address (*)(lang::Builtin);

  // Installs the library in a fresh `heap` and saves that as its initial state. Without
  // `builtin_record`, builtins have roots::kNativeRecord, as bound functions always do.
  EngineRealm(Heap& heap, RealmHost& host, BuiltinRecord builtin_record = nullptr);
  ~EngineRealm() override;

  // Starts a run: resets the heap and names(). The caller resets run().
  void Reset(HeapOptions options = {});

  [[nodiscard]] Heap& heap() const { return heap_; }

  // Makes a handle if need be. Fails the run for the hole and for the heap's internal objects.
  Value ToValue(Tagged value);
  // May collect, to box a number.
  Tagged ToTagged(Value value);
  // Of a string, BigInt, object or context.
  static Tagged Deref(Value reference) {
    // Shared code trusts the types of what it stored, but the guest may have overwritten it.
    ENGINE_CHECK(reference.IsReference());
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a Value packs its pointer into a NaN.
    return *reinterpret_cast<const Tagged*>(reference.payload());
  }

  // Neither collects. `name` is a symbol or is internalized, and may spell an index; `key` is not
  // an index.
  PropertyKey KeyOfName(Tagged name);
  Tagged NameOfKey(PropertyKey key);

  // The library's objects never move.
  [[nodiscard]] Tagged builtin(lang::Builtin id) const {
    return builtins_[static_cast<size_t>(id)];
  }
  [[nodiscard]] std::optional<lang::Builtin> FindBuiltin(Tagged object) const;
  // The exception in flight, which the collector keeps current.
  [[nodiscard]] Tagged exception() const { return exception_; }
  void set_exception(Tagged value) { exception_ = value; }

  size_t HandleMark() override { return heap_.handles().size(); }
  void ReleaseHandles(size_t mark) override { heap_.handles().Truncate(mark); }
  uint64_t Identity(Value reference) override { return Deref(reference).bits(); }

  Value NewString(std::u16string_view text) override;
  Value Concat(Value left, Value right) override;
  uint32_t StringLength(Value string) override;
  std::u16string_view Flatten(Value string) override;
  void AppendText(Value string, std::u16string& out) override;
  PropertyKey KeyOfString(Value string) override;
  Value StringOfName(PropertyKey name) override;

  Value NewBigInt(std::span<const uint8_t> bytes) override;
  std::span<const uint8_t> GetBigIntBytes(Value bigint) override;

  Value NewObject(lang::ObjectClass kind, Value prototype) override;
  Value NewIteratorResult(Value value, bool done) override;
  lang::ObjectClass ClassOf(Value object) override;
  Value Prototype(Value object) override;
  void SetPrototype(Value object, Value prototype) override;
  bool IsExtensible(Value object) override;
  void PreventExtensions(Value object) override;
  Value InternalSlot(Value object, int index) override;
  void SetInternalSlot(Value object, int index, Value value) override;

  std::optional<lang::Property> GetOwn(Value object, PropertyKey key) override;
  std::optional<Value> TryGetElement(Value object, uint32_t index) override;
  void PutOwn(Value object, PropertyKey key, const lang::Property& property) override;
  void DeleteOwn(Value object, PropertyKey key) override;
  void OwnIndices(Value object, std::vector<PropertyKey>& out) override;
  void OwnNames(Value object, std::vector<PropertyKey>& out) override;

  uint32_t ArrayLength(Value array) override;
  uint32_t SetArrayLength(Value array, uint32_t length) override;
  bool IsLengthWritable(Value array) override;
  void FreezeLength(Value array) override;
  bool TryShift(Value array) override;

  Value NewArrayBuffer(Value prototype, uint32_t bytes) override;
  std::span<uint8_t> BufferBytes(Value buffer) override;
  Value NewTypedArray(Value prototype, const lang::TypedView& view) override;
  lang::TypedView ViewOf(Value typed_array) override;

  Value NewBuiltin(lang::Builtin id, lang::ObjectClass kind, Value prototype) override;
  Value GetBuiltin(lang::Builtin id) override;
  std::optional<lang::Builtin> BuiltinOf(Value object) override;
  bool MayHaveChanged(lang::Builtin id) override;

  lang::ClosureParts PartsOf(Value closure) override;
  Value ContextParent(Value context) override;
  uint32_t ContextSize(Value context) override;
  Value ContextSlot(Value context, uint32_t index) override;
  void SetContextSlot(Value context, uint32_t index, Value value) override;
  Value CallClosure(Value closure, Value receiver, std::span<const Value> arguments) override;

  Value ConstructClosure(Value closure, Value new_target,
                         std::span<const Value> arguments) override;
  void SetException(Value value) override { exception_ = ToTagged(value); }
  Value TakeException() override;
  uint64_t Clock() override { return host_.Clock(); }
  void CollectGarbage() override { heap_.Collect(Collection::kMajor); }

 private:
  void VisitRoots(RootVisitor& visitor) override;
  Value Hold(lang::Type type, Tagged value);
  void Link(PropertyKey key, Tagged name);
  [[nodiscard]] std::optional<PropertyKey> LinkedKey(Tagged name) const;
  void ForgetName(Tagged name);
  Tagged GetGuestSymbol(PropertyKey symbol);
  [[nodiscard]] PropertyKey GetSymbolKey(Tagged symbol) const;

  Heap& heap_;
  RealmHost& host_;
  BuiltinRecord builtin_record_;
  std::array<Tagged, lang::kBuiltinCount> builtins_{};
  // By the word of permanent space at which the object starts.
  std::vector<std::optional<lang::Builtin>> builtin_ids_;
  // By name id; Smi 0 where the guest has no such name yet.
  std::vector<Tagged> guest_names_;
  // By symbol number. A symbol's user word is its index here.
  std::vector<std::pair<Tagged, PropertyKey>> guest_symbols_;
  Tagged exception_ = roots::kUndefined;
};

}  // namespace crankcase::jit
