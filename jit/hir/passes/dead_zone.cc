// Removes the dead-zone check of a context slot that a dominating check or store has shown to be
// initialized. Unlike value numbering, this holds across calls: only the function that declares a
// variable can return it to its dead zone, by a store that is then in this graph.
#include <map>
#include <set>
#include <utility>

#include "jit/hir/effects.h"
#include "jit/hir/passes/dominating_facts.h"
#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {
namespace {

bool IsSlotAccess(const Instruction& access, Opcode opcode) {
  return access.Is(opcode) && FieldClass(access) == Effect::kContextSlots;
}

bool IsDeadZoneCheck(const Instruction& check) {
  return check.Is(Opcode::kCheckType) && check.tested_type() == kValueType &&
         IsSlotAccess(*check.input(0), Opcode::kLoadField);
}

bool IsFreshContext(const Instruction& store) {
  return store.input(0)->Is(Opcode::kAllocate) && store.input(0)->block == store.block;
}

class DeadZoneElimination {
 public:
  DeadZoneElimination(const Graph& graph, PassContext& context)
      : graph_(graph), context_(context) {}

  void Run() {
    graph_.ForEachInstruction([&](const Instruction* store) {
      if (IsSlotAccess(*store, Opcode::kStoreField) &&
          store->input(1)->type.Has(Kind::kUninitialized) && !IsFreshContext(*store))
        reset_offsets_.insert(store->payload.offset);
    });
    for (const Block* block : DominatorOrder(graph_)) {
      for (Instruction* instruction : block->instructions()) Visit(instruction);
    }
  }

 private:
  DominatingFacts<bool>& GetFacts(const Instruction& access) {
    return initialized_[{access.input(0)->actual()->id, access.payload.offset}];
  }

  void Visit(Instruction* instruction) {
    const Block* block = instruction->block;
    if (IsSlotAccess(*instruction, Opcode::kStoreField)) {
      GetFacts(*instruction).Add(block, !instruction->input(1)->type.Has(Kind::kUninitialized));
    } else if (IsSlotAccess(*instruction, Opcode::kLoadField)) {
      // The fact must hold at the load, which may be above an initializing store.
      const bool* is_initialized = GetFacts(*instruction).Find(block);
      if (is_initialized != nullptr && *is_initialized) initialized_loads_.insert(instruction->id);
    } else if (IsDeadZoneCheck(*instruction)) {
      VisitCheck(instruction);
    }
  }

  void VisitCheck(Instruction* check) {
    const Instruction& load = *check->input(0);
    if (reset_offsets_.contains(load.payload.offset)) return context_.Refused(*check);
    GetFacts(load).Add(check->block, true);
    if (!initialized_loads_.contains(load.id) || !context_.Try(*check)) return;
    check->opcode = Opcode::kGuard;
    check->payload = {};
    check->flags = {};
    check->reason = {};
    check->SetState(nullptr);
  }

  const Graph& graph_;
  PassContext& context_;
  std::set<int32_t> reset_offsets_;  // Of slots that may return to their dead zone.
  std::set<int32_t> initialized_loads_;
  std::map<std::pair<int32_t, int32_t>, DominatingFacts<bool>>
      initialized_;  // By context and offset.
};

}  // namespace

void EliminateDeadZoneChecks(Graph& graph, PassContext& context) {
  DeadZoneElimination(graph, context).Run();
}

}  // namespace crankcase::jit::hir
