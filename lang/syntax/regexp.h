// The early errors of a regular expression literal. Regular expressions are never executed here,
// so nothing is built. The names inside `\p{...}` are not checked against Unicode's tables.
#pragma once

#include <optional>
#include <string_view>

namespace crankcase::lang {

// A description of the first error in `flags` or `pattern`, if there is one.
std::optional<std::string_view> FindRegExpError(std::u16string_view pattern,
                                                std::string_view flags);

}  // namespace crankcase::lang
