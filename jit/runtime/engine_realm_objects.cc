// The realm's objects, properties, arrays, buffers and contexts.
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "jit/heap/elements.h"
#include "jit/heap/factory.h"
#include "jit/heap/properties.h"
#include "jit/heap/stores.h"
#include "jit/probe/check.h"
#include "jit/runtime/engine_realm.h"

namespace crankcase::jit {
namespace {

using lang::ObjectClass;
using lang::PropertyKey;
using lang::Type;
using lang::Value;

constexpr int kFirstTypedKind = static_cast<int>(ElementsKind::kInt8);

// By instance type, from the first object on.
constexpr std::array kClasses = {ObjectClass::kPlain,
                                 ObjectClass::kArray,
                                 ObjectClass::kArguments,
                                 ObjectClass::kError,
                                 ObjectClass::kWrapper,
                                 ObjectClass::kArrayBuffer,
                                 ObjectClass::kTypedArray,
                                 ObjectClass::kGlobal,
#define CRANKCASE_ROW(name, ...) ObjectClass::k##name,
                                 CRANKCASE_SLOTTED_CLASSES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
                                     ObjectClass::kProxy,
                                 ObjectClass::kCallableProxy,
                                 ObjectClass::kBoundFunction,
                                 ObjectClass::kBuiltinFunction,
                                 ObjectClass::kClosure};
static_assert(static_cast<size_t>(InstanceType::kFirstObject) + kClasses.size() ==
              static_cast<size_t>(InstanceType::kClosure) + 1);

MapTraits TraitsFor(ObjectClass kind) {
  switch (kind) {
    case ObjectClass::kPlain:
      return {.in_object_fields = ObjectLayout::kDefaultInObjectFields};
    case ObjectClass::kArray:
      return {.type = InstanceType::kArray, .elements_kind = ElementsKind::kPackedSmi};
    case ObjectClass::kError:
      return {.type = InstanceType::kError, .in_object_fields = 2};
    case ObjectClass::kArguments:
    case ObjectClass::kMappedArguments:
      return ArgumentsTraits(kind == ObjectClass::kMappedArguments);
    case ObjectClass::kWrapper:
      return {.type = InstanceType::kWrapper, .elements_kind = ElementsKind::kDictionary};
    case ObjectClass::kBoundFunction:
      return FunctionTraits(InstanceType::kBoundFunction, false);
#define CRANKCASE_ROW(name, ...) \
  case ObjectClass::k##name:     \
    return {.type = InstanceType::k##name##Object};
      CRANKCASE_SLOTTED_CLASSES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
    case ObjectClass::kProxy:
    case ObjectClass::kCallableProxy:
      // With these traits, no cache serves an access to a proxy or through one.
      return {
          .type = kind == ObjectClass::kProxy ? InstanceType::kProxy : InstanceType::kCallableProxy,
          .elements_kind = ElementsKind::kDictionary,
          .dictionary = true};
    default:
      FailCheck("this class of object has a primitive of its own");
  }
}

// The object and the offset that hold an internal slot.
std::pair<Tagged, int32_t> LocateSlot(const Heap& heap, Tagged object, int index) {
  if (heap.IsCallable(object)) {
    return {heap.Load(object, FunctionLayout::kContext), FixedArrayLayout::OffsetOf(index)};
  }
  static_assert(WrapperLayout::kValue == ArgumentsLayout::kContext);
  static_assert(WrapperLayout::kValue == SlottedLayout::SlotOffset(0));
  return {object, SlottedLayout::SlotOffset(index)};
}

Tagged Expect(const Heap& heap, Value reference, InstanceType type) {
  const Tagged object = EngineRealm::Deref(reference);
  ENGINE_CHECK(heap.TypeOf(object) == type);
  return object;
}

Value DataOf(EngineRealm& realm, const Property& property) {
  return property.unboxed ? Value::Number(*property.unboxed) : realm.ToValue(property.value);
}

}  // namespace

Value EngineRealm::NewObject(ObjectClass kind, Value prototype) {
  const Map& map = heap_.maps().Root(ToTagged(prototype), TraitsFor(kind));
  const Value object = Hold(Type::kObject, jit::NewObject(heap_, map));
  if (lang::IsCallable(kind)) {
    const Tagged slots = NewFixedArray(heap_, lang::InternalSlotCount(kind));
    heap_.Store(Deref(object), FunctionLayout::kContext, slots);
  }
  return object;
}

Value EngineRealm::NewIteratorResult(Value value, bool done) {
  const Handle held = heap_.NewHandle(ToTagged(value));
  const Tagged result = jit::NewObject(heap_, heap_.maps().Get(roots::kIteratorResultMap));
  heap_.Store(result, IteratorResultLayout::kValue, *held);
  heap_.Store(result, IteratorResultLayout::kDone, roots::Boolean(done));
  return Hold(Type::kObject, result);
}

ObjectClass EngineRealm::ClassOf(Value object) {
  const InstanceType type = heap_.TypeOf(Deref(object));
  if (!IsObjectType(type)) FailCheck("a value taken for an object is none");
  if (type == InstanceType::kArguments &&
      heap_.Load(Deref(object), ArgumentsLayout::kContext) != roots::kUndefined) {
    return ObjectClass::kMappedArguments;
  }
  return kClasses[static_cast<size_t>(type) - static_cast<size_t>(InstanceType::kFirstObject)];
}

Value EngineRealm::Prototype(Value object) {
  return ToValue(heap_.PrototypeOf(heap_.MapOf(Deref(object))));
}

void EngineRealm::SetPrototype(Value object, Value prototype) {
  jit::SetPrototype(heap_, Deref(object), ToTagged(prototype));
}

bool EngineRealm::IsExtensible(Value object) { return heap_.MapOf(Deref(object)).is_extensible(); }
void EngineRealm::PreventExtensions(Value object) { jit::PreventExtensions(heap_, Deref(object)); }

Value EngineRealm::InternalSlot(Value object, int index) {
  const auto [holder, offset] = LocateSlot(heap_, Deref(object), index);
  return ToValue(heap_.Load(holder, offset));
}

void EngineRealm::SetInternalSlot(Value object, int index, Value value) {
  const Tagged tagged = ToTagged(value);
  const auto [holder, offset] = LocateSlot(heap_, Deref(object), index);
  heap_.Store(holder, offset, tagged);
}

std::optional<lang::Property> EngineRealm::GetOwn(Value object, PropertyKey key) {
  const std::optional<Property> found = key.is_index()
                                            ? FindElement(heap_, Deref(object), key.index())
                                            : FindProperty(heap_, Deref(object), NameOfKey(key));
  if (!found) return std::nullopt;
  const auto attributes =
      static_cast<lang::Attributes>((found->flags.writable ? lang::kWritable : 0) |
                                    (found->flags.enumerable ? lang::kEnumerable : 0) |
                                    (found->flags.configurable ? lang::kConfigurable : 0));
  if (found->is_accessor) {
    return lang::Property::Accessor(ToValue(found->value), ToValue(found->setter), attributes);
  }
  return lang::Property::Data(DataOf(*this, *found), attributes);
}

std::optional<Value> EngineRealm::TryGetElement(Value object, uint32_t index) {
  const Map& map = heap_.MapOf(Deref(object));
  if (!IsFastKind(map.elements_kind())) return std::nullopt;
  const std::optional<Property> found = FindFastElement(heap_, Deref(object), map, index);
  return found ? std::optional(DataOf(*this, *found)) : std::nullopt;
}

void EngineRealm::PutOwn(Value object, PropertyKey key, const lang::Property& property) {
  Property stored{.flags = {.writable = property.writable(),
                            .enumerable = property.enumerable(),
                            .configurable = property.configurable()},
                  .is_accessor = property.is_accessor()};
  if (property.is_accessor()) stored.setter = ToTagged(property.setter);
  if (property.value.IsNumber()) {
    stored.unboxed = property.value.number();
  } else {
    stored.value = ToTagged(property.value);
  }
  if (key.is_index()) return PutElement(heap_, Deref(object), key.index(), stored);
  PutProperty(heap_, Deref(object), NameOfKey(key), stored);
}

void EngineRealm::DeleteOwn(Value object, PropertyKey key) {
  if (key.is_index()) return DeleteElement(heap_, Deref(object), key.index());
  DeleteProperty(heap_, Deref(object), NameOfKey(key));
}

void EngineRealm::OwnIndices(Value object, std::vector<PropertyKey>& out) {
  for (const uint32_t index : ElementIndices(heap_, Deref(object)))
    out.push_back(PropertyKey::Index(index));
}

void EngineRealm::OwnNames(Value object, std::vector<PropertyKey>& out) {
  for (const Tagged name : PropertyNames(heap_, Deref(object))) {
    // The key must outlast the property.
    heap_.NewHandle(name);
    out.push_back(KeyOfName(name));
  }
}

uint32_t EngineRealm::ArrayLength(Value array) { return jit::ArrayLength(heap_, Deref(array)); }

uint32_t EngineRealm::SetArrayLength(Value array, uint32_t length) {
  return jit::SetArrayLength(heap_, Deref(array), length);
}

bool EngineRealm::IsLengthWritable(Value array) {
  return !heap_.MapOf(Deref(array)).traits().read_only_length;
}
void EngineRealm::FreezeLength(Value array) { MakeArrayLengthReadOnly(heap_, Deref(array)); }
bool EngineRealm::TryShift(Value array) { return ShiftPackedArray(heap_, Deref(array)); }

Value EngineRealm::NewArrayBuffer(Value prototype, uint32_t bytes) {
  const Map& map = heap_.maps().Root(ToTagged(prototype), {.type = InstanceType::kArrayBuffer});
  const Value buffer = Hold(Type::kObject, jit::NewObject(heap_, map));
  const Tagged store = NewByteArray(heap_, bytes);
  heap_.Store(Deref(buffer), ArrayBufferLayout::kBytes, store);
  return buffer;
}

std::span<uint8_t> EngineRealm::BufferBytes(Value buffer) {
  const Tagged store =
      heap_.Load(Expect(heap_, buffer, InstanceType::kArrayBuffer), ArrayBufferLayout::kBytes);
  ENGINE_CHECK(heap_.TypeOf(store) == InstanceType::kByteArray);
  return heap_.memory().Bytes(store.address() + FixedArrayLayout::kData, heap_.LengthOf(store));
}

Value EngineRealm::NewTypedArray(Value prototype, const lang::TypedView& view) {
  const auto kind = static_cast<ElementsKind>(static_cast<int>(view.type) + kFirstTypedKind);
  const Tagged array = jit::NewObject(
      heap_, heap_.maps().Root(ToTagged(prototype),
                               {.type = InstanceType::kTypedArray, .elements_kind = kind}));
  const Tagged buffer = Deref(view.buffer);
  heap_.Store(array, ObjectLayout::kElements, heap_.Load(buffer, ArrayBufferLayout::kBytes));
  heap_.Store(array, TypedArrayLayout::kLength, Tagged::Smi(static_cast<int32_t>(view.length)));
  heap_.Store(array, TypedArrayLayout::kStart,
              Tagged::Smi(static_cast<int32_t>(view.byte_offset >> ElementShift(kind))));
  heap_.Store(array, TypedArrayLayout::kBuffer, buffer);
  return Hold(Type::kObject, array);
}

lang::TypedView EngineRealm::ViewOf(Value typed_array) {
  const Tagged array = Expect(heap_, typed_array, InstanceType::kTypedArray);
  const ElementsKind kind = heap_.MapOf(array).elements_kind();
  const Value buffer = ToValue(heap_.Load(array, TypedArrayLayout::kBuffer));
  const auto start = static_cast<uint32_t>(heap_.Load(array, TypedArrayLayout::kStart).smi());
  const auto length = static_cast<uint32_t>(heap_.Load(array, TypedArrayLayout::kLength).smi());
  // Shared code indexes the buffer's bytes on the strength of this view.
  ENGINE_CHECK((uint64_t{start} + length) << ElementShift(kind) <= BufferBytes(buffer).size());
  return {.buffer = buffer,
          .type = static_cast<lang::ElementType>(static_cast<int>(kind) - kFirstTypedKind),
          .byte_offset = start << ElementShift(kind),
          .length = length};
}

lang::ClosureParts EngineRealm::PartsOf(Value closure) {
  const Tagged object = Expect(heap_, closure, InstanceType::kClosure);
  return {.function = &host_.FunctionOf(object),
          .context = ToValue(heap_.Load(object, FunctionLayout::kContext))};
}

Value EngineRealm::ContextParent(Value context) {
  return ToValue(heap_.Load(Expect(heap_, context, InstanceType::kContext), ContextLayout::kOuter));
}

uint32_t EngineRealm::ContextSize(Value context) {
  const uint32_t length = heap_.LengthOf(Expect(heap_, context, InstanceType::kContext));
  ENGINE_CHECK(length > 0);
  return length - 1;
}

Value EngineRealm::ContextSlot(Value context, uint32_t index) {
  ENGINE_CHECK(index < ContextSize(context));
  return ToValue(heap_.Load(Deref(context), ContextLayout::SlotOffset(index)));
}

void EngineRealm::SetContextSlot(Value context, uint32_t index, Value value) {
  ENGINE_CHECK(index < ContextSize(context));
  const Tagged tagged = ToTagged(value);
  heap_.Store(Deref(context), ContextLayout::SlotOffset(index), tagged);
}

}  // namespace crankcase::jit
