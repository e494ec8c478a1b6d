#include "jit/runtime/handler_store.h"

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "jit/ia32/internal_stubs.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

using ia32::HandlerLayout;
using ia32::StubCacheLayout;

static_assert(sizeof(Handler) == HandlerLayout::kLongSize &&
              offsetof(Handler, prototypes) == HandlerLayout::kPrototypes);

constexpr uint32_t SizeOf(bool is_long) {
  return is_long ? HandlerLayout::kLongSize : HandlerLayout::kShortSize;
}

// Calls `visit(link, handler)` for each handler of a site, where `link` is the word that points at
// it. `visit` returns whether the handler is still in the list.
template <typename Visit>
void WalkHandlers(const GuestMemory& memory, Address site, Visit visit) {
  Address link = site + SiteLayout::kCache;
  for (size_t count = 0; memory.Load(link) != 0; ++count) {
    ENGINE_CHECK(count < lang::kMaxPolymorphism);
    const Address handler = memory.Load(link);
    if (visit(link, handler)) link = handler + HandlerLayout::kLink;
  }
}

}  // namespace

Address HandlerStore::BodyFor(const PropertyAccess& access, AccessMode mode) const {
  const bool in_object = access.location.in_object;
  switch (access.kind) {
    case AccessKind::kField:
      if (mode != AccessMode::kLoad) return stubs_.store_field[in_object][access.representation];
      return stubs_.load_field[access.inherited][in_object]
                              [access.representation == FieldRepresentation::kDouble];
    case AccessKind::kConstant:
    case AccessKind::kAbsent:
      return stubs_.load_constant;
    case AccessKind::kAccessor:
      return mode == AccessMode::kLoad ? stubs_.call_getter : stubs_.call_setter;
    case AccessKind::kArrayLength:
    case AccessKind::kTypedArrayLength:
      return stubs_.load_length;
    case AccessKind::kStringLength:
      return stubs_.load_string_length;
    case AccessKind::kTransition:
      if (access.adds_constant()) return stubs_.add_constant;
      return access.grows_properties() ? stubs_.exits[RuntimeCall::kOperation]
                                       : stubs_.add_field[in_object][access.representation];
    case AccessKind::kGeneric:
      break;
  }
  return stubs_.exits[RuntimeCall::kOperation];
}

Handler HandlerStore::ForProperty(const PropertyAccess& access, AccessMode mode) const {
  Handler handler = {.map = access.map->tagged(), .code = BodyFor(access, mode)};
  if (access.prototypes.size() > HandlerLayout::kMaxPrototypes) {
    handler.code = stubs_.exits[RuntimeCall::kOperation];
  }
  if (IsSlow(handler)) return handler;

  handler.value = access.constant;
  if (access.kind == AccessKind::kAbsent) handler.value = roots::kUndefined;
  if (access.kind == AccessKind::kField && access.inherited) handler.value = access.holder();
  handler.offset = access.location.offset;
  if (access.transition != nullptr) handler.transition = access.transition->tagged();
  if (!access.prototypes.empty()) {
    handler.body = handler.code;
    handler.code = stubs_.check_prototypes;
  }
  for (size_t i = 0; i < access.prototypes.size(); ++i) {
    handler.prototypes[2 * i] = access.prototypes[i].object;
    handler.prototypes[(2 * i) + 1] = access.prototypes[i].map->tagged();
  }
  return handler;
}

Handler HandlerStore::ForElements(const Map& map, bool is_store) const {
  Address code = 0;
  if (IsObjectType(map.type())) {
    const auto& table = is_store ? stubs_.store_element : stubs_.load_element;
    code = table[map.type() == InstanceType::kArray][map.elements_kind()];
  } else if (IsStringType(map.type()) && !is_store) {
    code = stubs_.load_character;
  }
  return {.map = map.tagged(), .code = code != 0 ? code : stubs_.exits[RuntimeCall::kOperation]};
}

bool HandlerStore::IsSlow(const Handler& handler) const {
  return handler.code == stubs_.exits[RuntimeCall::kOperation];
}

bool HandlerStore::IsLong(Address code) const { return code == stubs_.check_prototypes; }

Handler HandlerStore::Read(Address address) const {
  Handler handler;
  const uint32_t size = SizeOf(IsLong(memory_.Load(address + HandlerLayout::kCode)));
  std::memcpy(static_cast<void*>(&handler), memory_.Bytes(address, size).data(), size);
  return handler;
}

void HandlerStore::Write(Address address, const Handler& handler) const {
  const uint32_t size = SizeOf(IsLong(handler.code));
  std::memcpy(memory_.Bytes(address, size).data(), &handler, size);
}

template <typename Predicate>
void HandlerStore::RemoveIf(Address site, Predicate obsolete) {
  WalkHandlers(memory_, site, [&](Address link, Address handler) {
    if (!obsolete(memory_.Load<Tagged>(handler + HandlerLayout::kMap))) return true;
    const bool is_long = IsLong(memory_.Load(handler + HandlerLayout::kCode));
    memory_.Store(link, memory_.Load(handler + HandlerLayout::kLink));
    std::ranges::fill(memory_.Bytes(handler, SizeOf(is_long)), 0);
    free_[is_long ? 1 : 0].push_back(handler);
    return false;
  });
}

void HandlerStore::Retain(Address site, std::span<const Tagged> maps) {
  RemoveIf(site, [&](Tagged map) { return !std::ranges::contains(maps, map); });
}

void HandlerStore::Install(Address site, const Handler& handler) {
  RemoveIf(site, [&](Tagged map) { return map == handler.map; });
  const bool is_long = IsLong(handler.code);
  std::vector<Address>& free = free_[is_long ? 1 : 0];
  if (free.empty()) free.push_back(records_.AllocateTagged(SizeOf(is_long)));
  const Address address = free.back();
  free.pop_back();
  Write(address, handler);
  memory_.Store(address + HandlerLayout::kLink, memory_.Load(site + SiteLayout::kCache));
  memory_.Store(site + SiteLayout::kCache, address);
}

void HandlerStore::Permit(Address site, uint32_t permissions) const {
  WalkHandlers(memory_, site, [&](Address link, Address handler) {
    memory_.Store(handler + HandlerLayout::kOffset, permissions);
    return true;
  });
}

void HandlerStore::FillStubCacheEntry(Address entry, const Handler& handler) {
  if (memory_.Load(entry + HandlerLayout::kMap) == 0) used_stub_cache_entries_.push_back(entry);
  Write(entry, handler);
}

void HandlerStore::AddToStubCache(AccessMode mode, Tagged name, Handler handler) {
  const auto table = static_cast<uint32_t>(mode);
  const Address entry = StubCacheLayout::PrimaryEntry(table, handler.map, name);
  const Handler displaced = Read(entry);
  handler.link = name.bits();
  const bool same_key = displaced.map == handler.map && displaced.link == handler.link;
  if (!displaced.map.is_smi() && !same_key) {
    FillStubCacheEntry(
        StubCacheLayout::SecondaryEntry(table, displaced.map, Tagged::FromBits(displaced.link)),
        displaced);
  }
  FillStubCacheEntry(entry, handler);
}

void HandlerStore::MoveToStubCache(Address site, AccessMode mode, Tagged name) {
  WalkHandlers(memory_, site, [&](Address link, Address handler) {
    AddToStubCache(mode, name, Read(handler));
    return true;
  });
  Retain(site, {});
}

void HandlerStore::ClearStubCache() {
  for (const Address entry : used_stub_cache_entries_)
    memory_.Store(entry + HandlerLayout::kMap, 0);
  used_stub_cache_entries_.clear();
}

void HandlerStore::Reset() {
  ClearStubCache();
  for (std::vector<Address>& free : free_) free.clear();
}

}  // namespace crankcase::jit
