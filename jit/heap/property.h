// An own property as a lookup reports it, whatever storage it came from.
#pragma once

#include <optional>

#include "jit/heap/kinds.h"
#include "jit/heap/tagged.h"

namespace crankcase::jit {

// Raw values: stale after any allocation.
struct Property {
  PropertyFlags flags;
  bool is_accessor = false;
  Tagged value;  // Or the getter. A missing getter or setter is undefined.
  Tagged setter;
  // Replaces `value` where the number is stored unboxed, so that a lookup never allocates.
  std::optional<double> unboxed;
};

}  // namespace crankcase::jit
