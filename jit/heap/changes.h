// The changes to maps, cells and elements that guide the fuzzer.
#pragma once

#include <cstdint>

#include "jit/probe/coverage.h"

namespace crankcase::jit {

enum class HeapChange : uint8_t {
  kFieldWidened,
  kMigrated,
  kNormalized,
  kPrototypeSet,
  kElementsKind,
  kSiteWidened,
  kCellChanged,
  kDependencyBroken,
};

template <typename Detail>
void CoverChange(HeapChange change, Detail from, Detail to = {}) {
  Cover(Feature::kHeapTransition, static_cast<uint32_t>(change),
        (static_cast<uint32_t>(from) << 8U) | static_cast<uint32_t>(to));
}

}  // namespace crankcase::jit
