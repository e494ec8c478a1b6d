// Property and global sites. The reference has no maps, so it cannot say when a
// cache hits; it checks each logged miss, and knows some misses to be certain.
#pragma once

#include <cstdint>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "interp/frame.h"
#include "interp/plain_realm.h"
#include "interp/site_state.h"
#include "lang/events/events.h"

namespace crankcase::interp {

// All methods are about the frame's instruction, and throw Divergence.
class PropertySites {
 public:
  explicit PropertySites(PlainRealm& realm) : realm_(realm) {}

  void CheckMiss(const Frame& frame, SiteState& site, const lang::PropertyEvent& event);
  void CheckMiss(const Frame& frame, SiteState& site, const lang::GlobalEvent& event);
  // Baseline code logged no miss.
  void CheckPropertyHit(const Frame& frame, SiteState& site);
  void CheckGlobalHit(const Frame& frame, const SiteState& site);

 private:
  // What the receivers of one map have in common.
  struct Shape {
    lang::Type type = lang::Type::kObject;
    uint64_t prototype = 0;  // Object::serial.
    uint64_t layout = 0;     // 0 for a map that does not describe names.
  };

  // What a site logged about its handler for one map.
  struct InstalledHandler {
    uint32_t dependencies = 0;
    lang::AcceptedValues accepted = lang::AcceptedValues::kAny;
    uint64_t function = 0;  // Object::serial of the value that was stored.
  };

  static Shape ShapeOf(lang::Value receiver, bool with_layout);
  static bool Describes(const Shape& shape, lang::Value receiver);
  void CheckMap(lang::Value receiver, const lang::PropertyEvent& event);
  void CheckRepeatedMiss(const Frame& frame, const SiteState& site,
                         const lang::PropertyEvent& event);
  // Throws unless one of the site's handlers may be for the receiver.
  void CheckCached(const Frame& frame, const SiteState& site);
  const lang::Property* OwnGlobal(const Frame& frame);

  PlainRealm& realm_;
  absl::flat_hash_map<uint32_t, Shape> shapes_;  // By map id.
  absl::flat_hash_set<uint32_t> deprecated_maps_;
  absl::flat_hash_map<std::pair<const SiteState*, uint32_t>, InstalledHandler> handlers_;
};

}  // namespace crankcase::interp
