// The life of maps: creation, roots by prototype, reset and sweeping.
#include "jit/heap/map_table.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "jit/heap/allocator.h"
#include "jit/heap/heap.h"
#include "jit/heap/map_state.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

constexpr uint32_t kMaxMaps = kMapSpace.size() / MapLayout::kSize;

std::u16string_view TypeOfText(InstanceType type) {
  if (IsStringType(type)) return u"string";
  if (IsCallableType(type)) return u"function";
  switch (type) {
    case InstanceType::kHeapNumber:
      return u"number";
    case InstanceType::kBoolean:
      return u"boolean";
    case InstanceType::kSymbol:
      return u"symbol";
    case InstanceType::kBigInt:
      return u"bigint";
    case InstanceType::kUndefined:
      return u"undefined";
    default:
      return u"object";
  }
}

// Whether an object that inherits from `prototype` sees elements that no store holds.
bool HasVirtualElements(const Heap& heap, Tagged prototype) {
  const InstanceType type = heap.TypeOf(prototype);
  if (type != InstanceType::kWrapper) return type == InstanceType::kTypedArray || IsProxyType(type);
  const Tagged value = heap.Load(prototype, WrapperLayout::kValue);
  return heap.IsString(value) && heap.LengthOf(value) > 0;
}

}  // namespace

MapTable::MapTable(Heap& heap) : heap_(heap), state_(std::make_unique<State>()) {
  maps_.reserve(kMaxMaps);
}

MapTable::~MapTable() = default;

void MapTable::FailMap(Tagged map) {
  FailCheck("a value has no valid map", absl::StrCat("map word 0x", absl::Hex(map.bits())));
}

Map& MapTable::Allocate(Tagged prototype, MapTraits traits, Tagged type_name) {
  uint32_t index = count();
  if (state_->free_indices.empty()) {
    if (index == kMaxMaps) StopOutOfHeap();
    maps_.emplace_back();
  } else {
    index = state_->free_indices.back();
    state_->free_indices.pop_back();
  }
  heap_.allocator().NoteNonMovingGrowth(MapLayout::kSize + sizeof(Map));

  const Tagged tagged = roots::MapAt(index);
  Map& map = maps_[index] = Map();
  map.last_.owner = tagged;
  map.traits_ = traits;
  map.live_ = true;
  map.stable_ = !traits.dictionary;
  map.id_ = state_->next_id++;

  heap_.Store(tagged, kMapOffset, roots::kMetaMap);
  heap_.StoreRaw(tagged, MapLayout::kInstanceType, traits.type);
  heap_.StoreRaw(tagged, MapLayout::kElementsKind, traits.elements_kind);
  heap_.StoreRaw(tagged, MapLayout::kDeprecated, false);
  heap_.StoreRaw(tagged, MapLayout::kIsDictionary, traits.dictionary);
  heap_.StoreRaw(tagged, MapLayout::kInstanceSize,
                 IsObjectType(traits.type) ? map.instance_size() : 0);
  heap_.Store(tagged, MapLayout::kPrototype, prototype);
  heap_.Store(tagged, MapLayout::kTypeOf, type_name);
  heap_.Store(tagged, MapLayout::kConstant, roots::kUndefined);
  heap_.Store(tagged, MapLayout::kSetter, roots::kUndefined);
  return map;
}

const Map& MapTable::Root(Tagged prototype, MapTraits traits) {
  const auto found = state_->roots.find(prototype.bits());
  const Map* first = found == state_->roots.end() ? nullptr : found->second;
  for (const Map* root = first; root != nullptr; root = root->next_sibling_) {
    if (root->traits_ == traits) return *root;
  }
  if (first == nullptr && !heap_.allocator().booting()) {
    ENGINE_CHECK(prototype == roots::kNull || heap_.IsObject(prototype));
    if (kNewSpace.Contains(prototype.address())) state_->young_prototypes.push_back(prototype);
    if (HasVirtualElements(heap_, prototype)) heap_.NoteElementInterceptor();
  }
  Map& root = Allocate(prototype, traits, heap_.Intern(TypeOfText(traits.type)));
  root.next_sibling_ = first;
  state_->roots[prototype.bits()] = &root;
  return root;
}

const Map& MapTable::ObjectLiteralMap(uint32_t expected_fields) {
  if (expected_fields == 0) expected_fields = ObjectLayout::kDefaultInObjectFields;
  return *state_->literal_maps[std::min(expected_fields, ObjectLayout::kMaxInObjectFields)];
}

void MapTable::CreatePrimitiveMaps() {
  // Nothing can be an object's `prototype` and equal the hole, which FunctionLayout relies on.
  for (uint32_t index = 0; index < roots::kFirstObjectMapIndex; ++index) {
    const auto type = static_cast<InstanceType>(index);
    Allocate(type == InstanceType::kHole ? roots::kHole : roots::kNull,
             {.type = type, .elements_kind = ElementsKind::kDictionary}, Tagged());
  }
  maps_.resize(roots::kFixedMapCount);
}

void MapTable::CreateFixedMaps() {
  for (uint32_t index = 0; index < roots::kFirstObjectMapIndex; ++index) {
    heap_.Store(roots::MapAt(index), MapLayout::kTypeOf,
                heap_.Intern(TypeOfText(maps_[index].type())));
  }
  const auto place_next_at = [&](Tagged map) { state_->free_indices.push_back(IndexOf(map)); };
  const auto add = [&](const Map& map, std::u16string_view name,
                       PropertyFlags flags) -> const Map& {
    return AddChild(map, {.name = heap_.Intern(name),
                          .flags = flags,
                          .representation = FieldRepresentation::kTagged});
  };
  for (int i = 0; i < kFastElementsKindCount; ++i) {
    const auto kind = static_cast<ElementsKind>(i);
    place_next_at(roots::ArrayMap(kind));
    Root(roots::kArrayPrototype, {.type = InstanceType::kArray, .elements_kind = kind});
  }
  for (uint8_t fields = 1; fields <= ObjectLayout::kMaxInObjectFields; ++fields) {
    state_->literal_maps[fields] = &Root(roots::kObjectPrototype, {.in_object_fields = fields});
  }
  constexpr PropertyFlags kReadOnly{.writable = false, .enumerable = false};
  for (const bool constructor : {false, true}) {
    const Map& root =
        Root(roots::kFunctionPrototype, FunctionTraits(InstanceType::kClosure, constructor));
    const Map& with_length = add(root, u"length", kReadOnly);
    if (!constructor) place_next_at(roots::kMethodMap);
    const Map& with_name = add(with_length, u"name", kReadOnly);
    if (!constructor) continue;
    place_next_at(roots::kClosureMap);
    add(with_name, u"prototype", {.enumerable = false, .configurable = false});
  }
  place_next_at(roots::kClosurePrototypeMap);
  add(ObjectLiteralMap(0), u"constructor", {.enumerable = false});
  const Map& with_value = add(ObjectLiteralMap(2), u"value", {});
  place_next_at(roots::kIteratorResultMap);
  add(with_value, u"done", {});
}

void MapTable::CreateArgumentsMaps(Tagged thrower) {
  const Tagged callee = heap_.Intern(u"callee");
  const auto hidden = [](Tagged name) {
    return DescriptorSpec{.name = name,
                          .flags = {.enumerable = false},
                          .representation = FieldRepresentation::kTagged};
  };
  for (const bool mapped : {false, true}) {
    const Map& with_length = AddChild(Root(roots::kObjectPrototype, ArgumentsTraits(mapped)),
                                      hidden(heap_.Intern(u"length")));
    const Map& iterable =
        AddChild(with_length, hidden(roots::GetSymbol(lang::WellKnownSymbol::kIterator)));
    state_->sloppy_arguments[mapped ? 1 : 0] = &AddChild(iterable, hidden(callee));
  }
  state_->strict_arguments =
      &AddChild(*state_->sloppy_arguments[0]->parent(),
                {.name = callee,
                 .kind = DescriptorKind::kAccessor,
                 .flags = {.writable = false, .enumerable = false, .configurable = false},
                 .constant = thrower,
                 .setter = thrower});
}

const Map& MapTable::ArgumentsMap(bool strict, bool mapped) const {
  return strict ? *state_->strict_arguments : *state_->sloppy_arguments[mapped ? 1 : 0];
}

uint32_t MapTable::initial_count() const { return state_->initial_maps.size(); }

void MapTable::SaveInitialState() {
  state_->initial_maps = maps_;
  state_->initial_roots = state_->roots;
  state_->initial_next_id = state_->next_id;
  state_->saved.Save(heap_.memory(), region());
}

void MapTable::Reset() {
  state_->saved.Restore(heap_.memory(), region().end);
  maps_.assign(state_->initial_maps.begin(), state_->initial_maps.end());
  state_->roots = state_->initial_roots;
  state_->next_id = state_->initial_next_id;
  state_->young_prototypes.clear();
  state_->free_indices.clear();
}

bool MapTable::Mark(const Map& map) { return !std::exchange(map.marked_, true); }

void MapTable::DropUnmarked(const Map*& first) {
  for (const Map** link = &first; *link != nullptr;) {
    if ((*link)->marked_) {
      link = &(*link)->next_sibling_;
    } else {
      *link = (*link)->next_sibling_;
    }
  }
}

void MapTable::Sweep() {
  for (auto& [prototype, first] : state_->roots) DropUnmarked(first);
  for (const Map& map : maps_) {
    if (map.marked_) DropUnmarked(map.first_child_);
  }
  for (Map& map : maps_) {
    if (std::exchange(map.marked_, false) || !map.live_) continue;
    map.live_ = false;
    heap_.dependencies().Forget({.kind = DependencyKind::kStableMap, .subject = map.tagged()});
    heap_.dependencies().Forget({.kind = DependencyKind::kNotDeprecated, .subject = map.tagged()});
    heap_.StoreRaw(map.tagged(), kMapOffset, kPoison);
    state_->free_indices.push_back(IndexOf(map.tagged()));
  }
}

void MapTable::RehashMovedPrototypes(bool all) {
  const auto insert = [&](const Map* first) {
    if (first != nullptr) state_->roots[heap_.PrototypeOf(*first).bits()] = first;
  };
  if (all) {
    for (const auto& [prototype, first] : std::exchange(state_->roots, {})) insert(first);
  } else {
    for (const Tagged prototype : state_->young_prototypes) {
      const auto entry = state_->roots.extract(prototype.bits());
      if (!entry.empty()) insert(entry.mapped());
    }
  }
  state_->young_prototypes.clear();
}

}  // namespace crankcase::jit
