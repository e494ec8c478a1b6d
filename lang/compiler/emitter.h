// Appends instructions to a function, and keeps its tables: feedback slots,
// positions, loops, handlers and the count of registers.
#pragma once

#include <algorithm>
#include <cstdint>

#include "lang/base/position.h"
#include "lang/bytecode/bytecode.h"

namespace crankcase::lang {

// The target of forward jumps.
struct Label {
  bool used() const { return last_jump >= 0; }

  int32_t last_jump = -1;  // Each jump's target field links to the one before.
};

// Whether an operand that is tested needs to-boolean feedback.
enum class Tested : uint8_t { kAnyValue, kBoolean };

class Emitter {
 public:
  // Registers below `variable_count` are `this`, parameters and variables.
  Emitter(Function& function, int32_t variable_count);

  int32_t offset() const { return static_cast<int32_t>(function_.code.size()); }
  void set_position(Position position) { position_ = position; }

  // Returns `dst`.
  int32_t Emit(Opcode op, int32_t dst, int32_t a = 0, int32_t b = 0, int32_t c = 0);
  void EmitEffect(Opcode op, int32_t a = 0, int32_t b = 0, int32_t c = 0) {
    Emit(op, kNoRegister, a, b, c);
  }
  int32_t Move(int32_t dst, int32_t value) {
    return dst == value ? dst : Emit(Opcode::kMove, dst, value);
  }
  // dst = function(the `count` registers from `first`).
  int32_t CallRuntime(int32_t dst, RuntimeFunction function, int32_t first, int32_t count) {
    return Emit(Opcode::kCallRuntime, dst, static_cast<int32_t>(function), first, count);
  }
  // Throws an exception that a handler caught, and keeps its reported stack.
  void Rethrow(int32_t exception) { EmitEffect(Opcode::kThrow, exception, 1); }
  int32_t Not(int32_t dst, int32_t value, Tested tested);

  void Jump(Label& label);
  void JumpIf(bool sense, int32_t value, Tested tested, Label& label);
  // Jumps to `label` if the comparison `left op right` gives `sense`.
  void JumpIfCompare(bool sense, Opcode op, int32_t left, int32_t right, Label& label);
  void Bind(Label& label);

  void BeginLoop();
  void EndLoop();
  // Protects [start, end) with a handler that starts here.
  void Catch(int32_t start, int32_t end, int32_t dst);
  // Fills Function::handler_at.
  void IndexHandlers();
  // Moves the instructions from `first` to the end so that they start at the earlier offset
  // `destination`. Neither offset may be inside a loop or a protected range.
  void MoveTail(int32_t first, int32_t destination);

  // Temporaries form a stack.
  int32_t NewTemporaries(int32_t count = 1) {
    next_register_ += count;
    function_.register_count = std::max(function_.register_count, next_register_);
    return next_register_ - count;
  }
  int32_t top() const { return next_register_; }
  void Release(int32_t top) { next_register_ = top; }
  bool IsTemporary(int32_t operand) const { return operand >= variable_count_; }

 private:
  void Append(Instruction instruction, SlotKind slot);

  Function& function_;
  int32_t variable_count_;
  int32_t next_register_;
  int32_t open_loop_ = -1;
  Position position_;
};

}  // namespace crankcase::lang
