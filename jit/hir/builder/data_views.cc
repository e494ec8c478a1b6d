// The getters and setters of DataView for numbers. A view's buffer, offset and length never change.

#include <optional>

#include "jit/hir/builder/element_plan.h"
#include "jit/hir/builder/operations.h"
#include "jit/hir/builder/primitives.h"
#include "lang/library/data_view.h"

namespace crankcase::jit::hir {
namespace {

using lang::Builtin;
using enum Representation;

constexpr Field kBufferField = {
    Effect::kImmutable, SlottedLayout::SlotOffset(lang::kDataViewBufferSlot), {Kind::kObject}};
constexpr Field kByteOffsetField =
    LengthField(Effect::kImmutable, SlottedLayout::SlotOffset(lang::kDataViewByteOffsetSlot));
constexpr Field kByteLengthField =
    LengthField(Effect::kImmutable, SlottedLayout::SlotOffset(lang::kDataViewByteLengthSlot));
constexpr Field kBytesField = {Effect::kImmutable, ArrayBufferLayout::kBytes, kInternalType};

// Both enumerations list the number types in the same order.
ElementType ConvertElementType(lang::ElementType type) {
  return static_cast<ElementType>(static_cast<int>(ElementType::kInt8) + static_cast<int>(type));
}

bool IsDataView(const Map* map) { return map->type() == InstanceType::kDataViewObject; }

// The index into the buffer of `size` bytes at `position` of the view.
Instruction* CheckPosition(Emitter& emitter, Instruction* view, Instruction* position,
                           int32_t size) {
  Instruction* index = ToInt32(emitter, position, MinusZero::kAllow);
  // BoundsCheck compares as unsigned, so its bound must not be negative.
  Instruction* bound =
      emitter.Emit(Opcode::kMax, kInt32, kSmiType,
                   {AddToLength(emitter, Load(emitter, view, kByteLengthField), 1 - size),
                    emitter.graph().Int32Constant(0)});
  return emitter.Emit(Opcode::kAdd, kInt32, kNumberType,
                      {CheckBounds(emitter, index, bound), Load(emitter, view, kByteOffsetField)});
}

}  // namespace

Attempt TryDataViewAccess(Emitter& emitter, Builtin id, Values arguments) {
  const std::optional<lang::DataViewAccess> method = lang::GetDataViewAccess(id);
  if (!method || lang::HoldsBigInts(method->type)) return std::nullopt;
  const bool is_store = method->is_store;
  const bool is_uint32 = method->type == lang::ElementType::kUint32;
  const size_t flag_index = is_store ? 3 : 2;
  const Maps maps = GetSeenMaps(emitter, arguments[0], IsDataView);
  if (arguments.size() < flag_index || maps.empty() ||
      !emitter.Try("intrinsics", lang::Info(id).name))
    return std::nullopt;

  const ElementType type = is_uint32 ? ElementType::kInt32 : ConvertElementType(method->type);
  const Representation representation = RepresentationOf(type);
  Instruction* view = CheckMaps(emitter, arguments[0], maps);
  Instruction* index = CheckPosition(emitter, view, arguments[1], ElementSize(type));
  Instruction* bytes = Load(emitter, Load(emitter, view, kBufferField), kBytesField);
  Instruction* value = nullptr;
  if (is_store)
    value = representation == kInt32 ? TruncateToInt32(emitter, arguments[2])
                                     : ToDouble(emitter, arguments[2], true);
  const auto access = [&](bool is_big_endian) -> Instruction* {
    const Payload payload = {.kind = static_cast<uint8_t>(type),
                             .offset = FixedArrayLayout::kData,
                             .bits = is_big_endian ? 1U : 0U};
    if (!is_store)
      return emitter.Emit(Opcode::kLoadUnaligned, representation,
                          ElementSize(type) < kWordSize ? kSmiType : kNumberType, {bytes, index},
                          payload);
    emitter.Emit(Opcode::kStoreUnaligned, kNone, {}, {bytes, index, value}, payload);
    return emitter.graph().UndefinedConstant();
  };
  Instruction* is_little_endian = arguments.size() > flag_index
                                      ? ToBoolean(emitter, arguments[flag_index])
                                      : emitter.graph().BooleanConstant(false);
  Instruction* result = Select(
      emitter, is_little_endian, [&] { return access(false); }, [&] { return access(true); });
  if (is_store || !is_uint32) return result;
  // Two byte orders merge in a phi, which is tagged until the representation pass.
  Instruction* operands[] = {TruncateToInt32(emitter, result), emitter.graph().Int32Constant(0)};
  return AddUnsigned(emitter, emitter.New(Opcode::kShr, kInt32, kNumberType, operands));
}

}  // namespace crankcase::jit::hir
