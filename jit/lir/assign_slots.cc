// The scan's second step. A spilled value is stored once, where it is defined, and keeps one slot
// for life; values whose lives do not overlap share slots.
#include <algorithm>
#include <array>
#include <functional>
#include <queue>
#include <utility>

#include "jit/lir/gap_moves.h"
#include "jit/lir/scan.h"

namespace crankcase::jit::lir {
namespace {

std::vector<uint32_t> ChooseSlots(Scan& scan) {
  std::vector<ValueId> order;
  for (uint32_t index = 0; index < scan.spilled.size(); ++index) {
    if (scan.spilled[index]) order.push_back(static_cast<ValueId>(index));
  }
  std::ranges::sort(order, {}, [&](ValueId value) {
    return std::pair(scan.liveness.SpanOf(value).start, value);
  });

  // For words and for doubles: slots, by the position after which they are free.
  using Lease = std::pair<uint32_t, uint32_t>;
  std::array<std::priority_queue<Lease, std::vector<Lease>, std::greater<>>, 2> pools;
  std::vector<uint32_t> slots(scan.spilled.size());
  for (const ValueId value : order) {
    const Liveness::Span span = scan.liveness.SpanOf(value);
    const uint32_t words = scan.function[value].kind == ValueKind::kDouble ? 2 : 1;
    auto& pool = pools.at(words - 1);
    if (!pool.empty() && pool.top().first < span.start) {
      slots[Index(value)] = pool.top().second;
      pool.pop();
    } else {
      scan.function.slot_count += words;
      slots[Index(value)] = scan.function.slot_count - 1;
    }
    pool.emplace(span.end, slots[Index(value)]);
  }
  return slots;
}

class SlotRewriter {
 public:
  explicit SlotRewriter(Scan& scan) : scan_(scan), slots_(ChooseSlots(scan)) {}

  void Rewrite(const Block& block) {
    for (Phi& phi : block.phis) {
      StoreIfSpilled(phi.value, phi.location);
      Rewrite(phi.location);
    }
    for (Instruction& instruction : scan_.function.InstructionsOf(block)) {
      Rewrite(instruction);
      if (instruction.has_output()) {
        StoreIfSpilled(instruction.output.value, instruction.output.location);
      }
    }
  }

 private:
  void Rewrite(Location& location) const {
    if (location.is_slot()) location = Location::Slot(slots_[location.slot()]);
  }

  void Rewrite(Instruction& instruction) {
    for (Operand& input : instruction.inputs) Rewrite(input.location);
    for (Location& location : instruction.state_locations) Rewrite(location);
    for (Move& move : instruction.gap) {
      Rewrite(move.to);
      Rewrite(move.from);
    }
    if (!instruction.gap.empty()) SequenceMoves(instruction.gap, next_gap_);
    if (!next_gap_.empty() || !instruction.gap.empty()) {
      instruction.gap = scan_.function.Copy<Move>(next_gap_);
    }
    next_gap_.clear();

    std::span<uint32_t>& tagged = instruction.safepoint.slots;
    size_t count = 0;
    for (const uint32_t value : tagged) {
      if (scan_.spilled[value]) tagged[count++] = slots_[value];
    }
    tagged = tagged.first(count);
  }

  void StoreIfSpilled(ValueId value, Location defined_in) {
    if (!scan_.spilled[Index(value)] || !defined_in.is_register()) return;
    next_gap_.push_back({.to = Location::Slot(slots_[Index(value)]),
                         .from = defined_in,
                         .is_double = IsXmm(defined_in.reg())});
  }

  Scan& scan_;
  std::vector<uint32_t> slots_;
  std::vector<Move> next_gap_;
};

}  // namespace

void AssignSlots(Scan& scan) {
  SlotRewriter rewriter(scan);
  for (const Block& block : scan.function.blocks) rewriter.Rewrite(block);
}

}  // namespace crankcase::jit::lir
