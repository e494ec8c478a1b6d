#include "lang/events/ic_states.h"

#include <array>
#include <span>

namespace crankcase::lang {
namespace {

std::string ListBits(uint8_t bits, std::span<const char* const> names) {
  std::string text;
  for (size_t bit = 0; bit < names.size(); ++bit) {
    if (((bits >> bit) & 1) != 0) text.append(text.empty() ? "" : ",").append(names[bit]);
  }
  return "{" + text + "}";
}

}  // namespace

char Letter(IcState state) { return "0.1PNGA"[static_cast<size_t>(state)]; }

std::string_view NameOf(IcState state) {
  static constexpr std::array kNames = {"uninitialized",  "premonomorphic", "monomorphic",
                                        "polymorphic",    "megamorphic",    "generic",
                                        "allocation site"};
  return kNames[static_cast<size_t>(state)];
}

std::string_view NameOf(MissCause cause) {
  static constexpr std::array kNames = {"new map",       "deprecated", "prototype",
                                        "elements kind", "key",        "element"};
  return kNames[static_cast<size_t>(cause)];
}

std::string_view NameOf(HandlerKind kind) {
  static constexpr std::array kNames = {"none",       "slow",       "field",    "constant",
                                        "dictionary", "cell",       "accessor", "length",
                                        "absent",     "transition", "element"};
  return kNames[static_cast<size_t>(kind)];
}

std::string_view NameOf(OperandType type) {
  static constexpr std::array kNames = {"none", "smi", "int32", "number", "string", "generic"};
  return kNames[static_cast<size_t>(type)];
}

std::string_view NameOf(CompareState state) {
  static constexpr std::array kNames = {"none", "smi", "number", "string", "object", "generic"};
  return kNames[static_cast<size_t>(state)];
}

std::string NameOf(BinaryState state) {
  std::string text(NameOf(state.left));
  text.append(",").append(NameOf(state.right));
  if (state.divisor != 0) text.append("=").append(std::to_string(state.divisor));
  return text.append(":").append(NameOf(state.result));
}

std::string NameOfTruth(TruthTypes types) {
  static constexpr std::array kNames = {"undefined", "boolean", "null",        "smi",
                                        "object",    "string",  "heap number", "symbol or BigInt"};
  return ListBits(types, kNames);
}

std::string NameOfElementFlags(ElementFlags flags) {
  static constexpr std::array kNames = {"out of bounds", "grows", "hole"};
  return ListBits(flags, kNames);
}

}  // namespace crankcase::lang
