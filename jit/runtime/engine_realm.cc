// The realm's values, names and library objects.
#include "jit/runtime/engine_realm.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "jit/heap/allocator.h"
#include "jit/heap/factory.h"
#include "jit/heap/name_table.h"
#include "jit/heap/properties.h"
#include "jit/heap/strings.h"
#include "jit/probe/check.h"
#include "lang/library/library.h"

namespace crankcase::jit {
namespace {

using lang::Builtin;
using lang::PropertyKey;
using lang::Type;
using lang::Value;

// With fewer names than this, reclaiming them saves nothing, and the realm keeps them all.
constexpr size_t kNamesWorthReclaiming = 1U << 14U;

uint32_t PermanentWord(Tagged object) {
  return (object.address() - kPermanentSpace.start) / kWordSize;
}

}  // namespace

EngineRealm::EngineRealm(Heap& heap, RealmHost& host, BuiltinRecord builtin_record)
    : Realm(&lang::RunBuiltin), heap_(heap), host_(host), builtin_record_(builtin_record) {
  for (uint32_t id = 0; id < lang::NameTable::FixedCount(); ++id) NameOfKey(PropertyKey::Name(id));
  for (uint32_t number = 0; number < lang::kWellKnownSymbolDescriptions.size(); ++number) {
    const auto id = static_cast<lang::WellKnownSymbol>(number);
    guest_symbols_.emplace_back(roots::GetSymbol(id), lang::symbols::GetKey(id));
    heap_.StoreRaw(roots::GetSymbol(id), NameTable::kUserWordOffset, number);
  }
  lang::InstallLibrary(*this);
  for (const auto& [map, prototype] : {std::pair{roots::kNameMap, Builtin::kStringPrototype},
                                       {roots::kFlatStringMap, Builtin::kStringPrototype},
                                       {roots::kConsStringMap, Builtin::kStringPrototype},
                                       {roots::kHeapNumberMap, Builtin::kNumberPrototype},
                                       {roots::kSymbolMap, Builtin::kSymbolPrototype},
                                       {roots::kBigIntMap, Builtin::kBigIntPrototype},
                                       {roots::kBooleanMap, Builtin::kBooleanPrototype}}) {
    heap_.Store(map, MapLayout::kPrototype, builtin(prototype));
  }
  heap_.maps().CreateArgumentsMaps(builtin(Builtin::kThrowTypeError));
  heap_.SaveInitialState();
  heap_.AddRootSource(*this);
  heap_.names().set_on_death([this](Tagged name) { ForgetName(name); });
}

EngineRealm::~EngineRealm() {
  heap_.names().set_on_death(nullptr);
  heap_.RemoveRootSource(*this);
}

void EngineRealm::Reset(HeapOptions options) {
  heap_.Reset(std::move(options));
  names().Reset();
  guest_names_.resize(lang::NameTable::FixedCount());
  guest_symbols_.resize(lang::kWellKnownSymbolDescriptions.size());
  exception_ = roots::kUndefined;
}

void EngineRealm::VisitRoots(RootVisitor& visitor) {
  exception_ = visitor.Visit(exception_);
  if (visitor.is_minor() || guest_names_.size() >= kNamesWorthReclaiming) return;
  for (Tagged& name : std::span(guest_names_).subspan(lang::NameTable::FixedCount())) {
    name = visitor.Visit(name);
  }
}

Value EngineRealm::Hold(Type type, Tagged value) {
  return Value::Reference(type, reinterpret_cast<uintptr_t>(heap_.NewHandle(value).location()));
}

Value EngineRealm::ToValue(Tagged value) {
  if (value.is_smi()) return Value::Number(value.smi());
  const InstanceType type = heap_.TypeOf(value);
  if (IsObjectType(type)) return Hold(Type::kObject, value);
  if (IsStringType(type)) return Hold(Type::kString, value);
  if (type == InstanceType::kHeapNumber) return Value::Number(heap_.NumberOf(value));
  switch (type) {
    case InstanceType::kBoolean:
      return Value::Boolean(value == roots::kTrue);
    case InstanceType::kUndefined:
      return Value::Undefined();
    case InstanceType::kNull:
      return Value::Null();
    case InstanceType::kSymbol:
      return GetSymbolKey(value).symbol();
    case InstanceType::kBigInt:
      return Hold(Type::kBigInt, value);
    case InstanceType::kUninitialized:
      return Value::Uninitialized();
    case InstanceType::kContext:
      return Hold(Type::kContext, value);
    case InstanceType::kHole:
      FailCheck("the hole escaped as a value");
    case InstanceType::kDoubleBox:
      FailCheck("a double field's box escaped as a value");
    default:
      FailCheck("an internal object escaped as a value");
  }
}

Tagged EngineRealm::ToTagged(Value value) {
  if (value.IsNumber()) return NewNumber(heap_, value.number());
  if (value.IsReference()) return Deref(value);
  if (value.IsBoolean()) return roots::Boolean(value.boolean());
  if (value.IsSymbol()) return GetGuestSymbol(PropertyKey::Of(value));
  if (value.IsUninitialized()) return roots::kUninitialized;
  return value.IsNull() ? roots::kNull : roots::kUndefined;
}

void EngineRealm::Link(PropertyKey key, Tagged name) {
  if (key.name_id() >= guest_names_.size()) guest_names_.resize(key.name_id() + 1);
  guest_names_[key.name_id()] = name;
  heap_.StoreRaw(name, NameTable::kUserWordOffset, key.name_id());
}

std::optional<PropertyKey> EngineRealm::LinkedKey(Tagged name) const {
  const auto id = heap_.LoadRaw<uint32_t>(name, NameTable::kUserWordOffset);
  if (id >= guest_names_.size() || guest_names_[id] != name) return std::nullopt;
  return PropertyKey::Name(id);
}

void EngineRealm::ForgetName(Tagged name) {
  if (const std::optional<PropertyKey> key = LinkedKey(name)) {
    guest_names_[key->name_id()] = Tagged();
    names().Forget(*key);
  }
}

Tagged EngineRealm::GetGuestSymbol(PropertyKey symbol) {
  const uint32_t number = symbol.symbol_number();
  if (number >= guest_symbols_.size()) guest_symbols_.resize(number + 1);
  if (guest_symbols_[number].first.is_smi()) {
    guest_symbols_[number] = {heap_.names().NewSymbol(), symbol};
    heap_.StoreRaw(guest_symbols_[number].first, NameTable::kUserWordOffset, number);
  }
  return guest_symbols_[number].first;
}

PropertyKey EngineRealm::GetSymbolKey(Tagged symbol) const {
  const auto number = heap_.LoadRaw<uint32_t>(symbol, NameTable::kUserWordOffset);
  ENGINE_CHECK(number < guest_symbols_.size() && guest_symbols_[number].first == symbol);
  return guest_symbols_[number].second;
}

PropertyKey EngineRealm::KeyOfName(Tagged name) {
  if (const std::optional<PropertyKey> key = LinkedKey(name)) return *key;
  if (heap_.TypeOf(name) == InstanceType::kSymbol) return GetSymbolKey(name);
  ENGINE_CHECK(heap_.TypeOf(name) == InstanceType::kName);
  const PropertyKey key = names().Intern(FlatText(heap_, name));
  if (!key.is_index()) Link(key, name);
  return key;
}

Tagged EngineRealm::NameOfKey(PropertyKey key) {
  if (key.is_symbol()) return GetGuestSymbol(key);
  if (key.name_id() >= guest_names_.size() || guest_names_[key.name_id()].is_smi()) {
    Link(key, heap_.Intern(names().Text(key)));
  }
  return guest_names_[key.name_id()];
}

PropertyKey EngineRealm::KeyOfString(Value string) {
  PropertyKey key;
  if (heap_.TypeOf(Deref(string)) == InstanceType::kName) {
    key = KeyOfName(Deref(string));
  } else {
    key = names().Intern(Flatten(string));
  }
  // A key lasts as long as a reference would.
  if (!key.is_index()) heap_.NewHandle(NameOfKey(key));
  return key;
}

Value EngineRealm::StringOfName(PropertyKey name) { return Hold(Type::kString, NameOfKey(name)); }

Value EngineRealm::NewString(std::u16string_view text) {
  return Hold(Type::kString, jit::NewString(heap_, text));
}

Value EngineRealm::Concat(Value left, Value right) {
  return Hold(Type::kString, ConcatStrings(heap_, Deref(left), Deref(right)));
}

uint32_t EngineRealm::StringLength(Value string) { return heap_.LengthOf(Deref(string)); }

std::u16string_view EngineRealm::Flatten(Value string) {
  return FlatText(heap_, FlattenString(heap_, Deref(string)));
}

void EngineRealm::AppendText(Value string, std::u16string& out) {
  jit::AppendText(heap_, Deref(string), out);
}

Value EngineRealm::NewBigInt(std::span<const uint8_t> bytes) {
  return Hold(Type::kBigInt, jit::NewBigInt(heap_, bytes));
}

std::span<const uint8_t> EngineRealm::GetBigIntBytes(Value bigint) {
  const Tagged object = Deref(bigint);
  ENGINE_CHECK(heap_.TypeOf(object) == InstanceType::kBigInt);
  return heap_.memory().Bytes(object.address() + FixedArrayLayout::kData, heap_.LengthOf(object));
}

Value EngineRealm::NewBuiltin(Builtin id, lang::ObjectClass kind, Value prototype) {
  const bool is_function = kind == lang::ObjectClass::kBuiltinFunction;
  const Tagged object = [&] {
    switch (id) {
      case Builtin::kGlobal:
        return roots::kGlobalObject;
      case Builtin::kObjectPrototype:
        return roots::kObjectPrototype;
      case Builtin::kArrayPrototype:
        return roots::kArrayPrototype;
      case Builtin::kFunctionPrototype:
        return roots::kFunctionPrototype;
      default:
        break;
    }
    if (!is_function) return Deref(NewObject(kind, prototype));
    const bool constructor = lang::Info(id).role == lang::BuiltinRole::kConstructor;
    const MapTraits traits = FunctionTraits(InstanceType::kBuiltinFunction, constructor);
    return jit::NewObject(heap_, heap_.maps().Root(ToTagged(prototype), traits));
  }();
  jit::SetPrototype(heap_, object, ToTagged(prototype));
  if (is_function) {
    heap_.Store(object, FunctionLayout::kId, Tagged::Smi(static_cast<int32_t>(id)));
    if (builtin_record_ != nullptr)
      heap_.StoreRaw(object, FunctionLayout::kRecord, builtin_record_(id));
  }
  builtins_[static_cast<size_t>(id)] = object;
  builtin_ids_.resize(std::max<size_t>(builtin_ids_.size(), PermanentWord(object) + 1));
  builtin_ids_[PermanentWord(object)] = id;
  return Hold(Type::kObject, object);
}

Value EngineRealm::GetBuiltin(Builtin id) {
  return Value::Reference(Type::kObject,
                          reinterpret_cast<uintptr_t>(&builtins_[static_cast<size_t>(id)]));
}

std::optional<Builtin> EngineRealm::FindBuiltin(Tagged object) const {
  const uint32_t word = PermanentWord(object);
  const std::optional<Builtin> id = word < builtin_ids_.size() ? builtin_ids_[word] : std::nullopt;
  // A wild pointer may lie within the object's first word.
  return id && builtin(*id) == object ? id : std::nullopt;
}

std::optional<Builtin> EngineRealm::BuiltinOf(Value object) {
  const std::optional<Builtin> id = FindBuiltin(Deref(object));
  ENGINE_CHECK(id || heap_.TypeOf(Deref(object)) != InstanceType::kBuiltinFunction);
  return id;
}

// A library object's properties are all in its map, itself and its out-of-line store, and the only
// ones with a box are constant for good.
bool EngineRealm::MayHaveChanged(Builtin id) {
  const Tagged object = builtin(id);
  const auto is_unchanged = [&](Tagged part, int32_t size) {
    return heap_.allocator().initial().IsUnchanged(heap_.memory(),
                                                   {part.address(), part.address() + size});
  };
  const Map& map = heap_.MapOf(object);
  if (map.is_dictionary() || !is_unchanged(object, map.instance_size())) return true;
  return !is_unchanged(heap_.Load(object, ObjectLayout::kProperties),
                       FixedArrayLayout::OffsetOf(map.out_of_line_capacity()));
}

Value EngineRealm::CallClosure(Value closure, Value receiver, std::span<const Value> arguments) {
  return host_.CallClosure(closure, receiver, arguments);
}

Value EngineRealm::ConstructClosure(Value closure, Value new_target,
                                    std::span<const Value> arguments) {
  heap_.Store(roots::kNewTargetCell, FixedArrayLayout::kData, Deref(new_target));
  return host_.CallClosure(closure, Value(), arguments);
}

Value EngineRealm::TakeException() { return ToValue(std::exchange(exception_, roots::kUndefined)); }

}  // namespace crankcase::jit
