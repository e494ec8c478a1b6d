// Walks the indices of an array-like object and skips long runs of holes, so that a sparse array
// costs what its elements do and not what its length does. Skipping cannot be observed: an index
// whose lookup would reach a proxy is always visited, and the walk itself runs no user code.
#pragma once

#include <cstdint>
#include <optional>

#include "lang/realm/realm.h"

namespace crankcase::lang {

// The second index that a step touches: `offset + sign * index`.
struct PairedIndex {
  int64_t offset = 0;
  int64_t sign = 1;  // 1 or -1.
};

class IndexWalk {
 public:
  // From `first` towards `end`, which is left out, by a `step` of 1 or -1. An index is visited if
  // the object may have it, or its paired index.
  IndexWalk(Realm& realm, Value object, int64_t first, int64_t end, int64_t step = 1,
            std::optional<PairedIndex> pair = {})
      : realm_(realm), object_(object), next_(first), end_(end), step_(step), pair_(pair) {}

  // Moves to the next such index, if there is one.
  bool Advance();
  uint64_t index() const { return static_cast<uint64_t>(next_ - step_); }

 private:
  static constexpr uint64_t kMinHoleLimit = 64;

  bool MayHave(int64_t index);
  void SkipHoles();

  Realm& realm_;
  Value object_;
  int64_t next_;
  int64_t end_;
  int64_t step_;
  std::optional<PairedIndex> pair_;
  // Holes to step over before SkipHoles, which looks at every key.
  uint64_t hole_limit_ = kMinHoleLimit;
};

}  // namespace crankcase::lang
