#include "interp/plain_realm.h"

#include "lang/library/library.h"
#include "lang/operations/calls.h"

namespace crankcase::interp {

using lang::Builtin;
using lang::ObjectClass;
using lang::PropertyKey;
using lang::Value;

PlainRealm::PlainRealm() : lang::Realm(lang::RunBuiltin) {
  for (uint32_t id = 0; id < lang::NameTable::FixedCount(); ++id) {
    fixed_names_.push_back(NewString(names().Text(PropertyKey::Name(id))));
  }
  lang::InstallLibrary(*this);
  for (const Value builtin : builtins_) {
    auto& object = As<Object>(builtin);
    object.pristine = true;
    object.may_have_name_dictionary = false;
    installed_.push_back(
        {.named = object.named, .prototype = object.prototype, .extensible = object.extensible});
  }
  heap_.Seal();
}

void PlainRealm::ResetRealm() {
  for (size_t id = 0; id < builtins_.size(); ++id) {
    auto& object = As<Object>(builtins_[id]);
    if (object.pristine) continue;
    object.named = installed_[id].named;
    object.prototype = installed_[id].prototype;
    object.extensible = installed_[id].extensible;
    object.elements = Elements();
    object.length = 0;
    object.length_writable = true;
    object.may_have_name_dictionary = false;
    object.pristine = true;
  }
  dictionary_rules_.Reset();
  handles_.clear();
  exception_ = Value();
  heap_.Reset();
  names().Reset();
}

void PlainRealm::Collect(const std::function<void(Marker&)>& mark_roots, bool forget_names) {
  Marker marker = heap_.StartCollection(names().size());
  marker.Mark(builtins_);
  marker.Mark(handles_);
  marker.Mark(exception_);
  mark_roots(marker);
  heap_.Sweep(marker);
  if (!forget_names) return;
  for (uint32_t id = lang::NameTable::FixedCount(); id < names().size(); ++id) {
    if (!marker.IsMarked(PropertyKey::Name(id))) names().Forget(PropertyKey::Name(id));
  }
}

Value PlainRealm::NewString(std::u16string_view text) {
  heap_.Charge(text.size() * sizeof(char16_t));
  auto& string = heap_.New<String>();
  string.length = text.size();
  string.text = text;
  return Keep(ValueOf(string));
}

Value PlainRealm::Concat(Value left, Value right) {
  // Short pieces are copied, so that appending a character at a time does not
  // keep a node alive for each.
  constexpr uint32_t kLongestCopy = 64;
  auto& first = As<String>(left);
  auto& second = As<String>(right);
  if (first.length + second.length <= kLongestCopy) return NewString(first.text + second.text);
  auto& rope = heap_.New<String>();
  rope.length = first.length + second.length;
  rope.left = &first;
  rope.right = &second;
  if (!first.is_flat() && first.right->length + second.length <= kLongestCopy) {
    rope.left = first.left;
    rope.right = &As<String>(NewString(first.right->text + second.text));
  }
  return Keep(ValueOf(rope));
}

std::u16string_view PlainRealm::Flatten(Value value) {
  auto& string = As<String>(value);
  if (!string.is_flat()) {
    run().Spend(string.length / sizeof(uint64_t));
    heap_.Charge(string.length * sizeof(char16_t));
    string.AppendTo(string.text);
    string.left = string.right = nullptr;
  }
  return string.text;
}

Value PlainRealm::StringOfName(PropertyKey name) {
  if (name.name_id() < fixed_names_.size()) return fixed_names_[name.name_id()];
  const Value string = NewString(names().Text(name));
  As<String>(string).key = name;
  return string;
}

Value PlainRealm::NewBigInt(std::span<const uint8_t> bytes) {
  heap_.Charge(bytes.size());
  auto& bigint = heap_.New<BigInt>();
  bigint.bytes.assign_range(bytes);
  return Keep(ValueOf(bigint));
}

template <typename T>
T& PlainRealm::Allocate(ObjectClass kind, Value prototype) {
  auto& object = heap_.New<T>();
  object.kind = kind;
  object.serial = ++serials_;
  object.prototype = prototype.IsObject() ? &As<Object>(prototype) : nullptr;
  Keep(ValueOf(object));
  return object;
}

Value PlainRealm::NewObject(ObjectClass kind, Value prototype) {
  return lang::InternalSlotCount(kind) == 0 ? ValueOf(Allocate<Object>(kind, prototype))
                                            : ValueOf(Allocate<SlottedObject>(kind, prototype));
}

Value PlainRealm::Prototype(Value object) {
  Object* prototype = As<Object>(object).prototype;
  return prototype == nullptr ? Value::Null() : Keep(ValueOf(*prototype));
}

void PlainRealm::SetPrototype(Value object, Value prototype) {
  Change(object).prototype = prototype.IsObject() ? &As<Object>(prototype) : nullptr;
}

std::optional<lang::Property> PlainRealm::GetOwn(Value object, PropertyKey key) {
  std::optional<lang::Property> property;
  if (key.is_index()) {
    property = As<Object>(object).elements.Find(key.index());
  } else if (const lang::Property* named = As<Object>(object).named.Find(key.name_id())) {
    property = *named;
  }
  if (property) {
    Keep(property->value);
    Keep(property->setter);
  }
  return property;
}

std::optional<Value> PlainRealm::TryGetElement(Value object, uint32_t index) {
  const Value* element = As<Object>(object).FindPlainElement(index);
  return element == nullptr ? std::nullopt : std::optional(Keep(*element));
}

void PlainRealm::PutOwn(Value value, PropertyKey key, const lang::Property& property) {
  Object& object = Change(value);
  const size_t before = object.named.Bytes() + object.elements.Bytes();
  if (key.is_index()) {
    object.elements.Put(key.index(), property);
    DictionaryRules::NoteElementPut(object, key.index(), property.attributes);
    if (object.kind == ObjectClass::kArray && key.index() >= object.length)
      object.length = key.index() + 1;
  } else {
    dictionary_rules_.NoteNamedPut(object, key, property.attributes,
                                   object.named.Put(key.name_id(), property));
  }
  const size_t after = object.named.Bytes() + object.elements.Bytes();
  if (after > before) heap_.Charge(after - before);
}

void PlainRealm::DeleteOwn(Value object, PropertyKey key) {
  if (key.is_index()) {
    Change(object).elements.Delete(key.index());
  } else {
    Change(object).named.Delete(key.name_id());
    As<Object>(object).may_have_name_dictionary = true;
  }
}

void PlainRealm::OwnNames(Value object, std::vector<PropertyKey>& out) {
  As<Object>(object).named.ForEach(
      [&](uint32_t name, const lang::Property&) { out.push_back(PropertyKey::Name(name)); });
}

uint32_t PlainRealm::SetArrayLength(Value array, uint32_t length) {
  Object& object = Change(array);
  DictionaryRules::NoteLength(object, length);
  return object.length = object.elements.Truncate(length);
}

bool PlainRealm::TryShift(Value array) {
  Object& object = Change(array);
  if (!object.extensible || !object.length_writable || !object.elements.TryShift(object.length))
    return false;
  --object.length;
  return true;
}

Value PlainRealm::NewArrayBuffer(Value prototype, uint32_t bytes) {
  heap_.Charge(bytes);
  auto& buffer = Allocate<Buffer>(ObjectClass::kArrayBuffer, prototype);
  buffer.bytes.resize(bytes);
  return ValueOf(buffer);
}

Value PlainRealm::NewTypedArray(Value prototype, const lang::TypedView& view) {
  auto& array = Allocate<TypedArray>(ObjectClass::kTypedArray, prototype);
  array.view = view;
  return ValueOf(array);
}

Value PlainRealm::NewBuiltin(Builtin id, ObjectClass kind, Value prototype) {
  const Value object = NewObject(kind, prototype);
  As<Object>(object).builtin = id;
  return builtins_[static_cast<size_t>(id)] = object;
}

Value PlainRealm::NewClosure(const lang::Function& function, Script& script, Value context) {
  auto& closure = Allocate<Closure>(ObjectClass::kClosure, GetBuiltin(Builtin::kFunctionPrototype));
  closure.function = &function;
  closure.script = &script;
  closure.context = context;
  lang::InitializeClosure(*this, ValueOf(closure), function);
  return ValueOf(closure);
}

Value PlainRealm::NewContext(Value parent, size_t size) {
  heap_.Charge(size * sizeof(Value));
  auto& context = heap_.New<Context>();
  context.parent = parent;
  context.slots.resize(size);
  return ValueOf(context);
}

}  // namespace crankcase::interp
