#include "jit/lir/liveness.h"

#include <algorithm>

#include "jit/probe/check.h"

namespace crankcase::jit::lir {

bool ValueSet::Insert(ValueId value) {
  if (Contains(value)) return false;
  positions_[Index(value)] = members_.size();
  members_.push_back(value);
  return true;
}

void ValueSet::Erase(ValueId value) {
  const uint32_t position = positions_[Index(value)];
  if (position == kAbsent) return;
  members_[position] = members_.back();
  positions_[Index(members_.back())] = position;
  members_.pop_back();
  positions_[Index(value)] = kAbsent;
}

void ValueSet::Assign(std::span<const ValueId> values) {
  for (const ValueId value : members_) positions_[Index(value)] = kAbsent;
  members_.clear();
  for (const ValueId value : values) Insert(value);
}

Liveness::Liveness(Function& function)
    : function_(function),
      spans_(function.values.size()),
      live_in_(function.blocks.size(), &function.arena),
      deaths_(function.instructions.size()) {
  CollectUses();
  FindLiveIns();
  FindDeaths();
}

uint32_t Liveness::NextUse(ValueId value, uint32_t position) const {
  const auto& positions = uses_[Index(value)].positions;
  const auto next = std::ranges::lower_bound(positions, position);
  return next == positions.end() ? kNever : *next;
}

// Calls `visit(value, wants_register)`. A phi's input is used by the Goto that leads to it.
template <typename Visit>
void Liveness::ForEachUse(uint32_t block, uint32_t position, Visit visit) const {
  const auto use = [&](ValueId value, bool wants_register) {
    if (!function_[value].is_constant) visit(value, wants_register);
  };
  const Instruction& instruction = function_.instructions[position];
  for (const Operand& input : instruction.inputs) use(input.value, true);
  for (const ValueId value : instruction.state) use(value, false);
  if (instruction.opcode != Opcode::kGoto) return;
  const Block& target = function_.blocks[function_.blocks[block].successors.front()];
  if (target.phis.empty()) return;
  const uint32_t edge = target.PredecessorIndex(block);
  for (const Phi& phi : target.phis) use(phi.inputs[edge], true);
}

void Liveness::CollectUses() {
  uses_.reserve(function_.values.size());
  while (uses_.size() < function_.values.size()) uses_.emplace_back(&function_.arena);
  for (uint32_t id = 0; id < function_.blocks.size(); ++id) {
    const Block& block = function_.blocks[id];
    const auto define = [&](ValueId value, uint32_t position) {
      uses_[Index(value)].defining_block = id;
      spans_[Index(value)] = {.start = position, .end = position};
    };
    for (const Phi& phi : block.phis) define(phi.value, block.first);
    for (uint32_t position = block.first; position < block.end; ++position) {
      ForEachUse(id, position, [&](ValueId value, bool wants_register) {
        Uses& uses = uses_[Index(value)];
        uses.any = true;
        spans_[Index(value)].end = position;
        if (wants_register) uses.positions.push_back(position);
        if (uses.defining_block != id && (uses.blocks.empty() || uses.blocks.back() != id)) {
          uses.blocks.push_back(id);
        }
      });
      const Instruction& instruction = function_.instructions[position];
      if (instruction.has_output()) define(instruction.output.value, position);
    }
  }
}

void Liveness::FindLiveIns() {
  for (uint32_t index = 0; index < uses_.size(); ++index) {
    const auto value = static_cast<ValueId>(index);
    std::pmr::vector<uint32_t>& pending = uses_[index].blocks;
    while (!pending.empty()) {
      const uint32_t id = pending.back();
      pending.pop_back();
      if (!live_in_[id].empty() && live_in_[id].back() == value) continue;
      if (id == 0) FailVerifier("a value is used where its definition does not dominate");
      function_.ChargeWork(function_.blocks[id].predecessors.size());
      live_in_[id].push_back(value);
      for (const uint32_t predecessor : function_.blocks[id].predecessors) {
        spans_[index].end = std::max(spans_[index].end, function_.blocks[predecessor].end - 1);
        if (predecessor != uses_[index].defining_block) pending.push_back(predecessor);
      }
    }
  }
}

void Liveness::FindDeaths() {
  ValueSet live(function_.values.size());
  std::vector<ValueId> deaths;
  for (uint32_t id = 0; id < function_.blocks.size(); ++id) {
    const Block& block = function_.blocks[id];
    live.Assign({});
    for (const uint32_t successor : block.successors) {
      for (const ValueId value : live_in_[successor]) live.Insert(value);
    }
    for (uint32_t position = block.end; position-- > block.first;) {
      const Instruction& instruction = function_.instructions[position];
      deaths.clear();
      if (instruction.has_output()) {
        if (!live.Contains(instruction.output.value)) deaths.push_back(instruction.output.value);
        live.Erase(instruction.output.value);
      }
      ForEachUse(id, position, [&](ValueId value, bool /*wants_register*/) {
        if (live.Insert(value)) deaths.push_back(value);
      });
      if (!deaths.empty()) deaths_[position] = function_.Copy<ValueId>(deaths);
    }
  }
}

}  // namespace crankcase::jit::lir
