#include "prove/memory.h"

#include <algorithm>
#include <string>

#include "jit/heap/tagged.h"

namespace crankcase::prove {
namespace {

namespace hir = jit::hir;
using hir::Effect;

bool MayBe(const std::optional<int64_t>& constant, Int value) {
  return !constant || !value.is_constant() || value.Is(*constant);
}

bool MayContain(const Area& area, const Place& place) {
  return place.region != Effect::kImmutable && area.region.value_or(place.region) == place.region &&
         MayBe(area.object, place.object) && MayBe(area.address, place.address);
}

bool HoldsDouble(const Place& place) {
  return RepresentationOf(place.type) == hir::Representation::kDouble;
}

}  // namespace

Memory::Memory(Domain& domain)
    : domain_(domain), history_(1), next_object_(jit::Tagged::Object(jit::kDataEnd).bits()) {}

Memory::State Memory::Add(Event event) {
  history_.push_back(std::move(event));
  return static_cast<State>(history_.size() - 1);
}

Memory::State Memory::Write(State state, const Place& place, Int value) {
  return Add({state, Store{place, value}});
}

Memory::State Memory::Merge(Bool condition, State yes, State no) {
  return yes == no ? yes : Add({no, Choice{condition, yes}});
}

Memory::State Memory::Scramble(State state, std::vector<Area> areas) {
  return Add({state, std::move(areas)});
}

Memory::State Memory::Initialize(State state, Int object, std::map<int64_t, Int> fields) {
  return Add({state, Allocation{object, std::move(fields)}});
}

Int Memory::NewObject() { return std::exchange(next_object_, next_object_ + jit::kWordSize); }

Int Memory::Existing(Int word) {
  if (ages_.emplace(word.value(), next_object_).second) {
    domain_.AddAxiom((word & jit::kHeapObjectTag) == 0 || word < next_object_);
  }
  return word;
}

Bool Memory::AreOneObject(Int a, Int b) {
  if (a.is_constant()) std::swap(a, b);
  if (!a.is_constant() && b.is_constant()) {
    const auto age = ages_.find(a.value());
    if (age != ages_.end() && age->second <= b.value()) return false;
  }
  return a == b;
}

Int Memory::Read(State state, const Place& place) {
  const std::tuple key(state, place.region, place.type, place.object.key(), place.address.key());
  const auto known = reads_.find(key);
  if (known != reads_.end()) return known->second;
  return reads_.emplace(key, ReadAnew(state, place)).first->second;
}

Int Memory::ReadAnew(State state, const Place& place) {
  if (state == kInitial) return Unknown(state, place);
  const auto& [before, change] = history_[state];
  if (const auto* store = std::get_if<Store>(&change)) return ReadPast(state, *store, place);
  if (const auto* choice = std::get_if<Choice>(&change)) {
    return Select(choice->condition, Read(choice->yes, place), Read(before, place));
  }
  if (const auto* allocation = std::get_if<Allocation>(&change)) {
    const Bool is_it = AreOneObject(allocation->object, place.object);
    Int value = Read(before, place);
    if (is_it.Is(false)) return value;
    for (const auto& [offset, field] : allocation->fields) {
      value = Select(is_it && place.address == offset, field, value);
    }
    return value;
  }
  const bool changed =
      std::ranges::any_of(std::get<std::vector<Area>>(change),
                          [&](const Area& area) { return MayContain(area, place); });
  return changed ? Unknown(state, place) : Read(before, place);
}

Int Memory::ReadPast(State state, const Store& store, const Place& place) {
  const State before = history_[state].before;
  if (store.place.region != place.region) return Read(before, place);
  const Bool same_object = AreOneObject(store.place.object, place.object);
  if (place.region == Effect::kTypedElements) {
    // Views of any two types may overlap. What one then reads of the other is left open.
    const Bool overlaps = store.place.address < place.address + ElementSize(place.type) &&
                          place.address < store.place.address + ElementSize(store.place.type);
    return Select(same_object && overlaps, domain_.Approximate(Unknown(state, place)),
                  Read(before, place));
  }
  const Bool hit = same_object && store.place.address == place.address;
  return hit.Is(true) ? store.value : Select(hit, store.value, Read(before, place));
}

Int Memory::Unknown(State state, const Place& place) {
  const std::string name = "memory" + std::to_string(state) + "." +
                           std::to_string(static_cast<int>(place.region)) + "." +
                           std::to_string(static_cast<int>(place.type));
  if (HoldsDouble(place)) return domain_.Function(name, {place.object, place.address});
  const Int word = domain_.Int32Function(name, {place.object, place.address});
  return place.type == hir::ElementType::kTagged ? Existing(word) : word;
}

}  // namespace crankcase::prove
