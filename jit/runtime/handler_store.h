// Turns analysed accesses into the data that shared handlers run on, and keeps it: in a list for
// each site, or in the stub cache that megamorphic sites share.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "jit/feedback/property_access.h"
#include "jit/feedback/record_space.h"
#include "jit/ia32/cache_layout.h"
#include "jit/ia32/stubs.h"
#include "lang/events/ic_states.h"

namespace crankcase::jit {

// The words of an ia32::HandlerLayout.
struct Handler {
  Tagged map;
  uint32_t link = 0;
  Address code = 0;
  Address body = 0;
  Tagged value;
  uint32_t offset = 0;
  Tagged transition;
  std::array<Tagged, (2 * ia32::HandlerLayout::kMaxPrototypes) + 1> prototypes;
};

class HandlerStore {
 public:
  HandlerStore(GuestMemory& memory, RecordSpace& records, const ia32::InternalStubs& stubs)
      : memory_(memory), records_(records), stubs_(stubs) {}

  [[nodiscard]] Handler ForProperty(const PropertyAccess& access, AccessMode mode) const;
  [[nodiscard]] Handler ForElements(const Map& map, bool is_store) const;
  // Whether it leaves everything to the runtime.
  [[nodiscard]] bool IsSlow(const Handler& handler) const;

  // Adds the handler to the site at `site`, in place of any for its map.
  void Install(Address site, const Handler& handler);
  // Drops the site's handlers for all other maps.
  void Retain(Address site, std::span<const Tagged> maps);
  // Gives the handlers of a keyed store these ia32::kMay… bits.
  void Permit(Address site, uint32_t permissions) const;

  void AddToStubCache(AccessMode mode, Tagged name, Handler handler);
  void MoveToStubCache(Address site, AccessMode mode, Tagged name);
  // The stub cache is no root, so every collection empties it.
  void ClearStubCache();

  void Reset();

 private:
  [[nodiscard]] Address BodyFor(const PropertyAccess& access, AccessMode mode) const;
  [[nodiscard]] bool IsLong(Address code) const;
  [[nodiscard]] Handler Read(Address address) const;
  void Write(Address address, const Handler& handler) const;
  void FillStubCacheEntry(Address entry, const Handler& handler);
  template <typename Predicate>
  void RemoveIf(Address site, Predicate obsolete);

  GuestMemory& memory_;
  RecordSpace& records_;
  const ia32::InternalStubs& stubs_;
  std::array<std::vector<Address>, 2> free_;  // By IsLong.
  std::vector<Address> used_stub_cache_entries_;
};

}  // namespace crankcase::jit
