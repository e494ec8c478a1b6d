// The symbols that the language defines. Bytecode names them as constants, and every realm gives
// them the same ids.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace crankcase::lang {

// clang-format off
#define CRANKCASE_WELL_KNOWN_SYMBOLS(V)                                                            \
  V(AsyncIterator, "asyncIterator") V(HasInstance, "hasInstance")                                  \
  V(IsConcatSpreadable, "isConcatSpreadable") V(Iterator, "iterator") V(Match, "match")            \
  V(MatchAll, "matchAll") V(Replace, "replace") V(Search, "search") V(Species, "species")          \
  V(Split, "split") V(ToPrimitive, "toPrimitive") V(ToStringTag, "toStringTag")                    \
  V(Unscopables, "unscopables")
// clang-format on

// The last is private: the key under which Map and Set keep an object's hash.
enum class WellKnownSymbol : uint8_t {
#define CRANKCASE_ROW(id, text) k##id,
  CRANKCASE_WELL_KNOWN_SYMBOLS(CRANKCASE_ROW)
#undef CRANKCASE_ROW
      kIdentityHash,
};

inline constexpr auto kWellKnownSymbolDescriptions = std::to_array<std::string_view>({
#define CRANKCASE_ROW(id, text) "Symbol." text,
    CRANKCASE_WELL_KNOWN_SYMBOLS(CRANKCASE_ROW)
#undef CRANKCASE_ROW
        "#hash",
});

}  // namespace crankcase::lang
