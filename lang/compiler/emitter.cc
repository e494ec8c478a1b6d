#include "lang/compiler/emitter.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "lang/bytecode/bytecode.h"

namespace crankcase::lang {
namespace {

SlotKind SlotFor(Tested tested) {
  return tested == Tested::kBoolean ? SlotKind::kNone : SlotKind::kToBoolean;
}

}  // namespace

Emitter::Emitter(Function& function, int32_t variable_count)
    : function_(function),
      variable_count_(variable_count),
      next_register_(variable_count),
      position_(function.position) {
  constexpr size_t kUsualLength = 32;
  function_.register_count = variable_count;
  function_.code.reserve(kUsualLength);
  function_.positions.reserve(kUsualLength);
  function_.slots.reserve(kUsualLength);
}

void Emitter::Append(Instruction instruction, SlotKind slot) {
  if (slot != SlotKind::kNone) {
    instruction.slot = static_cast<int32_t>(function_.slots.size());
    function_.slots.push_back({.kind = slot, .offset = offset()});
  }
  function_.code.push_back(instruction);
  function_.positions.push_back(position_);
}

int32_t Emitter::Emit(Opcode op, int32_t dst, int32_t a, int32_t b, int32_t c) {
  Append({.op = op, .dst = dst, .a = a, .b = b, .c = c}, Info(op).slot);
  return dst;
}

int32_t Emitter::Not(int32_t dst, int32_t value, Tested tested) {
  Append({.op = Opcode::kNot, .dst = dst, .a = value}, SlotFor(tested));
  return dst;
}

void Emitter::Jump(Label& label) {
  EmitEffect(Opcode::kJump, 0, std::exchange(label.last_jump, offset()));
}

void Emitter::JumpIf(bool sense, int32_t value, Tested tested, Label& label) {
  Append({.op = sense ? Opcode::kJumpIfTrue : Opcode::kJumpIfFalse,
          .a = value,
          .b = std::exchange(label.last_jump, offset())},
         SlotFor(tested));
}

void Emitter::JumpIfCompare(bool sense, Opcode op, int32_t left, int32_t right, Label& label) {
  const int32_t result = Emit(op, NewTemporaries(), left, right);
  JumpIf(sense, result, Tested::kBoolean, label);
  Release(result);
}

void Emitter::Bind(Label& label) {
  while (label.used()) {
    label.last_jump = std::exchange(function_.code[label.last_jump].b, offset());
  }
}

void Emitter::BeginLoop() {
  const Loop* outer = open_loop_ < 0 ? nullptr : &function_.loops[open_loop_];
  if (outer != nullptr && outer->header == offset()) {
    // Keeps the two headers apart.
    EmitEffect(Opcode::kJump, 0, offset() + 1);
  }
  function_.loops.push_back(
      {.header = offset(), .parent = open_loop_, .depth = outer == nullptr ? 1 : outer->depth + 1});
  open_loop_ = static_cast<int32_t>(function_.loops.size()) - 1;
}

void Emitter::EndLoop() {
  Loop& loop = function_.loops[open_loop_];
  loop.end = offset();
  EmitEffect(Opcode::kLoop, open_loop_, loop.header);
  open_loop_ = loop.parent;
}

void Emitter::Catch(int32_t start, int32_t end, int32_t dst) {
  function_.handlers.push_back({.start = start, .end = end, .target = offset()});
  Emit(Opcode::kCatch, dst);
}

void Emitter::IndexHandlers() {
  if (function_.handlers.empty()) return;
  std::vector<int32_t>& handler_at = function_.handler_at;
  handler_at.assign(function_.code.size(), -1);
  // At the start of each range that has been filled, its end. Outer handlers skip these ranges.
  std::vector<int32_t> filled_until(handler_at.size());
  for (int32_t index = 0; index < std::ssize(function_.handlers); ++index) {
    const Handler& handler = function_.handlers[index];
    for (int32_t at = handler.start; at < handler.end; at = std::max(at + 1, filled_until[at])) {
      if (handler_at[at] < 0) handler_at[at] = index;
    }
    filled_until[handler.start] = std::max(filled_until[handler.start], handler.end);
  }
}

void Emitter::MoveTail(int32_t first, int32_t destination) {
  const int32_t count = offset() - first;
  const auto rotate = [&](auto& items) {
    std::rotate(items.begin() + destination, items.begin() + first, items.end());
  };
  rotate(function_.code);
  rotate(function_.positions);
  const auto relocate = [&](int32_t& target) {
    if (target >= first) {
      target -= first - destination;
    } else if (target >= destination) {
      target += count;
    }
  };
  function_.slots.clear();
  for (int32_t at = 0; at < offset(); ++at) {
    Instruction& instruction = function_.code[at];
    if (IsJump(instruction.op)) relocate(instruction.b);
    if (instruction.slot == kNoSlot) continue;
    instruction.slot = static_cast<int32_t>(function_.slots.size());
    function_.slots.push_back({.kind = Info(instruction.op).slot, .offset = at});
  }
  for (Loop& loop : function_.loops) {
    relocate(loop.header);
    relocate(loop.end);
  }
  for (Handler& handler : function_.handlers) {
    relocate(handler.start);
    relocate(handler.end);
    relocate(handler.target);
  }
  for (auto& [at, text] : function_.callee_texts) relocate(at);
}

}  // namespace crankcase::lang
