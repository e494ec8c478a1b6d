#include "jit/heap/kinds.h"

#include <array>
#include <cstddef>
#include <string_view>

namespace crankcase::jit {

std::string_view NameOf(ElementsKind kind) {
  static constexpr auto kNames = std::to_array<std::string_view>(
      {"packed-smi", "holey-smi", "packed-double", "holey-double", "packed", "holey", "dictionary",
       "mapped-arguments", CRANKCASE_ELEMENT_TYPES(CRANKCASE_ELEMENT_SPELLING)});
  return kNames.at(static_cast<size_t>(kind));
}

std::string_view NameOf(FieldRepresentation representation) {
  static constexpr auto kNames =
      std::to_array<std::string_view>({"smi", "double", "heap-object", "tagged"});
  return kNames.at(static_cast<size_t>(representation));
}

}  // namespace crankcase::jit
