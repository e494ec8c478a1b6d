#include "jit/runtime/tiering/code_table.h"

#include <algorithm>
#include <span>
#include <utility>

#include "jit/probe/coverage.h"

namespace crankcase::jit {
namespace {

using ia32::CodeExit;
using ia32::OptimizedFrameLayout;

void CoverInstructions(const ia32::OptimizedCode& code, uint32_t last) {
  const uint32_t first = *(std::ranges::upper_bound(code.block_starts, last) - 1);
  for (uint32_t index = first; index <= last; ++index) {
    Cover(Feature::kLirExecuted, static_cast<uint32_t>(code.opcodes[index]));
  }
}

}  // namespace

Compilation& CodeTable::Add(Compilation compilation) {
  return compilations_.emplace_back(std::move(compilation));
}

Compilation& CodeTable::At(uint32_t id) {
  ENGINE_CHECK(id < compilations_.size());
  return compilations_[id];
}

FramePosition CodeTable::Locate(const Frame& frame) {
  ENGINE_CHECK(frame.kind == FrameKind::kOptimized);
  Compilation& compilation = At(frame.marker >> kFrameKindBits);
  const Address pc = runtime_.memory().Load(frame.return_slot);
  const auto exit = std::ranges::lower_bound(compilation.code.exits, pc, {}, &CodeExit::pc);
  if (exit == compilation.code.exits.end() || exit->pc != pc) {
    FailCheck("optimized code called out where it has no safepoint");
  }
  return {.compilation = compilation, .exit = *exit};
}

bool CodeTable::RedirectActivations(const Compilation& compilation) {
  bool all = true;
  for (FrameIterator frame = runtime_.frames(); !frame.done(); frame.Advance()) {
    if (frame->kind != FrameKind::kOptimized || frame->marker >> kFrameKindBits != compilation.id)
      continue;
    const CodeExit& exit = Locate(*frame).exit;
    if (exit.lazy_landing != 0) {
      runtime_.memory().Store(frame->return_slot, exit.lazy_landing);
    } else if (exit.kind == CodeExit::Kind::kCall) {
      all = false;
    }
  }
  return all;
}

void CodeTable::VisitFrame(const Frame& frame, RootVisitor& visitor) {
  const auto [compilation, exit] = Locate(frame);
  // The deoptimizer has taken what it needs into handles.
  if (exit.kind != CodeExit::Kind::kCall) return;
  for (const uint32_t slot : compilation.code.TaggedSlots(exit)) {
    visitor.VisitSlots(frame.fp + OptimizedFrameLayout::SlotOffset(slot), 1);
  }
  ENGINE_CHECK(exit.tagged_registers == 0 || frame.registers != nullptr);
  lir::ForEachRegister(exit.tagged_registers, [&](lir::Register reg) {
    uint32_t& word = frame.registers->general.at(static_cast<size_t>(reg));
    word = visitor.Visit(Tagged::FromBits(word)).bits();
  });
  const Address pushed = frame.return_slot + kWordSize;
  const Address slots_end = frame.fp - OptimizedFrameLayout::Size(compilation.code.slot_count);
  ENGINE_CHECK(pushed <= slots_end);
  visitor.VisitSlots(pushed, (slots_end - pushed) / kWordSize);
}

void CodeTable::VisitRoots(RootVisitor& visitor) {
  Executor& executor = runtime_.executor();
  for (Compilation& compilation : compilations_) {
    if (visitor.is_minor() && !compilation.has_young_constants) continue;
    compilation.has_young_constants = false;
    for (lir::Value& constant : compilation.code.constants) {
      if (constant.kind != lir::ValueKind::kTagged) continue;
      const Tagged moved = visitor.Visit(Tagged::FromBits(constant.bits));
      constant.bits = moved.bits();
      compilation.has_young_constants |= !moved.is_smi() && kNewSpace.Contains(moved.address());
    }
    for (const auto& pointer : compilation.code.pointers) {
      executor.WriteCodeWord(pointer.address,
                             compilation.code.constants[Index(pointer.constant)].bits);
    }
  }
}

void CodeTable::CoverMarks() const {
  for (const Compilation& compilation : compilations_) {
    const ia32::OptimizedCode& code = compilation.code;
    if (code.marks == 0) continue;
    const std::span<const uint8_t> marks =
        runtime_.memory().Bytes(code.marks, 2 * code.opcodes.size());
    for (uint32_t index = 0; index < code.opcodes.size(); ++index) {
      if (marks[2 * index] != 0) CoverInstructions(code, index);
      if (marks[(2 * index) + 1] != 0)
        Cover(Feature::kSlowPath, static_cast<uint32_t>(code.opcodes[index]));
    }
  }
}

void CodeTable::CoverUpTo(const FramePosition& position) {
  const ia32::OptimizedCode& code = position.compilation.code;
  CoverInstructions(code, position.exit.instruction);
  if (position.exit.kind != CodeExit::Kind::kEager) return;
  Cover(Feature::kSlowPath, static_cast<uint32_t>(code.opcodes[position.exit.instruction]),
        1 + static_cast<uint32_t>(position.exit.reason));
}

}  // namespace crankcase::jit
