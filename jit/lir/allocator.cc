// The scan over blocks: which values are in registers as each block starts, and the moves that
// make it so on every edge.
#include "jit/lir/allocator.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "jit/lir/scan.h"

namespace crankcase::jit::lir {
namespace {

class Allocator {
 public:
  Allocator(Function& function, Faults faults)
      : function_(function),
        scan_(function, faults),
        entries_(function.blocks.size()),
        exits_(function.blocks.size()) {}

  void Run() {
    HintFixedInputs();
    for (uint32_t id = 0; id < function_.blocks.size(); ++id) {
      Enter(id);
      const Block& block = function_.blocks[id];
      for (; scan_.position < block.end; ++scan_.position) {
        Instruction& instruction = function_.instructions[scan_.position];
        if (instruction.opcode == Opcode::kGoto) continue;
        AllocateInstruction(scan_);
        CloseGap(instruction);
      }
      exits_[id] = scan_.file;
    }
    for (uint32_t id = 0; id < function_.blocks.size(); ++id) ResolveEdge(id);
    AssignSlots(scan_);
    // The checker scans all slots at each block and safepoint. It is charged here, so that the same
    // functions are optimized whether it runs or not.
    const auto safepoint_count = std::ranges::count_if(
        function_.instructions,
        [](const Instruction& instruction) { return instruction.calls() != Calls::kNever; });
    function_.ChargeWork((function_.blocks.size() + safepoint_count) * function_.slot_count / 8);
  }

 private:
  void HintFixedInputs() {
    for (const Instruction& instruction : std::views::reverse(function_.instructions)) {
      for (const Operand& input : instruction.inputs) {
        if (input.is_fixed()) scan_.hints[Index(input.value)] = input.registers;
      }
    }
  }

  void CloseGap(Instruction& instruction) {
    if (!scan_.moves.empty()) instruction.gap = function_.Copy<Move>(scan_.moves);
    scan_.moves.clear();
  }

  void Enter(uint32_t id) {
    const Block& block = function_.blocks[id];
    const bool is_header = !block.predecessors.empty() && block.predecessors.back() >= id;
    while (!loops_.empty() && loops_.back().end < block.first) loops_.pop_back();
    if (is_header) {
      loops_.push_back({block.first, function_.blocks[block.predecessors.back()].end - 1});
    }
    scan_.loop = loops_.empty() ? Liveness::Span{} : loops_.back();
    scan_.live.Assign(scan_.liveness.LiveIn(id));
    if (id == 0) return;

    const uint32_t edge = is_header ? 0 : RichestEdge(block);
    const RegisterFile& model = exits_[block.predecessors[edge]];
    scan_.file = model;
    scan_.file.Free(~LiveRegisters(model));
    if (is_header) {
      FillLoopRegisters(block, model);
    } else {
      for (const Phi& phi : block.phis) Seat(phi.value, model.Find(phi.inputs[edge]), false);
      for (const Phi& phi : block.phis) Seat(phi.value, kAllocatableRegisters, true);
    }
    for (Phi& phi : block.phis) {
      if (scan_.liveness.IsUsed(phi.value)) scan_.live.Insert(phi.value);
      phi.location = scan_.Locate(scan_.file, phi.value);
      for (const ValueId input : phi.inputs) Hint(input, scan_.file.Find(phi.value));
    }
    entries_[id] = scan_.file;
    scan_.file.Free(~LiveRegisters(scan_.file));
  }

  // Passes the hint on to the inputs whose register the value will reuse.
  void Hint(ValueId value, RegisterMask mask) {
    constexpr int kLongestChain = 8;
    for (int step = 0; step < kLongestChain && !function_[value].is_constant; ++step) {
      const uint32_t definition = scan_.liveness.SpanOf(value).start;
      if (definition < scan_.position) return;
      scan_.hints[Index(value)] = mask;
      const Instruction& instruction = function_.instructions[definition];
      if (instruction.output.value != value || !instruction.reuses_input) return;
      value = instruction.inputs.front().value;
    }
  }

  [[nodiscard]] RegisterMask LiveRegisters(const RegisterFile& file) const {
    RegisterMask mask = 0;
    ForEachRegister(file.occupied(), [&](Register reg) {
      if (scan_.live.Contains(file[reg])) mask |= MaskOf(reg);
    });
    return mask;
  }

  // A path that made a call has lost its registers. It should reload, not make the others spill.
  [[nodiscard]] uint32_t RichestEdge(const Block& block) const {
    const auto wealth = [this](uint32_t id) { return std::popcount(LiveRegisters(exits_[id])); };
    return std::ranges::max_element(block.predecessors, {}, wealth) - block.predecessors.begin();
  }

  // Gives the value one of `wanted`, if one is free or, with `may_evict`, is needed later than it.
  void Seat(ValueId value, RegisterMask wanted, bool may_evict) {
    wanted &= RegistersFor(function_[value].kind);
    if (wanted == 0 || scan_.file.Find(value) != 0) return;
    const Register reg = scan_.Choose(wanted, scan_.hints[Index(value)]);
    const ValueId holder = scan_.file[reg];
    if (holder == ValueId::kNone || (may_evict && scan_.Distance(holder) > scan_.Distance(value))) {
      scan_.file.Put(reg, value);
    }
  }

  // The registers go to the values that the loop uses first, whatever held them before it. A value
  // that the loop does not use, or only after a call, would be reloaded on each back edge in vain.
  void FillLoopRegisters(const Block& header, const RegisterFile& model) {
    const uint32_t horizon = FirstCall(scan_.loop);
    std::vector<std::pair<ValueId, RegisterMask>> wanted;
    const auto consider = [&](ValueId value, ValueId arrives_as, uint32_t limit) {
      if (scan_.liveness.NextUse(value, header.first) <= limit) {
        wanted.emplace_back(value, model.Find(arrives_as));
      }
    };
    for (const Phi& phi : header.phis) consider(phi.value, phi.inputs.front(), Liveness::kNever);
    const auto phis_end = static_cast<std::ptrdiff_t>(wanted.size());
    for (const ValueId value : scan_.live.members()) consider(value, value, horizon);
    const auto urgency = [this](const auto& entry) {
      return std::pair(scan_.Distance(entry.first), entry.first);
    };
    // Phis come first: one that lives in a slot costs a store as well as a load.
    std::ranges::sort(wanted.begin(), wanted.begin() + phis_end, {}, urgency);
    std::ranges::sort(wanted.begin() + phis_end, wanted.end(), {}, urgency);

    // One register of each class stays free for the loop's own values.
    int general = std::popcount(kGeneralRegisters) - 1;
    int xmm = std::popcount(kXmmRegisters) - 1;
    std::vector<std::pair<ValueId, RegisterMask>> chosen;
    for (const auto& entry : wanted) {
      int& room = function_[entry.first].kind == ValueKind::kDouble ? xmm : general;
      if (room-- > 0) chosen.push_back(entry);
    }
    scan_.file = {};
    for (const auto& [value, present] : chosen) Seat(value, present, false);
    for (const auto& [value, present] : chosen) Seat(value, kAllocatableRegisters, false);
  }

  // Its position, or the loop's end.
  [[nodiscard]] uint32_t FirstCall(Liveness::Span loop) const {
    uint32_t position = loop.start;
    while (position < loop.end && function_.instructions[position].calls() != Calls::kAlways) {
      ++position;
    }
    return position;
  }

  void ResolveEdge(uint32_t from) {
    const Block& block = function_.blocks[from];
    Instruction& jump = function_.instructions[block.end - 1];
    if (jump.opcode != Opcode::kGoto) return;
    const Block& target = function_.blocks[block.successors.front()];
    const RegisterFile& entry = entries_[block.successors.front()];
    const uint32_t edge = target.PredecessorIndex(from);
    RegisterMask others = entry.occupied();
    for (const Phi& phi : target.phis) {
      scan_.AddMove(phi.location, exits_[from], phi.inputs[edge]);
      others &= ~entry.Find(phi.value);
    }
    ForEachRegister(
        others, [&](Register reg) { scan_.AddMove(Location::In(reg), exits_[from], entry[reg]); });
    CloseGap(jump);
  }

  Function& function_;
  Scan scan_;
  std::vector<RegisterFile> entries_;
  std::vector<RegisterFile> exits_;
  std::vector<Liveness::Span> loops_;
};

}  // namespace

void AllocateRegisters(Function& function, Faults faults) { Allocator(function, faults).Run(); }

}  // namespace crankcase::jit::lir
