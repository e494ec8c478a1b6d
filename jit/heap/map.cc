#include "jit/heap/map.h"

#include <vector>

namespace crankcase::jit {

std::vector<const Descriptor*> Map::Descriptors() const {
  std::vector<const Descriptor*> descriptors(descriptor_count_);
  for (const Map* map = this; map->parent_ != nullptr; map = map->parent_) {
    descriptors[map->descriptor_count_ - 1] = &map->last_;
  }
  return descriptors;
}

bool Map::HasSameFields(const Map& other) const {
  if (descriptor_count_ != other.descriptor_count_) return false;
  for (const Map *a = this, *b = &other; a->parent_ != nullptr; a = a->parent_, b = b->parent_) {
    const Descriptor& mine = a->last_;
    const Descriptor& theirs = b->last_;
    if (mine.name != theirs.name || mine.kind != theirs.kind || mine.location != theirs.location ||
        mine.representation != theirs.representation) {
      return false;
    }
  }
  return true;
}

}  // namespace crankcase::jit
