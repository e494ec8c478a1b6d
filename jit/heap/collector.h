// Cheney's copying collector. A minor collection copies new space's survivors to the end of old
// space. A major one copies both generations to the other half, marking maps and names on the way,
// and then frees those it did not reach.
#pragma once

#include <cstdint>

#include "jit/heap/heap.h"

namespace crankcase::jit {

struct Evacuation {
  Address top = 0;  // The end of the copied objects.
  uint32_t root_count = 0;
};

Evacuation Evacuate(Heap& heap, Collection kind, Region target);

}  // namespace crankcase::jit
