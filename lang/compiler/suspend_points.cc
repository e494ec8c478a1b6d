#include "lang/compiler/suspend_points.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "lang/bytecode/bytecode.h"
#include "lang/bytecode/liveness.h"
#include "lang/compiler/constant_pool.h"
#include "lang/compiler/emitter.h"

namespace crankcase::lang {

namespace {

// A set of registers, in the layout of RegisterSet.
using RegisterWords = std::vector<uint64_t>;

// The suspend points from `first` to `last`, inclusive: a node of a balanced binary tree. The code
// for a node saves or restores the registers that are live at all its points, unless its parent's
// does. So a register that is live across many points costs few instructions.
struct PointRange {
  bool is_leaf() const { return first == last; }
  int32_t middle() const { return first + ((last - first) / 2); }
  PointRange lower_half() const { return {first, middle()}; }
  PointRange upper_half() const { return {middle() + 1, last}; }

  int32_t first;
  int32_t last;
};

class SuspendPointLowering {
 public:
  SuspendPointLowering(Function& function, Emitter& code, ConstantPool& constants,
                       int32_t state_context, std::span<const int32_t> suspend_offsets)
      : function_(function),
        code_(code),
        constants_(constants),
        state_context_(state_context),
        suspend_offsets_(suspend_offsets),
        liveness_(function),
        slots_(function.register_count, kResumePointSlot) {}

  int32_t Run() {
    const PointRange all = {0, static_cast<int32_t>(suspend_offsets_.size()) - 1};
    const RegisterWords none(liveness_.LiveIn(0).words().size());
    // New temporaries must not overwrite a register that is being saved or restored.
    code_.Release(function_.register_count);
    const int32_t scratch = code_.NewTemporaries();

    // This code follows the body, where no handler protects it.
    EmitSaves(all, none);
    code_.CallRuntime(scratch, RuntimeFunction::kSuspendGenerator,
                      code_.Move(scratch, kThisRegister), 1);
    code_.EmitEffect(Opcode::kReturn, kSentValueRegister);

    const int32_t dispatch = code_.offset();
    code_.set_position(function_.position);
    code_.Emit(Opcode::kLoadContext, scratch, state_context_, 0, kResumePointSlot);
    Label resumes;
    code_.JumpIfCompare(false, Opcode::kStrictEqual, scratch, constants_.Number(kNotStarted),
                        resumes);
    code_.EmitEffect(Opcode::kJump, 0, function_.enter_offset + 1);
    code_.Bind(resumes);
    EmitRestores(all, none, scratch);
    code_.MoveTail(dispatch, function_.enter_offset + 1);
    return slot_count_;
  }

 private:
  RegisterWords FindCommonLiveRegisters(PointRange range) const {
    RegisterWords common(liveness_.LiveIn(0).words().size(), ~uint64_t{0});
    for (int32_t point = range.first; point <= range.last; ++point) {
      std::ranges::transform(common, liveness_.LiveIn(suspend_offsets_[point] + 1).words(),
                             common.begin(), std::bit_and());
    }
    return common;
  }

  // Calls `visit(register, slot)` for each register of `live` that must be kept in the state
  // context and is not in `handled`.
  template <typename Visit>
  void ForEachSavedRegister(RegisterWords live, const RegisterWords& handled, Visit visit) {
    for (size_t i = 0; i < live.size(); ++i) live[i] &= ~handled[i];
    RegisterSet(live).ForEach([&](int32_t index) {
      if (index <= kSentValueRegister || index == state_context_) return;
      if (slots_[index] == kResumePointSlot) slots_[index] = slot_count_++;
      visit(index, slots_[index]);
    });
  }

  // The jump at each point of `range` enters this code, which falls through at its end.
  void EmitSaves(PointRange range, const RegisterWords& saved_later) {
    const RegisterWords live = FindCommonLiveRegisters(range);
    if (range.is_leaf()) {
      const int32_t offset = suspend_offsets_[range.first];
      function_.code[offset].b = code_.offset();
      code_.set_position(function_.positions[offset]);
      code_.EmitEffect(Opcode::kStoreContext, state_context_, constants_.Number(range.first),
                       kResumePointSlot);
    } else {
      Label joined;
      EmitSaves(range.lower_half(), live);
      code_.Jump(joined);
      EmitSaves(range.upper_half(), live);
      code_.Bind(joined);
    }
    ForEachSavedRegister(live, saved_later, [&](int32_t index, int32_t slot) {
      code_.EmitEffect(Opcode::kStoreContext, state_context_, index, slot);
    });
  }

  // Jumps to the point of `range` whose index is in the register `resume_point`.
  void EmitRestores(PointRange range, const RegisterWords& restored, int32_t resume_point) {
    const RegisterWords live = FindCommonLiveRegisters(range);
    ForEachSavedRegister(live, restored, [&](int32_t index, int32_t slot) {
      code_.Emit(Opcode::kLoadContext, index, state_context_, 0, slot);
    });
    if (range.is_leaf()) {
      code_.EmitEffect(Opcode::kJump, 0, suspend_offsets_[range.first] + 1);
      return;
    }
    Label upper_half;
    code_.JumpIfCompare(true, Opcode::kGreater, resume_point, constants_.Number(range.middle()),
                        upper_half);
    EmitRestores(range.lower_half(), live, resume_point);
    code_.Bind(upper_half);
    EmitRestores(range.upper_half(), live, resume_point);
  }

  Function& function_;
  Emitter& code_;
  ConstantPool& constants_;
  int32_t state_context_;
  std::span<const int32_t> suspend_offsets_;
  Liveness liveness_;           // Of the body before lowering.
  std::vector<int32_t> slots_;  // By register; kResumePointSlot until it is first saved.
  int32_t slot_count_ = kResumePointSlot + 1;
};

}  // namespace

int32_t LowerSuspendPoints(Function& function, Emitter& code, ConstantPool& constants,
                           int32_t state_context, std::span<const int32_t> suspend_offsets) {
  code.IndexHandlers();
  return SuspendPointLowering(function, code, constants, state_context, suspend_offsets).Run();
}

}  // namespace crankcase::lang
