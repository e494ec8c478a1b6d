// Replaces a field load with the value that an allocation, a store or a load has shown to be there.
// Unlike value numbering it sees through map checks, and past stores to objects that cannot alias.
#include <algorithm>
#include <span>

#include "jit/hir/passes/forward_flow.h"
#include "jit/hir/passes/forwarding.h"
#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {
namespace {

struct KnownField {
  const Instruction* object = nullptr;
  Instruction* value = nullptr;
  Effects dependencies;
  const Instruction* guard = nullptr;  // The object as it was accessed, with its checks.
  int32_t offset = 0;
  bool initial = false;  // As allocated.
};

// An allocation does not say which class each of its words is in.
constexpr Effects kAnyField = kAllEffects - Effects{Effect::kPromotion, Effect::kTypedElements};

// What a backing store holds follows from the map that it was loaded under. If that is another one,
// the loads from the store still have to stay below their own guard.
bool KeepsLayout(const Instruction& load, const Instruction* earlier_guard) {
  if (FieldClass(load) != Effect::kPropertiesPointer &&
      FieldClass(load) != Effect::kElementsPointer) {
    return true;
  }
  if (earlier_guard == nullptr) return false;
  const std::span<const uint32_t> maps = load.input(0)->payload.list;
  if (earlier_guard->Is(Opcode::kAllocate) && earlier_guard != load.input(0)) {
    return maps.size() == 1 && maps[0] == earlier_guard->input(0)->word();
  }
  return std::ranges::equal(maps, earlier_guard->payload.list);
}

class LoadElimination {
 public:
  using State = Facts<KnownField, 24>;

  LoadElimination(Graph& graph, PassContext& context)
      : graph_(graph), context_(context), faults_(context.faults()) {}

  static void Join(State& state, const State& other) {
    state.DropIf([&](KnownField& field) {
      const KnownField* same = Find(other, field.object, field.offset);
      if (same == nullptr || same->value != field.value) return true;
      field.dependencies |= same->dependencies;
      if (field.guard != same->guard) field.guard = nullptr;
      return false;
    });
  }

  static void Forget(State& state, Effects changed) {
    if (changed.empty()) return;
    state.DropIf([&](const KnownField& field) { return field.dependencies.Intersects(changed); });
  }

  void Visit(State& state, Instruction* instruction) {
    if (instruction->Is(Opcode::kLoadField)) {
      Load(state, instruction);
    } else if (instruction->Is(Opcode::kStoreField)) {
      Store(state, instruction);
    } else if (instruction->Is(Opcode::kAllocate)) {
      for (int i = 1; i < instruction->input_count(); ++i) {
        state.Add({.object = instruction,
                   .value = instruction->input(i),
                   .dependencies = kAnyField,
                   .guard = instruction,
                   .offset = OffsetOfOperand(*instruction, i),
                   .initial = true});
      }
    } else {
      Forget(state, Changes(*instruction, faults_));
    }
  }

 private:
  static const KnownField* Find(const State& state, const Instruction* object, int32_t offset) {
    for (const KnownField& field : state) {
      if (field.object == object && field.offset == offset) return &field;
    }
    return nullptr;
  }

  void Load(State& state, Instruction* load) {
    const Instruction* object = load->input(0)->actual();
    const KnownField* known = Find(state, object, load->payload.offset);
    if (known == nullptr) {
      state.Add({.object = object,
                 .value = load,
                 .dependencies = Dependencies(*load, faults_),
                 .guard = load->input(0),
                 .offset = load->payload.offset});
      return;
    }
    const How how = {.rule = known->initial ? "as-allocated" : "as-accessed",
                     .detail = static_cast<uint32_t>(known->value->opcode)};
    if (!context_.Try(*load, how)) return;
    if (Instruction* value = AsLoaded(graph_, load, known->value)) {
      if (!KeepsLayout(*load, known->guard)) value = PinAt(graph_, load, value);
      PLANT_FAULT(faults_, kLoadElimIgnoresRepresentation) { value = known->value; };
      load->ReplaceWith(value);
    }
  }

  void Store(State& state, const Instruction* store) {
    const Instruction* object = store->input(0)->actual();
    const Effects changed = Changes(*store, faults_);
    state.DropIf([&](const KnownField& field) {
      if (field.offset != store->payload.offset) return false;
      if (field.object == object) return true;
      bool evicts = field.dependencies.Intersects(changed) && MayAlias(field.object, object);
      PLANT_FAULT(faults_, kLoadElimRemembersFiller) {
        if (field.initial && field.value->type == Type{Kind::kUndefined}) evicts = false;
      };
      return evicts;
    });
    state.Add({.object = object,
               .value = store->input(1),
               .dependencies = changed,
               .guard = store->input(0),
               .offset = store->payload.offset});
  }

  Graph& graph_;
  PassContext& context_;
  const Faults& faults_;
};

}  // namespace

void EliminateLoads(Graph& graph, PassContext& context) {
  LoadElimination analysis(graph, context);
  std::vector<LoadElimination::State> exits;
  FlowForward(graph, context.faults(), analysis, exits);
}

}  // namespace crankcase::jit::hir
