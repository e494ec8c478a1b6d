// Global value numbering. A walk of the dominator tree replaces an instruction with an equal one
// above it, unless something on a path between them changes what it depends on.
//
// Rather than copy and prune a table for each block, the walk keeps one table and notes the time at
// which each class of memory last changed. An entry is usable if it is younger than that.
#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "jit/hir/effects.h"
#include "jit/hir/passes/effect_summary.h"
#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {
namespace {

using ChangeTimes = std::array<int32_t, 64>;

bool IsCommutative(const Instruction& instruction) {
  switch (instruction.opcode) {
    case Opcode::kAdd:
    case Opcode::kMul:
    case Opcode::kBitAnd:
    case Opcode::kBitOr:
    case Opcode::kBitXor:
    case Opcode::kIdentical:
      return true;
    default:
      return false;
  }
}

bool HaveSameOperands(const Instruction& a, const Instruction& b) {
  return std::ranges::equal(a.inputs(), b.inputs(), {}, &Use::value, &Use::value) ||
         (IsCommutative(a) && a.input(0) == b.input(1) && a.input(1) == b.input(0));
}

bool HaveSameMaps(const Instruction& a, const Instruction& b) {
  bool same = a.case_count() == b.case_count();
  for (int i = 0; same && i < a.case_count(); ++i) {
    same = a.polymorphic_case(i).map == b.polymorphic_case(i).map;
  }
  return same;
}

class ValueNumbering {
 public:
  ValueNumbering(const Graph& graph, PassContext& context)
      : graph_(graph),
        context_(context),
        faults_(context.faults()),
        buckets_(std::bit_ceil(static_cast<size_t>(graph.instruction_count()))),
        entries_(graph.instruction_count()) {}

  void Run() {
    const std::vector<Effects> on_paths = EffectsOnPaths();
    std::vector<std::pair<const Block*, ChangeTimes>> pending(1, {graph_.entry(), {}});
    while (!pending.empty()) {
      auto [block, times] = pending.back();
      pending.pop_back();
      Stamp(on_paths[block->id], times);
      for (Instruction* instruction : block->instructions()) {
        if (IsNumberable(*instruction, faults_) && Replace(instruction, times)) continue;
        Stamp(Changes(*instruction, faults_), times);
      }
      for (size_t i = block->dominated.size(); i-- > 0;) {
        pending.emplace_back(block->dominated[i], times);
      }
    }
  }

 private:
  struct Entry {
    Instruction* next = nullptr;
    int32_t time = 0;
  };

  // For each block, what may change between the end of its dominator and its start.
  std::vector<Effects> EffectsOnPaths() const {
    const EffectSummary summary(graph_, faults_);
    std::vector<Effects> on_paths(graph_.blocks().size());
    std::vector<const Block*> seen_from(graph_.blocks().size());
    for (const Block* block : graph_.blocks()) {
      Effects& effects = on_paths[block->id];
      if (block->IsLoopHeader()) {
        effects = summary.Of(*block->loop);
        continue;
      }
      for (const Block* step : block->predecessors) {
        for (; step != block->dominator && seen_from[step->id] != block; step = step->dominator) {
          graph_.budget().Charge(1);
          seen_from[step->id] = block;
          Effects before = on_paths[step->id];
          PLANT_FAULT(faults_, kGvnPathSkipsInnerLoop) {
            if (step->IsLoopHeader()) before = {};
          };
          effects |= summary.Of(*step) | before;
        }
      }
    }
    return on_paths;
  }

  void Stamp(Effects effects, ChangeTimes& times) {
    ++now_;
    if (effects == kAllEffects) return times.fill(now_);
    for (uint64_t bits = effects.bits(); bits != 0; bits &= bits - 1) {
      times[std::countr_zero(bits)] = now_;
    }
  }

  size_t Hash(const Instruction& instruction) const {
    constexpr uint64_t kMultiplier = 0x9e3779b97f4a7c15;
    auto offset = static_cast<uint64_t>(instruction.payload.offset);
    PLANT_FAULT(faults_, kGvnIgnoresPayload) { offset = 0; };
    uint64_t hash = static_cast<uint64_t>(instruction.opcode) + (offset << 8);
    for (const Use& use : instruction.inputs()) hash += use.value->id * kMultiplier >> 20;
    return (hash * kMultiplier >> 32) & (buckets_.size() - 1);
  }

  bool HaveSamePayload(const Instruction& a, const Instruction& b) const {
    bool same = a.payload.kind == b.payload.kind && a.payload.offset == b.payload.offset &&
                a.payload.bits == b.payload.bits &&
                std::ranges::equal(a.payload.list, b.payload.list);
    PLANT_FAULT(faults_, kPolyGvnIgnoresName) {
      if (a.Is(Opcode::kLoadPolymorphic)) same = HaveSameMaps(a, b);
    };
    PLANT_FAULT(faults_, kGvnIgnoresPayload) {
      if (!a.Is(Opcode::kLoadPolymorphic)) same = true;
    };
    return same;
  }

  bool AreEqual(const Instruction& earlier, const Instruction& later) const {
    if (earlier.opcode != later.opcode || earlier.representation != later.representation ||
        !HaveSameOperands(earlier, later)) {
      return false;
    }
    constexpr Flags kPlacement = {Flag::kHoisted, Flag::kKeepPlace};
    bool same_flags = earlier.flags - kPlacement == later.flags - kPlacement;
    PLANT_FAULT(faults_, kGvnIgnoresFlags) { same_flags = true; };
    return HaveSamePayload(earlier, later) && same_flags && earlier.type.Within(later.type);
  }

  // The nearest equal instruction above. Entries of subtrees that the walk has left are dropped.
  Instruction* FindEqual(const Instruction& instruction, Instruction** link) {
    while (*link != nullptr) {
      Instruction* candidate = *link;
      if (!candidate->block->Dominates(instruction.block)) {
        *link = entries_[candidate->id].next;
      } else if (AreEqual(*candidate, instruction)) {
        return candidate;
      } else {
        link = &entries_[candidate->id].next;
      }
    }
    return nullptr;
  }

  bool IsCurrent(const Instruction& earlier, const ChangeTimes& times) const {
    for (uint64_t bits = Dependencies(earlier, faults_).bits(); bits != 0; bits &= bits - 1) {
      if (times[std::countr_zero(bits)] > entries_[earlier.id].time) {
        context_.Refused(earlier, std::countr_zero(bits));
        return false;
      }
    }
    return true;
  }

  bool Replace(Instruction* instruction, const ChangeTimes& times) {
    Instruction*& bucket = buckets_[Hash(*instruction)];
    Instruction* earlier = FindEqual(*instruction, &bucket);
    if (earlier != nullptr && IsCurrent(*earlier, times) &&
        context_.Try(*instruction,
                     {.partner = earlier, .detail = earlier->block == instruction->block})) {
      instruction->ReplaceWith(earlier);
      return true;
    }
    entries_[instruction->id] = {.next = bucket, .time = now_};
    bucket = instruction;
    return false;
  }

  const Graph& graph_;
  PassContext& context_;
  const Faults& faults_;
  std::vector<Instruction*> buckets_;
  std::vector<Entry> entries_;  // By instruction.
  int32_t now_ = 0;
};

}  // namespace

void NumberValues(Graph& graph, PassContext& context) { ValueNumbering(graph, context).Run(); }

}  // namespace crankcase::jit::hir
