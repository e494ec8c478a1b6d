#include "interp/property_sites.h"

#include <algorithm>
#include <span>
#include <string>

#include "interp/element_flags.h"
#include "interp/handlers.h"
#include "interp/ic_tables.h"
#include "lang/operations/errors.h"
#include "lang/operations/properties.h"

namespace crankcase::interp {

using lang::IcState;
using lang::MissCause;
using lang::SlotKind;
using lang::Value;

namespace {

SlotKind KindOf(const Frame& frame) { return lang::Info(frame.instruction().op).slot; }

bool HasOddKey(const Frame& frame) {
  return IsKeyed(KindOf(frame)) && !IsSmi(frame.Read(frame.instruction().b));
}

bool Holds(std::span<const uint32_t> maps, uint32_t map) {
  return std::ranges::contains(maps, map);
}

std::string ListMaps(std::span<const uint32_t> maps) {
  std::string text;
  for (const uint32_t map : maps) text += (text.empty() ? "" : ", ") + std::to_string(map);
  return "maps {" + text + "}";
}

[[noreturn]] void RefuteHit(IcState state, std::string_view why) {
  RefuteIc("hit", "a site did not miss although it had to", "a miss: " + std::string(why),
           "a hit in the " + std::string(lang::NameOf(state)) + " state");
}

void CheckCause(const Frame& frame, const SiteState& site, const lang::PropertyEvent& event) {
  const bool is_array = IsOfClass(frame.Read(frame.instruction().a), lang::ObjectClass::kArray);
  MissCause expected = MissCause::kNewMap;
  if (HasOddKey(frame)) {
    expected = MissCause::kKey;
  } else if (Holds(site.maps, event.map)) {
    expected = MissCause::kPrototype;
  } else if ((event.cause == MissCause::kDeprecated && !site.maps.empty()) ||
             (event.cause == MissCause::kElementsKind && site.state == IcState::kMonomorphic &&
              is_array)) {
    expected = event.cause;
  }
  if (event.cause != expected) {
    RefuteIc("cause", "a miss has the wrong cause", lang::NameOf(expected),
             lang::NameOf(event.cause));
  }
}

MapIds MapsAfter(const SiteState& site, MissCause cause, uint32_t map,
                 std::span<const uint32_t> logged) {
  MapIds maps;
  for (const uint32_t old : site.maps) {
    if (cause == MissCause::kElementsKind ||
        (cause == MissCause::kDeprecated && !Holds(logged, old)))
      continue;
    maps.push_back(old);
  }
  if (cause == MissCause::kDeprecated && maps.size() == site.maps.size()) maps.pop_back();
  if (cause != MissCause::kPrototype) maps.push_back(map);
  return maps;
}

bool IsCacheable(const lang::Property* global, SlotKind kind, bool omits_hole_check) {
  return global != nullptr && !global->is_accessor() &&
         (kind == SlotKind::kGlobalLoad || global->writable()) &&
         !(omits_hole_check && global->configurable());
}

}  // namespace

PropertySites::Shape PropertySites::ShapeOf(Value receiver, bool with_layout) {
  if (!receiver.IsObject()) return {.type = receiver.type()};
  const auto& object = As<Object>(receiver);
  return {.prototype = object.prototype == nullptr ? 0 : object.prototype->serial,
          .layout = with_layout ? object.named.Layout() : 0};
}

bool PropertySites::Describes(const Shape& shape, Value receiver) {
  const Shape actual = ShapeOf(receiver, shape.layout != 0);
  return actual.type == shape.type && actual.prototype == shape.prototype &&
         actual.layout == shape.layout;
}

void PropertySites::CheckMap(Value receiver, const lang::PropertyEvent& event) {
  if (!event.fast_map && !(receiver.IsObject() &&
                           realm_.dictionary_rules().MayHaveNameDictionary(As<Object>(receiver)))) {
    RefuteIc("map", "an object is in dictionary mode for no reason", "a fast map", "a dictionary");
  }
  if (event.migrated_from != 0) deprecated_maps_.insert(event.migrated_from);
  if (deprecated_maps_.contains(event.map)) {
    RefuteIc("deprecated", "a map is in use that was said to be deprecated", "another map",
             "map " + std::to_string(event.map));
  }
  const auto [entry, is_new] = shapes_.try_emplace(event.map, ShapeOf(receiver, event.fast_map));
  if (is_new || Describes(entry->second, receiver)) return;
  const bool same_prototype = ShapeOf(receiver, false).prototype == entry->second.prototype;
  RefuteIc("map", "objects that share a map differ", "a map of its own",
           "map " + std::to_string(event.map) + ", seen before with " +
               (same_prototype ? "other keys or attributes" : "another prototype"));
}

// A cached map misses only if the receiver was migrated to it, or its handler no longer serves.
void PropertySites::CheckRepeatedMiss(const Frame& frame, const SiteState& site,
                                      const lang::PropertyEvent& event) {
  const SlotKind kind = KindOf(frame);
  const bool is_store = kind == SlotKind::kStore || kind == SlotKind::kDefine;
  const Value value = is_store ? frame.Read(frame.instruction().c) : Value();
  InstalledHandler& handler = handlers_[{&site, event.map}];
  if (event.cause == MissCause::kPrototype && event.migrated_from == 0) {
    const bool has_changed = event.dependencies == 0 || event.dependencies != handler.dependencies;
    if (IsKeyed(kind) || (!has_changed && Accepts(handler.accepted, handler.function, value))) {
      RefuteIc("miss", "a site missed although its handler still serves", "a hit",
               "a miss on the cached map " + std::to_string(event.map));
    }
  }
  handler = {.dependencies = event.dependencies,
             .accepted = event.accepted,
             .function = value.IsObject() ? As<Object>(value).serial : 0};
}

void PropertySites::CheckMiss(const Frame& frame, SiteState& site,
                              const lang::PropertyEvent& event) {
  const Value receiver = frame.Read(frame.instruction().a);
  if (receiver.IsNullish() || site.state == IcState::kGeneric) {
    RefuteIc("state", "a site missed that cannot", "no miss", "a miss");
  }
  if (event.cause == MissCause::kElement) {
    if (!IsKeyed(KindOf(frame)))
      RefuteIc("cause", "a miss has the wrong cause", "a map", "element");
    CheckCached(frame, site);
    CheckElementFlags(frame, site, event.element_flags);
    return;
  }
  const std::span logged(event.cached.data(),
                         std::min<size_t>(event.cached_count, event.cached.size()));
  if (event.cause != MissCause::kKey) CheckMap(receiver, event);
  CheckCause(frame, site, event);
  MapIds maps = MapsAfter(site, event.cause, event.map, logged);
  const IcState next = NextPropertyState(KindOf(frame), site.state, event.cause, maps.size());
  CheckTransition(site.state, next, event.from, event.to, kNameOfState);
  for (const uint32_t old : site.maps) {
    if (event.cause == MissCause::kDeprecated && !Holds(maps, old)) deprecated_maps_.insert(old);
  }
  const bool caches = next == IcState::kMonomorphic || next == IcState::kPolymorphic;
  if (!caches) maps.clear();
  if (!std::ranges::is_permutation(maps, logged)) {
    RefuteIc("maps", "a site holds the wrong maps after a miss", ListMaps(maps), ListMaps(logged));
  }
  CheckHandler(realm_, frame, event);
  if (caches) CheckRepeatedMiss(frame, site, event);
  if (caches && IsKeyed(KindOf(frame))) CheckElementFlags(frame, site, event.element_flags);
  site.state = next;
  site.maps = maps;
}

void PropertySites::CheckPropertyHit(const Frame& frame, SiteState& site) {
  const Value receiver = frame.Read(frame.instruction().a);
  if (receiver.IsNullish() || site.state == IcState::kMegamorphic ||
      site.state == IcState::kGeneric)
    return;
  CheckCached(frame, site);
  if (IsKeyed(KindOf(frame))) CheckElementFlags(frame, site, site.element_flags);
}

void PropertySites::CheckCached(const Frame& frame, const SiteState& site) {
  const Value receiver = frame.Read(frame.instruction().a);
  if (site.maps.empty()) RefuteHit(site.state, "nothing is cached");
  if (HasOddKey(frame)) RefuteHit(site.state, "the key is not a Smi");
  if (std::ranges::none_of(site.maps,
                           [&](uint32_t map) { return Describes(shapes_.at(map), receiver); })) {
    RefuteHit(site.state, "no cached map describes the receiver");
  }
}

const lang::Property* PropertySites::OwnGlobal(const Frame& frame) {
  const lang::PropertyKey name = realm_.KeyOfString(frame.Name(frame.instruction().a));
  return As<Object>(realm_.GetBuiltin(lang::Builtin::kGlobal)).named.Find(name.name_id());
}

void PropertySites::CheckMiss(const Frame& frame, SiteState& site, const lang::GlobalEvent& event) {
  const IcState next = IsCacheable(OwnGlobal(frame), KindOf(frame), event.omits_hole_check)
                           ? IcState::kMonomorphic
                           : IcState::kPremonomorphic;
  CheckTransition(site.state, next, event.from, event.to, kNameOfState);
  // A cached store misses when its cell stops being undefined, and when it stops being constant.
  const int allowed_repeats = KindOf(frame) == SlotKind::kGlobalStore ? 2 : 0;
  if (site.state == IcState::kMonomorphic && next == site.state &&
      ++site.repeated_global_misses > allowed_repeats) {
    RefuteIc("miss", "a site missed although its cell still serves", "a hit", "a miss");
  }
  site.state = next;
}

void PropertySites::CheckGlobalHit(const Frame& frame, const SiteState& site) {
  const lang::Property* global = OwnGlobal(frame);
  if (site.state == IcState::kMonomorphic) {
    if (global == nullptr || global->is_accessor())
      RefuteHit(site.state, "the global is no longer data");
  } else if (site.state == IcState::kUninitialized || IsCacheable(global, KindOf(frame), true)) {
    RefuteHit(site.state, "nothing is cached");
  }
}

}  // namespace crankcase::interp
