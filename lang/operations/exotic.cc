#include "lang/operations/exotic.h"

#include <cmath>
#include <cstring>

#include "lang/operations/arithmetic.h"
#include "lang/operations/bigint.h"
#include "lang/operations/conversions.h"
#include "lang/text/numbers.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

uint8_t* ElementAddress(Realm& realm, const TypedView& view, uint32_t index) {
  const std::span<uint8_t> bytes = realm.BufferBytes(view.buffer);
  const size_t size = ElementSize(view.type);
  const size_t offset = view.byte_offset + (size * index);
  // Only a miscompiled store can make a view outgrow its buffer.
  if (offset + size > bytes.size()) throw RunStopped{StopReason::kWatchdog};
  return bytes.data() + offset;
}

}  // namespace

bool IsNumericKey(Realm& realm, PropertyKey key) {
  if (key.is_index() || key.is_symbol()) return key.is_index();
  const std::u16string_view text = realm.names().Text(key);
  if (text.empty() || (text[0] > u'9' && text[0] != u'I' && text[0] != u'N')) return false;
  return text == u"-0" || text == ToUtf16(NumberToString(StringToNumber(text)));
}

Value ConvertForElement(Realm& realm, ElementType type, Value value) {
  return HoldsBigInts(type) ? ToBigInt(realm, value) : Value::Number(ToNumber(realm, value));
}

Value DecodeElement(Realm& realm, ElementType type, uint64_t bits) {
  switch (type) {
#define CRANKCASE_ROW(name, Element, spelling)    \
  case ElementType::k##name: {                    \
    Element element;                              \
    std::memcpy(&element, &bits, sizeof element); \
    return Value::Number(element);                \
  }
    CRANKCASE_NUMBER_ELEMENT_TYPES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
    default:
      return BitsToBigInt(realm, bits, type == ElementType::kBigInt64);
  }
}

uint64_t EncodeElement(Realm& realm, ElementType type, Value value) {
  if (HoldsBigInts(type)) return BigIntToBits(realm, value);
  const double number = value.number();
  switch (type) {
    case ElementType::kFloat64:
      return std::isnan(number) ? kFloat64NaNBits : std::bit_cast<uint64_t>(number);
    case ElementType::kFloat32:
      return std::isnan(number) ? kFloat32NaNBits
                                : std::bit_cast<uint32_t>(static_cast<float>(number));
    case ElementType::kUint8Clamped:
      return ClampToUint8(number);
    default:
      return ToUint32(number);
  }
}

Value LoadTypedElement(Realm& realm, const TypedView& view, uint32_t index) {
  uint64_t bits = 0;
  std::memcpy(&bits, ElementAddress(realm, view, index), ElementSize(view.type));
  return DecodeElement(realm, view.type, bits);
}

void StoreTypedElement(Realm& realm, const TypedView& view, uint32_t index, Value value) {
  const uint64_t bits = EncodeElement(realm, view.type, value);
  std::memcpy(ElementAddress(realm, view, index), &bits, ElementSize(view.type));
}

void SetTypedElement(Realm& realm, Value typed_array, PropertyKey key, Value value) {
  const TypedView view = realm.ViewOf(typed_array);
  const Value element = ConvertForElement(realm, view.type, value);
  if (HasTypedElement(view, key)) StoreTypedElement(realm, view, key.index(), element);
}

std::optional<Property> StringProperty(Realm& realm, Value string, PropertyKey key) {
  const uint32_t length = realm.StringLength(string);
  if (key == names::kLength) return Property::Data(Value::Number(length), 0);
  if (!key.is_index() || key.index() >= length) return std::nullopt;
  const char16_t unit = realm.Flatten(string)[key.index()];
  return Property::Data(realm.NewString({&unit, 1}), kEnumerable);
}

std::optional<ParameterSlot> MappedParameter(Realm& realm, Value arguments, PropertyKey key) {
  if (!key.is_index()) return std::nullopt;
  const auto entry = realm.GetOwn(realm.InternalSlot(arguments, kArgumentsMappingSlot), key);
  if (!entry || !entry->value.IsNumber()) return std::nullopt;
  return ParameterSlot{.context = realm.InternalSlot(arguments, kArgumentsContextSlot),
                       .index = static_cast<uint32_t>(entry->value.number())};
}

void UnmapParameter(Realm& realm, Value arguments, PropertyKey key) {
  realm.PutOwn(realm.InternalSlot(arguments, kArgumentsMappingSlot), key,
               Property::Data(Value::Undefined()));
}

}  // namespace crankcase::lang
