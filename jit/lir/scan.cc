#include "jit/lir/scan.h"

#include "jit/probe/check.h"

namespace crankcase::jit::lir {

Scan::Scan(Function& function, Faults faults)
    : function(function),
      faults(faults),
      liveness(function),
      live(function.values.size()),
      spilled(function.values.size()),
      hints(function.values.size()) {}

Location Scan::Locate(const RegisterFile& registers, ValueId value) {
  if (function[value].is_constant) return Location::Constant(value);
  if (const RegisterMask mask = registers.Find(value)) return Location::In(FirstOf(mask));
  spilled[Index(value)] = true;
  return Location::Slot(Index(value));
}

void Scan::AddMove(Location to, const RegisterFile& registers, ValueId value) {
  const Location from = Locate(registers, value);
  if (from == to) return;
  moves.push_back(
      {.to = to, .from = from, .is_double = function[value].kind == ValueKind::kDouble});
}

uint32_t Scan::Distance(ValueId value) const {
  const uint32_t next = liveness.NextUse(value, position);
  if (next > loop.end && liveness.SpanOf(value).start < loop.start) {
    const uint32_t again = liveness.NextUse(value, loop.start);
    if (again < position) return (loop.end - position) + (again - loop.start);
  }
  if (next == Liveness::kNever) return next;
  // Whatever the loop uses comes before whatever follows it.
  return next - position + (next > loop.end ? loop.end - loop.start : 0);
}

Register Scan::Choose(RegisterMask candidates, RegisterMask preferred) const {
  ENGINE_CHECK(candidates != 0);
  if (const RegisterMask free = candidates & ~file.occupied()) {
    if ((free & preferred) != 0) return FirstOf(free & preferred);
    // From the top, since fixed operands ask for the low registers.
    return static_cast<Register>(std::bit_width(free) - 1);
  }
  Register best = FirstOf(candidates);
  uint64_t best_score = 0;
  ForEachRegister(candidates, [&](Register reg) {
    // Of two values that are equally far off, evict the one that has a slot already.
    const uint64_t score =
        (uint64_t{Distance(file[reg])} * 2) + (spilled[Index(file[reg])] ? 1 : 0);
    if (score > best_score) {
      best = reg;
      best_score = score;
    }
  });
  return best;
}

}  // namespace crankcase::jit::lir
