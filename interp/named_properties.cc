#include "interp/named_properties.h"

#include <bit>
#include <utility>

namespace crankcase::interp {
namespace {

uint64_t Extend(uint64_t layout, uint32_t name, lang::Attributes attributes) {
  const uint64_t mixed = (layout ^ ((uint64_t{name} << 8) | attributes)) * 0x9e37'79b9'7f4a'7c15;
  return std::rotl(mixed, 29) | 1;
}

}  // namespace

std::optional<lang::Attributes> NamedProperties::Put(uint32_t name,
                                                     const lang::Property& property) {
  if (const size_t position = PositionOf(name); position != kAbsent) {
    const lang::Attributes old = std::exchange(entries_[position].property, property).attributes;
    if (old != property.attributes) layout_ = 0;
    return old;
  }
  if (entries_.empty()) entries_.reserve(3);
  entries_.push_back({.property = property, .name = name});
  if (layout_ != 0) layout_ = Extend(layout_, name, property.attributes);
  if (2 * entries_.size() <= index_.size()) {
    Index(entries_.size() - 1);
  } else if (!index_.empty() || entries_.size() > kLongestUnindexed) {
    Rebuild();
  }
  return std::nullopt;
}

void NamedProperties::Delete(uint32_t name) {
  entries_[PositionOf(name)] = Entry();
  layout_ = 0;
}

uint64_t NamedProperties::HashLayout() const {
  layout_ = 1;
  ForEach([this](uint32_t name, const lang::Property& property) {
    layout_ = Extend(layout_, name, property.attributes);
  });
  return layout_;
}

void NamedProperties::Index(size_t position) {
  size_t bucket = FirstBucket(entries_[position].name);
  while (index_[bucket] != 0) bucket = NextBucket(bucket);
  index_[bucket] = static_cast<uint32_t>(position + 1);
}

void NamedProperties::Rebuild() {
  std::erase_if(entries_, [](const Entry& entry) { return entry.name == kDeleted; });
  index_.assign(std::bit_ceil(3 * entries_.size()), 0);
  for (size_t position = 0; position < entries_.size(); ++position) Index(position);
}

}  // namespace crankcase::interp
