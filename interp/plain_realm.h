// The realm's primitives over plain C++ objects. It installs the library once;
// between runs it restores only the library objects that the last one changed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "interp/cells.h"
#include "interp/dictionary_rules.h"
#include "interp/heap.h"
#include "lang/realm/realm.h"

namespace crankcase::interp {

// Running closures and counting ticks are left to the interpreter.
class PlainRealm : public lang::Realm {
 public:
  using Value = lang::Value;
  using PropertyKey = lang::PropertyKey;

  PlainRealm();

  size_t HandleMark() final { return handles_.size(); }
  void ReleaseHandles(size_t mark) final { handles_.resize(mark); }
  uint64_t Identity(Value reference) final { return reference.payload(); }

  Value NewString(std::u16string_view text) final;
  Value Concat(Value left, Value right) final;
  uint32_t StringLength(Value string) final { return As<String>(string).length; }
  std::u16string_view Flatten(Value string) final;
  void AppendText(Value string, std::u16string& out) final { As<String>(string).AppendTo(out); }
  PropertyKey KeyOfString(Value string) final {
    std::optional<PropertyKey>& key = As<String>(string).key;
    if (!key) key = names().Intern(Flatten(string));
    return *key;
  }
  Value StringOfName(PropertyKey name) final;
  // Of a string or a symbol.
  PropertyKey KeyOfName(Value name) {
    return name.IsSymbol() ? PropertyKey::Of(name) : KeyOfString(name);
  }

  Value NewBigInt(std::span<const uint8_t> bytes) final;
  std::span<const uint8_t> GetBigIntBytes(Value bigint) final { return As<BigInt>(bigint).bytes; }

  Value NewObject(lang::ObjectClass kind, Value prototype) final;
  lang::ObjectClass ClassOf(Value object) final { return As<Object>(object).kind; }
  Value Prototype(Value object) final;
  void SetPrototype(Value object, Value prototype) final;
  bool IsExtensible(Value object) final { return As<Object>(object).extensible; }
  void PreventExtensions(Value object) final { Change(object).extensible = false; }
  Value InternalSlot(Value object, int index) final {
    return Keep(As<SlottedObject>(object).slots[index]);
  }
  void SetInternalSlot(Value object, int index, Value value) final {
    As<SlottedObject>(object).slots[index] = value;
  }

  std::optional<lang::Property> GetOwn(Value object, PropertyKey key) final;
  std::optional<Value> TryGetElement(Value object, uint32_t index) final;
  void PutOwn(Value object, PropertyKey key, const lang::Property& property) final;
  void DeleteOwn(Value object, PropertyKey key) final;
  void OwnIndices(Value object, std::vector<PropertyKey>& out) final {
    As<Object>(object).elements.AppendIndices(out);
  }
  void OwnNames(Value object, std::vector<PropertyKey>& out) final;

  uint32_t ArrayLength(Value array) final { return As<Object>(array).length; }
  uint32_t SetArrayLength(Value array, uint32_t length) final;
  bool IsLengthWritable(Value array) final { return As<Object>(array).length_writable; }
  void FreezeLength(Value array) final { Change(array).length_writable = false; }
  bool TryShift(Value array) final;

  Value NewArrayBuffer(Value prototype, uint32_t bytes) final;
  std::span<uint8_t> BufferBytes(Value buffer) final { return As<Buffer>(buffer).bytes; }
  Value NewTypedArray(Value prototype, const lang::TypedView& view) final;
  lang::TypedView ViewOf(Value typed_array) final { return As<TypedArray>(typed_array).view; }

  Value NewBuiltin(lang::Builtin id, lang::ObjectClass kind, Value prototype) final;
  Value GetBuiltin(lang::Builtin id) final { return builtins_[static_cast<size_t>(id)]; }
  std::optional<lang::Builtin> BuiltinOf(Value object) final { return As<Object>(object).builtin; }
  bool MayHaveChanged(lang::Builtin id) final { return !As<Object>(GetBuiltin(id)).pristine; }

  lang::ClosureParts PartsOf(Value closure) final {
    return {.function = As<Closure>(closure).function, .context = As<Closure>(closure).context};
  }
  Value ContextParent(Value context) final { return As<Context>(context).parent; }
  uint32_t ContextSize(Value context) final { return As<Context>(context).slots.size(); }
  Value ContextSlot(Value context, uint32_t index) final {
    return Keep(As<Context>(context).slots[index]);
  }
  void SetContextSlot(Value context, uint32_t index, Value value) final {
    As<Context>(context).slots[index] = value;
  }

  void SetException(Value value) final { exception_ = value; }
  Value TakeException() final { return Keep(exception_); }
  // A program cannot tell whether this did anything.
  void CollectGarbage() final {}

  const DictionaryRules& dictionary_rules() const { return dictionary_rules_; }

 protected:
  // Returns to the state just after the library was installed.
  void ResetRealm();
  Value NewClosure(const lang::Function& function, Script& script, Value context);
  Value NewContext(Value parent, size_t size);
  Value Keep(Value value) {
    if (value.IsReference()) handles_.push_back(value);
    return value;
  }

  bool WantsCollection() const { return heap_.WantsCollection(); }
  // Names may be forgotten only if no C++ caller holds a PropertyKey.
  void Collect(const std::function<void(Marker&)>& mark_roots, bool forget_names);

 private:
  struct Installed {
    NamedProperties named;
    Object* prototype = nullptr;
    bool extensible = true;
  };

  template <typename T>
  T& Allocate(lang::ObjectClass kind, Value prototype);
  Object& Change(Value object) {
    As<Object>(object).pristine = false;
    return As<Object>(object);
  }

  Heap heap_;
  DictionaryRules dictionary_rules_;
  std::vector<Value> handles_;
  Value exception_;
  uint64_t serials_ = 0;
  std::array<Value, lang::kBuiltinCount> builtins_;
  std::vector<Installed> installed_;  // By Builtin.
  std::vector<Value> fixed_names_;    // As strings.
};

}  // namespace crankcase::interp
