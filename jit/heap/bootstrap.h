// Creates the objects of roots.h at their promised addresses.
#pragma once

#include "jit/heap/heap.h"

namespace crankcase::jit {

void CreateRoots(Heap& heap);

}  // namespace crankcase::jit
