// A forward analysis in one sweep, for passes that carry a few facts about objects along control
// flow. A loop is entered with only the facts that nothing in it can undo.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "jit/hir/effects.h"
#include "jit/hir/passes/effect_summary.h"

namespace crankcase::jit::hir {

// The most recent facts. The bound keeps a pass linear.
template <typename Fact, size_t kCapacity>
class Facts {
 public:
  auto begin() { return facts_.begin(); }
  auto end() { return facts_.end(); }
  auto begin() const { return facts_.begin(); }
  auto end() const { return facts_.end(); }

  void Add(const Fact& fact) {
    if (facts_.size() == kCapacity) facts_.erase(facts_.begin());
    facts_.push_back(fact);
  }

  // `drop` may also weaken the fact that it keeps.
  template <typename Predicate>
  void DropIf(Predicate drop) {
    size_t kept = 0;
    for (Fact& fact : facts_) {
      if (!drop(fact)) facts_[kept++] = fact;
    }
    facts_.resize(kept);
  }

 private:
  std::vector<Fact> facts_;
};

// Whether two values, both past their checks, can be one object.
inline bool MayAlias(const Instruction* a, const Instruction* b) {
  if (a == b) return true;
  const auto is_older = [](const Instruction* value) {
    return value->Is(Opcode::kConstant) || value->Is(Opcode::kParameter) ||
           value->Is(Opcode::kOsrValue) || value->Is(Opcode::kAllocate);
  };
  if (a->Is(Opcode::kAllocate)) return !is_older(b);
  if (b->Is(Opcode::kAllocate)) return !is_older(a);
  return !a->Is(Opcode::kConstant) || !b->Is(Opcode::kConstant);
}

// An Analysis has a State and three steps: Join(state, other), Forget(state, effects) and
// Visit(state, instruction). `exits` holds the state at the end of each block seen so far.
template <typename Analysis>
void FlowForward(const Graph& graph, const Faults& faults, Analysis& analysis,
                 std::vector<typename Analysis::State>& exits) {
  const EffectSummary summary(graph, faults);
  exits.reserve(graph.blocks().size());
  for (const Block* block : graph.blocks()) {
    auto& state = block->predecessors.empty()
                      ? exits.emplace_back()
                      : exits.emplace_back(exits[block->predecessors[0]->id]);
    if (block->IsLoopHeader()) {
      analysis.Forget(state, summary.Of(*block->loop));
    } else {
      for (size_t i = 1; i < block->predecessors.size(); ++i) {
        analysis.Join(state, exits[block->predecessors[i]->id]);
      }
    }
    for (Instruction* instruction : block->instructions()) analysis.Visit(state, instruction);
  }
}

}  // namespace crankcase::jit::hir
