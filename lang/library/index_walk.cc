#include "lang/library/index_walk.h"

#include <algorithm>
#include <cmath>

#include "lang/operations/access.h"
#include "lang/operations/conversions.h"
#include "lang/operations/properties.h"
#include "lang/text/numbers.h"

namespace crankcase::lang {

bool IndexWalk::Advance() {
  for (uint64_t hole_count = 0; (end_ - next_) * step_ > 0;) {
    realm_.run().Spend(1);
    const int64_t index = next_;
    next_ += step_;
    if (MayHave(index) || (pair_ && MayHave(pair_->offset + (pair_->sign * index)))) return true;
    if (++hole_count >= hole_limit_) {
      SkipHoles();
      hole_count = 0;
    }
  }
  return false;
}

bool IndexWalk::MayHave(int64_t index) {
  const HandleScope scope(realm_);
  const PropertyKey key = KeyOfInteger(realm_, index);
  return (key.is_index() && realm_.TryGetElement(object_, key.index())) ||
         FindProperty(realm_, object_, key);
}

void IndexWalk::SkipHoles() {
  const HandleScope scope(realm_);
  int64_t nearest = end_;
  const auto consider = [&](int64_t index) {
    if ((index - next_) * step_ >= 0 && (nearest - index) * step_ > 0) nearest = index;
  };
  uint64_t key_count = 0;
  // There are holes, so a proxy in the chain is behind a typed array, which ends every lookup.
  for (Value link = object_; link.IsObject() && !IsProxy(realm_.ClassOf(link));
       link = NextPrototype(realm_, link)) {
    for (const PropertyKey key : OwnKeys(realm_, link)) {
      ++key_count;
      if (key.is_symbol()) continue;
      const double number = key.is_index() ? key.index() : StringToNumber(realm_.names().Text(key));
      if (!(std::abs(number) <= kMaxSafeInteger)) continue;
      consider(static_cast<int64_t>(number));
      if (pair_) consider((static_cast<int64_t>(number) - pair_->offset) * pair_->sign);
    }
  }
  next_ = nearest;
  hole_limit_ = std::max(kMinHoleLimit, key_count);
}

}  // namespace crankcase::lang
