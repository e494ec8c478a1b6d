// A place in a source file.
#pragma once

#include <cstdint>

namespace crankcase::lang {

// Both count from 1; a column is one code point. Zero means "not from a file".
struct Position {
  int32_t line = 0;
  int32_t column = 0;

  bool operator==(const Position&) const = default;
};

}  // namespace crankcase::lang
