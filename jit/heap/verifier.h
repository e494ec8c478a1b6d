// Checks that every pointer leads to an object in use, that old-to-new pointers are remembered, and
// that objects hold what their maps say. A violation is a verifier finding.
#pragma once

#include "jit/heap/heap.h"

namespace crankcase::jit {

// The roots, and all that the run has made or changed.
void VerifyHeap(Heap& heap);
// The consecutive objects of `region`.
void VerifyObjects(Heap& heap, Region region);

}  // namespace crankcase::jit
