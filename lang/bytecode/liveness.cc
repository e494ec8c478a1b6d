#include "lang/bytecode/liveness.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "lang/bytecode/bytecode.h"

namespace crankcase::lang {
namespace {

using Words = std::span<uint64_t>;

uint64_t Bit(int32_t index) { return uint64_t{1} << (index % RegisterSet::kWordBits); }
void Insert(Words set, int32_t index) { set[index / RegisterSet::kWordBits] |= Bit(index); }
void Erase(Words set, int32_t index) { set[index / RegisterSet::kWordBits] &= ~Bit(index); }

// Returns whether `set` grew.
bool Merge(Words set, RegisterSet other) {
  uint64_t added = 0;
  for (size_t i = 0; i < set.size(); ++i) {
    added |= other.words()[i] & ~set[i];
    set[i] |= other.words()[i];
  }
  return added != 0;
}

}  // namespace

Liveness::Liveness(const Function& function)
    : width_((function.register_count + RegisterSet::kWordBits - 1) / RegisterSet::kWordBits),
      in_(width_ * function.code.size()),
      out_(in_.size()),
      during_(in_.size()) {
  const auto row = [this](std::vector<uint64_t>& rows, int32_t offset) {
    return Words(rows).subspan(offset * width_, width_);
  };
  // Updates the offsets from `last` down to `first`, except in loops deeper than `max_depth`.
  const auto sweep = [&](int32_t first, int32_t last, int32_t max_depth) {
    for (int32_t offset = last; offset >= first; --offset) {
      const Instruction& instruction = function.code[offset];
      if (instruction.op == Opcode::kLoop && function.loops[instruction.a].depth > max_depth) {
        offset = instruction.b;
        continue;
      }
      const Words in = row(in_, offset);
      const Words out = row(out_, offset);
      const Words during = row(during_, offset);
      std::ranges::fill(out, 0);
      if (FallsThrough(instruction.op)) Merge(out, LiveIn(offset + 1));
      if (IsJump(instruction.op)) Merge(out, LiveIn(instruction.b));
      Merge(during, RegisterSet(out));
      if (instruction.dst != kNoRegister) Erase(during, instruction.dst);
      Merge(in, RegisterSet(out));
      ForEachDefinition(instruction, [&](int32_t index) { Erase(in, index); });
      ForEachUse(instruction, [&](int32_t index) { Insert(in, index); });
      if (const Handler* handler = function.FindHandler(offset)) {
        for (const Words set : {in, out, during}) Merge(set, LiveIn(handler->target));
      }
    }
  };
  // Only a Loop carries anything backwards, so a full sweep that changes none is the last.
  for (bool changed = true; changed;) {
    sweep(0, static_cast<int32_t>(function.code.size()) - 1, std::numeric_limits<int32_t>::max());
    changed = false;
    for (size_t i = 0; i < function.loops.size(); ++i) {
      const Loop& loop = function.loops[i];
      if (!Merge(row(out_, loop.end), LiveIn(loop.header))) continue;
      changed = true;
      // Updates the headers of its inner loops now. Otherwise each level of a nest would take
      // another full sweep.
      if (i + 1 < function.loops.size() && function.loops[i + 1].depth > loop.depth) {
        sweep(loop.header, loop.end, loop.depth + 1);
      }
    }
  }
}

}  // namespace crankcase::lang
