// Reads the values of a deopt's translation out of an optimized frame, boxes the numbers, and makes
// the objects that escape analysis removed.
#pragma once

#include <string>
#include <vector>

#include "jit/runtime/tiering/code_table.h"

namespace crankcase::jit {

// Gives the tagged value of each entry of the translation's frames. It may collect, and leaves the
// optimized frame stale; the values are current until the next collection.
std::vector<Tagged> ReadFrameValues(Runtime& runtime, const Frame& frame,
                                    const FramePosition& position);

// Where an entry lived, such as "eax, uint32".
std::string DescribeEntry(const FramePosition& position, const lir::Translation::Entry& entry);

}  // namespace crankcase::jit
