#include "jit/feedback/property_access.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "jit/heap/properties.h"
#include "jit/heap/strings.h"
#include "lang/events/ic_states.h"
#include "lang/realm/builtins.h"
#include "lang/text/numbers.h"

namespace crankcase::jit {
namespace {

// A longer chain is left to the generic operation, which also notices one that damage made cyclic.
constexpr size_t kMaxChainLength = 64;

bool SpellsNumber(std::u16string_view text) {
  const std::string canonical = lang::NumberToString(lang::StringToNumber(text));
  return text == u"-0" || std::ranges::equal(text, canonical);
}

class Analysis {
 public:
  Analysis(const Heap& heap, Tagged name, AccessMode mode, Faults faults)
      : heap_(heap),
        name_(name),
        text_(heap.TypeOf(name) == InstanceType::kSymbol ? u"" : FlatText(heap, name)),
        mode_(mode),
        faults_(faults) {}

  // `receiver` is Smi 0 if unknown.
  PropertyAccess Run(const Map& map, Tagged receiver) {
    access_.map = &map;
    if (IsObjectType(map.type())) {
      AnalyzeObject(map, receiver);
    } else if (mode_ == AccessMode::kLoad) {
      AnalyzePrimitive(map);
    }
    return std::move(access_);
  }

 private:
  void AnalyzePrimitive(const Map& map) {
    if (IsStringType(map.type()) && text_ == u"length") {
      access_.kind = AccessKind::kStringLength;
    } else if (heap_.PrototypeOf(map) != roots::kNull) {
      WalkPrototypes(map);
    }
  }

  void AnalyzeObject(const Map& map, Tagged receiver) {
    if (map.type() == InstanceType::kArray && text_ == u"length") {
      if (mode_ == AccessMode::kLoad && IsFastKind(map.elements_kind())) {
        access_.kind = AccessKind::kArrayLength;
      }
      return;
    }
    if (!MapDecides(map, receiver)) return;
    if (const Descriptor* own = map.Find(name_)) {
      UseDescriptor(*own);
    } else if (mode_ == AccessMode::kDefine) {
      AddProperty();
    } else {
      WalkPrototypes(map);
    }
  }

  // Whether the map alone tells if `object` has the name.
  [[nodiscard]] bool MapDecides(const Map& map, Tagged object) const {
    if (text_ == u"length" &&
        (map.type() == InstanceType::kArray || map.type() == InstanceType::kWrapper)) {
      return false;
    }
    if (map.type() == InstanceType::kTypedArray && SpellsNumber(text_)) return false;
    // A dictionary may gain the name and keep its map.
    bool decides = !map.is_dictionary();
    PLANT_FAULT(faults_, kAbsentLoadSkipsDictionary) {
      if (!decides && mode_ == AccessMode::kLoad && !object.is_smi() &&
          heap_.PrototypeOf(map) == roots::kNull) {
        decides = !FindProperty(heap_, object, name_);
      }
    };
    PLANT_FAULT(faults_, kStoreIgnoresReadonlyGlobal) {
      if (mode_ != AccessMode::kLoad && object == roots::kGlobalObject && &map != access_.map) {
        decides = !FindProperty(heap_, object, name_);
      }
    };
    return decides;
  }

  void WalkPrototypes(const Map& start) {
    for (Tagged object = heap_.PrototypeOf(start); object != roots::kNull;) {
      const Map& map = heap_.MapOf(object);
      if (!MapDecides(map, object) || access_.prototypes.size() == kMaxChainLength) return;
      access_.prototypes.push_back({object, &map});
      if (const Descriptor* found = map.Find(name_)) {
        if (mode_ == AccessMode::kStore && found->flags.writable) break;
        access_.inherited = true;
        UseDescriptor(*found);
        return;
      }
      object = heap_.PrototypeOf(map);
    }
    if (mode_ == AccessMode::kLoad) {
      access_.kind = AccessKind::kAbsent;
    } else {
      AddProperty();
    }
  }

  void UseDescriptor(const Descriptor& descriptor) {
    if (mode_ == AccessMode::kDefine && descriptor.flags != PropertyFlags{}) return;
    access_.flags = descriptor.flags;
    switch (descriptor.kind) {
      case DescriptorKind::kField:
        if (mode_ != AccessMode::kLoad && !descriptor.flags.writable) return;
        access_.kind = AccessKind::kField;
        access_.location = descriptor.location;
        access_.representation = descriptor.representation;
        return;
      case DescriptorKind::kConstant:
        if (mode_ != AccessMode::kLoad) return;
        access_.kind = AccessKind::kConstant;
        access_.constant = heap_.ConstantOf(descriptor);
        return;
      case DescriptorKind::kAccessor:
        UseAccessor(mode_ == AccessMode::kLoad ? heap_.GetterOf(descriptor)
                                               : heap_.SetterOf(descriptor));
    }
  }

  void UseAccessor(Tagged function) {
    if (!heap_.IsCallable(function)) return;
    const bool gives_length = mode_ == AccessMode::kLoad &&
                              access_.map->type() == InstanceType::kTypedArray &&
                              heap_.TypeOf(function) == InstanceType::kBuiltinFunction &&
                              heap_.Load(function, FunctionLayout::kId).smi() ==
                                  static_cast<int32_t>(lang::Builtin::kTypedArrayLength);
    access_.kind = gives_length ? AccessKind::kTypedArrayLength : AccessKind::kAccessor;
    access_.constant = function;
  }

  void AddProperty() {
    if (!access_.map->is_extensible()) return;
    access_.adds_property = true;
    access_.transition = MapTable::FindTransition(*access_.map, name_);
    if (access_.transition == nullptr) return;
    const Descriptor& added = access_.transition->last_descriptor();
    access_.kind = AccessKind::kTransition;
    access_.location = added.location;
    access_.representation = added.representation;
    if (added.kind == DescriptorKind::kConstant) access_.constant = heap_.ConstantOf(added);
  }

  const Heap& heap_;
  Tagged name_;
  std::u16string_view text_;
  AccessMode mode_;
  Faults faults_;
  PropertyAccess access_;
};

bool IsOwn(const PropertyAccess& access) {
  return !access.inherited && access.kind != AccessKind::kAbsent;
}

bool FieldsAgree(const PropertyAccess& first, const PropertyAccess& other, AccessMode mode,
                 Faults faults) {
  bool same_location = first.location == other.location;
  PLANT_FAULT(faults, kPolyComparesIndexNotOffset) {
    same_location =
        first.location.offset - (first.location.in_object ? first.map->instance_size() : 0) ==
        other.location.offset - (other.location.in_object ? other.map->instance_size() : 0);
  };
  if (!same_location) return false;
  if (mode != AccessMode::kLoad) return first.representation == other.representation;
  return (first.representation == FieldRepresentation::kDouble) ==
         (other.representation == FieldRepresentation::kDouble);
}

bool Agrees(const Heap& heap, const PropertyAccess& first, const PropertyAccess& other,
            AccessMode mode, Faults faults) {
  if (other.kind != first.kind || other.kind == AccessKind::kTransition ||
      !IsObjectType(first.map->type()) || !IsObjectType(other.map->type())) {
    return false;
  }
  if (!IsOwn(other)) {
    return !IsOwn(first) && heap.PrototypeOf(*first.map) == heap.PrototypeOf(*other.map);
  }
  // The fold reads the first one's holder, which is not where the other keeps its property.
  bool same_holder = IsOwn(first);
  PLANT_FAULT(faults, kPolyOwnVsInherited) { same_holder = true; };
  if (!same_holder) return false;
  return other.kind == AccessKind::kField ? FieldsAgree(first, other, mode, faults)
                                          : first.constant == other.constant;
}

}  // namespace

const Map& ReceiverMap(const Heap& heap, Tagged value) {
  const Map& map = heap.MapOf(value);
  return IsStringType(map.type()) ? heap.maps().Get(roots::kNameMap) : map;
}

PropertyAccess AnalyzeAccess(const Heap& heap, const Map& map, Tagged name, AccessMode mode) {
  return AnalyzeMiss(heap, map, name, mode, Tagged(), Faults());
}

PropertyAccess AnalyzeMiss(const Heap& heap, const Map& map, Tagged name, AccessMode mode,
                           Tagged receiver, Faults faults) {
  return Analysis(heap, name, mode, faults).Run(map, receiver);
}

std::optional<PropertyAccess> FoldAccesses(const Heap& heap,
                                           std::span<const PropertyAccess> accesses,
                                           AccessMode mode, Faults faults) {
  if (accesses.empty() || accesses.size() > lang::kMaxPolymorphism ||
      accesses.front().kind == AccessKind::kGeneric) {
    return std::nullopt;
  }
  PropertyAccess folded = accesses.front();
  for (const PropertyAccess& other : accesses.subspan(1)) {
    if (!Agrees(heap, accesses.front(), other, mode, faults)) return std::nullopt;
    folded.representation = JoinRepresentations(folded.representation, other.representation);
    folded.flags.writable |= other.flags.writable;
    folded.flags.configurable |= other.flags.configurable;
  }
  return folded;
}

}  // namespace crankcase::jit
