// Misses at named and keyed sites.
#include <algorithm>
#include <array>

#include "jit/feedback/transitions.h"
#include "jit/heap/properties.h"
#include "jit/ia32/internal_stubs.h"
#include "jit/runtime/inline_caches.h"
#include "jit/runtime/runtime.h"

namespace crankcase::jit {
namespace {

using lang::HandlerKind;
using lang::Opcode;

HandlerKind KindOfHandler(const PropertyAccess& access) {
  switch (access.kind) {
    case AccessKind::kField:
      return HandlerKind::kField;
    case AccessKind::kConstant:
      return HandlerKind::kConstant;
    case AccessKind::kAccessor:
      return HandlerKind::kAccessor;
    case AccessKind::kArrayLength:
    case AccessKind::kTypedArrayLength:
    case AccessKind::kStringLength:
      return HandlerKind::kLength;
    case AccessKind::kAbsent:
      return HandlerKind::kAbsent;
    default:
      return access.adds_property ? HandlerKind::kTransition : HandlerKind::kSlow;
  }
}

AccessMode ModeOf(Opcode op) {
  if (op == Opcode::kLoadNamed) return AccessMode::kLoad;
  return op == Opcode::kStoreNamed ? AccessMode::kStore : AccessMode::kDefine;
}

lang::AcceptedValues GetAcceptedValues(const PropertyAccess& access, AccessMode mode) {
  using enum lang::AcceptedValues;
  constexpr std::array kByRepresentation = {kSmi, kNumber, kNotSmi, kAny};
  if (mode == AccessMode::kLoad) return kAny;
  return access.adds_constant() ? kOneFunction
                                : kByRepresentation[static_cast<size_t>(access.representation)];
}

uint32_t HashDependencies(const PropertyAccess& access) {
  if (access.adds_property && access.transition == nullptr) return 0;
  uint32_t hash = access.transition != nullptr ? access.transition->id() : 0;
  for (const PrototypeCheck& check : access.prototypes) {
    hash = (hash * 0x9E37'79B1) + check.map->id();
  }
  return (hash * 2) + 1;
}

lang::ElementFlags GetElementFlags(const KeyedFlags& flags) {
  return (flags.out_of_bounds ? lang::element::kOutOfBounds : 0) |
         (flags.grows ? lang::element::kGrows : 0) | (flags.hole ? lang::element::kHole : 0);
}

void RecordElement(Runtime& runtime, const Operation& operation) {
  const Site site = operation.site();
  KeyedFlags& flags = site.record->MutableFeedback(site.offset).keyed;
  const bool is_store = site.instruction().op == Opcode::kStoreKeyed;
  RecordElementAccess(runtime.heap(), flags, operation.operand(0), operation.operand(1).smi(),
                      is_store ? &operation.operand(2) : nullptr);
  if (!is_store) return;
  runtime.handlers().Permit(
      site.address(), (flags.hole ? ia32::kMayFillHole : 0) | (flags.grows ? ia32::kMayAppend : 0));
}

class PropertyMiss {
 public:
  PropertyMiss(Runtime& runtime, const Operation& operation)
      : runtime_(runtime),
        heap_(runtime.heap()),
        handlers_(runtime.handlers()),
        stubs_(runtime.stubs().internal()),
        operation_(operation),
        site_(operation.site()),
        feedback_(site_.record->MutableFeedback(site_.offset)),
        old_map_(ReceiverMap(heap_, operation.operand(0))),
        migrated_from_(old_map_.is_deprecated() ? old_map_.id() : 0),
        map_(MigratedMap()),
        event_{.from = feedback_.state,
               .map = map_.id(),
               .migrated_from = migrated_from_,
               .fast_map = !map_.is_dictionary()} {}

  Tagged Named() {
    const AccessMode mode = ModeOf(site_.instruction().op);
    RecordMap();
    if (feedback_.state == IcState::kPremonomorphic) return LogAndPerform();

    if (feedback_.state == IcState::kMegamorphic) {
      handlers_.MoveToStubCache(site_.address(), mode, operation_.name());
      SetStub(stubs_.probe_stub_cache[static_cast<size_t>(mode)]);
    } else {
      handlers_.Retain(site_.address(), feedback_.maps());
      SetStub(stubs_.dispatch_named);
    }
    const PropertyAccess access = InstallNamed(mode);
    event_.handler = KindOfHandler(access);
    event_.holder_depth = access.inherited ? std::ssize(access.prototypes) : 0;
    event_.dependencies = HashDependencies(access);
    event_.accepted = GetAcceptedValues(access, mode);
    if (!access.adds_property) return LogAndPerform();

    // The store, which runs no user code, may be the one that makes or widens the transition.
    heap_.NewHandle(map_.tagged());
    const Tagged result = LogAndPerform();
    if (!map_.is_deprecated()) InstallNamed(mode);
    return result;
  }

  Tagged Keyed() {
    const bool is_element = operation_.operand(1).is_smi();
    if (is_element) {
      RecordMap();
    } else {
      event_.cause = RecordOddKey(feedback_);
    }
    handlers_.Retain(site_.address(), feedback_.maps());
    if (feedback_.state == IcState::kGeneric) {
      SetStub(stubs_.exits[RuntimeCall::kOperation]);
      return LogAndPerform();
    }
    const Handler handler =
        handlers_.ForElements(map_, site_.instruction().op == Opcode::kStoreKeyed);
    handlers_.Install(site_.address(), handler);
    SetStub(stubs_.dispatch_keyed);
    RecordElement(runtime_, operation_);
    event_.handler = handlers_.IsSlow(handler) ? HandlerKind::kSlow : HandlerKind::kElement;
    return LogAndPerform();
  }

 private:
  const Map& MigratedMap() {
    if (!old_map_.is_deprecated()) return old_map_;
    MigrateIfDeprecated(heap_, operation_.operand(0));
    return heap_.MapOf(operation_.operand(0));
  }

  void RecordMap() {
    event_.cause = RecordReceiver(heap_, feedback_, lang::Info(site_.instruction().op).slot, map_,
                                  runtime_.options().faults);
  }

  void SetStub(Address stub) { runtime_.memory().Store(site_.address() + SiteLayout::kStub, stub); }

  PropertyAccess InstallNamed(AccessMode mode) {
    PropertyAccess access = AnalyzeMiss(heap_, map_, operation_.name(), mode, operation_.operand(0),
                                        runtime_.options().faults);
    const Handler handler = handlers_.ForProperty(access, mode);
    if (feedback_.state == IcState::kMegamorphic) {
      handlers_.AddToStubCache(mode, operation_.name(), handler);
    } else {
      handlers_.Install(site_.address(), handler);
    }
    return access;
  }

  Tagged LogAndPerform() {
    event_.to = feedback_.state;
    event_.element_flags = GetElementFlags(feedback_.keyed);
    // Whether the stub cache misses depends on collections, and changes no state.
    if (event_.from != IcState::kMegamorphic) {
      event_.cached_count = feedback_.map_count;
      std::ranges::transform(feedback_.maps(), event_.cached.begin(),
                             [&](Tagged map) { return heap_.maps().Get(map).id(); });
      LogTransition(runtime_, site_, event_);
    }
    CoverTransition(
        site_, event_.from, event_.to,
        (static_cast<uint32_t>(event_.handler) * 8) + static_cast<uint32_t>(event_.cause));
    return operation_.Perform();
  }

  Runtime& runtime_;
  Heap& heap_;
  HandlerStore& handlers_;
  const ia32::InternalStubs& stubs_;
  const Operation& operation_;
  Site site_;
  Feedback& feedback_;
  const Map& old_map_;  // Migration may free it.
  uint32_t migrated_from_;
  const Map& map_;
  lang::PropertyEvent event_;
};

}  // namespace

Tagged OnNamedMiss(Runtime& runtime, const Operation& operation) {
  return PropertyMiss(runtime, operation).Named();
}

Tagged OnKeyedMiss(Runtime& runtime, const Operation& operation) {
  return PropertyMiss(runtime, operation).Keyed();
}

Tagged OnOddElement(Runtime& runtime, const Operation& operation) {
  const Site site = operation.site();
  const Feedback& feedback = site.record->feedback(site.offset);
  const lang::ElementFlags before = GetElementFlags(feedback.keyed);
  RecordElement(runtime, operation);
  if (const lang::ElementFlags after = GetElementFlags(feedback.keyed); after != before) {
    LogTransition(runtime, site,
                  lang::PropertyEvent{.from = feedback.state,
                                      .to = feedback.state,
                                      .cause = lang::MissCause::kElement,
                                      .element_flags = after});
  }
  return operation.Perform();
}

}  // namespace crankcase::jit
