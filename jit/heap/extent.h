// How far an object reaches and whether it holds pointers: all that walking the heap needs.
#pragma once

#include <cstdint>

#include "jit/heap/heap.h"

namespace crankcase::jit {

struct Extent {
  uint32_t size = 0;
  // Either every word after the map is tagged, or none is.
  bool has_pointers = false;
};

// Of an object that can live in new, old or permanent space. Fails the run for any other, and for
// one that would pass `end`.
Extent ExtentOf(const Heap& heap, Tagged object, Address end);

}  // namespace crankcase::jit
