// Misses at global, operand and call sites, and clearing. Property sites are in property_caches.cc.
#include "jit/runtime/inline_caches.h"

#include <string>
#include <utility>

#include "jit/feedback/transitions.h"
#include "jit/heap/factory.h"
#include "jit/ia32/internal_stubs.h"
#include "jit/probe/coverage.h"
#include "jit/runtime/event_log.h"
#include "jit/runtime/runtime.h"

namespace crankcase::jit {
namespace {

using ia32::BinaryPart;
using ia32::MissBit;
using lang::CompareState;
using lang::Opcode;
using lang::SlotKind;

SlotKind KindOf(Site site) { return lang::Info(site.instruction().op).slot; }

// A subject of Feature::kIcEdge is family * 64 + old state * 8 + new state, or this for all changes
// to operand feedback.
constexpr uint32_t kOperandEdges = 255;

// Named, keyed, global or call.
uint32_t FamilyOf(SlotKind kind) {
  if (kind <= SlotKind::kDefine) return 0;
  if (kind <= SlotKind::kKeyedStore) return 1;
  return kind <= SlotKind::kGlobalStore ? 2 : 3;
}

// The bits of the classes, up to `last`, that `state` does not cover.
template <typename Class>
uint32_t UncoveredClasses(Class state, Class last, BinaryPart part = BinaryPart::kLeft) {
  uint32_t bits = 0;
  for (uint32_t index = 0; index <= static_cast<uint32_t>(last); ++index) {
    const auto value_class = static_cast<Class>(index);
    if (Join(state, value_class) != state) bits |= MissBit(value_class, part);
  }
  return bits;
}

// Makes a binary, compare or to-boolean site miss on exactly what would change its feedback.
void PublishOperandFeedback(GuestMemory& memory, Site site, const Feedback& feedback) {
  uint32_t bits = ~uint32_t{feedback.truth_types};
  if (KindOf(site) == SlotKind::kCompare) {
    bits = UncoveredClasses(feedback.compare, CompareState::kGeneric);
  } else if (KindOf(site) == SlotKind::kBinary) {
    const lang::BinaryState state = feedback.binary;
    bits = UncoveredClasses(state.left, OperandType::kGeneric, BinaryPart::kLeft) |
           UncoveredClasses(state.right, OperandType::kGeneric, BinaryPart::kRight) |
           UncoveredClasses(state.result, OperandType::kGeneric, BinaryPart::kResult);
    memory.Store(site.address() + SiteLayout::kC, Tagged::Smi(state.divisor));
  }
  memory.Store(site.address() + SiteLayout::kCache, bits);
}

template <typename Event, typename State>
void Advance(Runtime& runtime, Site site, Feedback& feedback, State Feedback::* member,
             State next) {
  if (feedback.*member == next) return;
  LogTransition(runtime, site, Event{.from = feedback.*member, .to = next});
  feedback.*member = next;
  PublishOperandFeedback(runtime.memory(), site, feedback);
  const uint32_t bits = runtime.memory().Load(site.address() + SiteLayout::kCache);
  Cover(Feature::kIcEdge, kOperandEdges,
        (bits * lang::kOpcodes.size()) + static_cast<uint32_t>(site.instruction().op));
}

void RecordOperands(Runtime& runtime, const Operation& operation, Feedback& feedback) {
  const Heap& heap = runtime.heap();
  const Site site = operation.site();
  const Opcode op = site.instruction().op;
  const Tagged left = operation.operand(0);
  if (KindOf(site) == SlotKind::kToBoolean) {
    const lang::TruthTypes types = feedback.truth_types | ClassifyTruth(heap, left);
    Advance<lang::TruthEvent>(runtime, site, feedback, &Feedback::truth_types, types);
  } else if (KindOf(site) == SlotKind::kCompare) {
    const CompareState seen = ClassifyComparison(heap, op, left, operation.operand(1));
    Advance<lang::CompareEvent>(runtime, site, feedback, &Feedback::compare,
                                Join(feedback.compare, seen));
  } else {
    const std::optional<lang::NumericForm> form = lang::GetNumericForm(op);
    const lang::BinaryState next =
        form ? NextBinaryState(heap, feedback.binary, form->op, left, Tagged::Smi(form->constant))
             : NextBinaryState(heap, feedback.binary, op, left, operation.operand(1));
    Advance<lang::BinaryEvent>(runtime, site, feedback, &Feedback::binary, next);
  }
}

// `cell` is null to make the site miss again.
void CacheGlobal(Runtime& runtime, Site site, const Cell* cell) {
  const ia32::InternalStubs& stubs = runtime.stubs().internal();
  const bool is_load = KindOf(site) == SlotKind::kGlobalLoad;
  const Address hit = is_load ? stubs.load_cell : stubs.store_cell;
  runtime.memory().Store(site.address() + SiteLayout::kStub,
                         cell != nullptr ? hit : stubs.exits[RuntimeCall::kMiss]);
  runtime.memory().Store(site.address() + SiteLayout::kCache,
                         cell != nullptr ? cell->tagged : Tagged());
  if (is_load) ia32::PatchGlobalLoad(runtime.baseline_context(), site, cell);
}

bool IsCacheable(const Cell* cell, Site site, const Feedback& feedback, Faults faults) {
  if (cell == nullptr || !cell->is_data()) return false;
  if (KindOf(site) == SlotKind::kGlobalStore) return cell->flags.writable;
  // Without a hole check, a deleted global would read as the hole.
  bool safe = !feedback.omits_hole_check || cell->dont_delete();
  PLANT_FAULT(faults, kDontDeleteHintTrusted) { safe = true; };
  return safe;
}

// Whether the operation is a store that leaves a constant cell constant.
bool StoresSameValue(const Heap& heap, const Operation& operation, const Cell& cell) {
  return KindOf(operation.site()) == SlotKind::kGlobalStore && cell.type != CellType::kMutable &&
         heap.globals().GetTypeAfterStore(cell, operation.operand(0)) == cell.type;
}

void RecordGlobal(Runtime& runtime, const Operation& operation, Feedback& feedback) {
  const Site site = operation.site();
  const Cell* cell = runtime.heap().globals().Find(operation.name());
  if (!IsCacheable(cell, site, feedback, runtime.options().faults)) cell = nullptr;
  const IcState from = feedback.state;
  const IcState to = cell != nullptr ? IcState::kMonomorphic : IcState::kPremonomorphic;
  // These two kinds of miss may repeat for ever.
  if (from == to && (cell == nullptr || StoresSameValue(runtime.heap(), operation, *cell))) return;
  LogTransition(runtime, site, lang::GlobalEvent{from, to, feedback.omits_hole_check});
  if (from == to) return;
  CoverTransition(site, from, to, feedback.omits_hole_check ? 1 : 0);
  feedback.state = to;
  feedback.cell = cell != nullptr ? cell->tagged : Tagged();
  if (cell != nullptr || from == IcState::kMonomorphic) CacheGlobal(runtime, site, cell);
}

// Each miss is one step of the stage "ic".
bool MayCache(Runtime& runtime, Site site) {
  return !runtime.steps().restricts() || runtime.steps().Allow("ic", [site] {
    return SkippedStep{.instruction = std::string(lang::Info(site.instruction().op).name),
                       .position = site.function().positions[site.offset]};
  });
}

void ClearSite(Runtime& runtime, Site site, const Feedback& feedback) {
  GuestMemory& memory = runtime.memory();
  switch (KindOf(site)) {
    case SlotKind::kArrayLiteral:
      break;
    case SlotKind::kGlobalLoad:
    case SlotKind::kGlobalStore:
      CacheGlobal(runtime, site, nullptr);
      break;
    case SlotKind::kBinary:
    case SlotKind::kCompare:
    case SlotKind::kToBoolean:
      PublishOperandFeedback(memory, site, feedback);
      break;
    case SlotKind::kCall:
    case SlotKind::kConstruct:
      if (feedback.state == IcState::kUninitialized) {
        memory.Store(memory.Load(site.address() + SiteLayout::kCache), roots::kHole);
      }
      break;
    default:
      runtime.handlers().Retain(site.address(), {});
      memory.Store(site.address() + SiteLayout::kStub, runtime.stubs().Exit(RuntimeCall::kMiss));
  }
}

}  // namespace

void LogTransition(Runtime& runtime, Site site, decltype(lang::Event::detail)&& detail) {
  if (!WantsEvent(runtime, Trace::kIc)) return;
  const lang::Moment moment = {.clock = runtime.clock(),
                               .depth = runtime.depth(),
                               .site = {site.function().id, site.offset}};
  LogEvent(runtime, Trace::kIc, site.function(), {.moment = moment, .detail = std::move(detail)});
}

void CoverTransition(Site site, IcState from, IcState to, uint32_t detail) {
  const SlotKind kind = KindOf(site);
  const uint32_t edge = (static_cast<uint32_t>(from) * 8) + static_cast<uint32_t>(to);
  Cover(Feature::kIcEdge, (FamilyOf(kind) * 64) + edge,
        (detail * 16) + static_cast<uint32_t>(kind));
}

Tagged OnMiss(Runtime& runtime, const Operation& operation) {
  const Site site = operation.site();
  Feedback& feedback = site.record->MutableFeedback(site.offset);
  feedback.ran = true;
  const SlotKind kind = KindOf(site);
  if (kind >= SlotKind::kBinary) {
    RecordOperands(runtime, operation, feedback);
  } else if (!MayCache(runtime, site)) {
    feedback.state = IcState::kGeneric;
  } else if (kind == SlotKind::kGlobalLoad || kind == SlotKind::kGlobalStore) {
    RecordGlobal(runtime, operation, feedback);
  } else if (operation.operand(0) != roots::kUndefined && operation.operand(0) != roots::kNull) {
    const bool is_keyed = kind == SlotKind::kKeyedLoad || kind == SlotKind::kKeyedStore;
    return is_keyed ? OnKeyedMiss(runtime, operation) : OnNamedMiss(runtime, operation);
  }
  return operation.Perform();
}

void OnCallTargetChanged(Runtime& runtime, Site site) {
  Feedback& feedback = site.record->MutableFeedback(site.offset);
  const Address slot = runtime.memory().Load(site.address() + SiteLayout::kCache);
  const auto cached = runtime.memory().Load<Tagged>(slot);
  const IcState from = feedback.state;
  feedback = {.state = IcState::kMonomorphic, .ran = true};
  if (cached == roots::kNull) {
    feedback.state = IcState::kPremonomorphic;
  } else if (cached == roots::kUndefined) {
    feedback.state = IcState::kMegamorphic;
  } else if (cached == runtime.realm().builtin(lang::Builtin::kArray)) {
    feedback.state = IcState::kAllocationSite;
    feedback.allocation_site = NewAllocationSite(runtime.heap());
    runtime.memory().Store(slot, feedback.allocation_site);
  }
  LogTransition(runtime, site, lang::CallEvent{from, feedback.state});
  CoverTransition(site, from, feedback.state);
}

void ClearFeedback(Runtime& runtime, FunctionRecord& record) {
  if (!record.has_sites()) return;
  record.ClearFailedSpeculations();
  for (const lang::FeedbackSlot& slot : record.function().slots) {
    Feedback& feedback = record.MutableFeedback(slot.offset);
    if (!feedback.ran) continue;
    feedback = Cleared(feedback, slot.kind);
    ClearSite(runtime, {&record, slot.offset}, feedback);
  }
}

}  // namespace crankcase::jit
