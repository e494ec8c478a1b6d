#include "jit/hir/spelling.h"

#include <array>

#include "jit/hir/effects.h"

namespace crankcase::jit::hir::spelling {
namespace {

constexpr std::string_view kConditions[] = {"eq", "ne", "lt", "gt", "le", "ge"};
constexpr std::string_view kFunctions[] = {"abs",  "floor",  "ceil",     "round",
                                           "sqrt", "fround", "pow-half", "trunc"};
constexpr std::string_view kElementTypes[] = {
    "tagged", "double", CRANKCASE_NUMBER_ELEMENT_TYPES(CRANKCASE_ELEMENT_SPELLING)};
constexpr std::string_view kResumes[] = {"", "returned", "iteration"};
constexpr std::string_view kPins[] = {"", "type-only"};

constexpr auto kFieldClasses = [] {
  std::array<std::string_view, static_cast<size_t>(Effect::kGlobals) + 1> names;
  const auto name = [&](Effect field_class, std::string_view text) {
    names[static_cast<size_t>(field_class)] = text;
  };
  name(Effect::kImmutable, "immutable");
  name(Effect::kMaps, "map");
  name(Effect::kElementsKind, "elements-kind");
  name(Effect::kElementsPointer, "elements");
  name(Effect::kPropertiesPointer, "properties");
  name(Effect::kArrayLengths, "length");
  name(Effect::kArrayElements, "element");
  name(Effect::kDoubleFields, "double");
  name(Effect::kInObjectFields, "in-object");
  name(Effect::kOutOfLineFields, "out-of-line");
  name(Effect::kContextSlots, "context");
  name(Effect::kGlobals, "global");
  return names;
}();

}  // namespace

Words KindNames(Opcode opcode) {
  switch (opcode) {
    case Opcode::kCompareInt32:
    case Opcode::kCompareDouble:
    case Opcode::kCompareStrings:
      return kConditions;
    case Opcode::kMath:
      return kFunctions;
    case Opcode::kLoadElement:
    case Opcode::kStoreElement:
    case Opcode::kLoadUnaligned:
    case Opcode::kStoreUnaligned:
      return kElementTypes;
    case Opcode::kLoadField:
    case Opcode::kStoreField:
      return kFieldClasses;
    case Opcode::kFrameState:
      return kResumes;
    case Opcode::kGuard:
      return kPins;
    default:
      return {};
  }
}

}  // namespace crankcase::jit::hir::spelling
