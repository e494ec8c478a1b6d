#include "interp/poison.h"

#include "interp/divergence.h"

namespace crankcase::interp {
namespace {

constexpr size_t kBits = lang::RegisterSet::kWordBits;

}  // namespace

void StartAudit(Frame& frame) {
  frame.poisoned.resize((frame.registers.size() + kBits - 1) / kBits);
}

void Audit(Frame& frame) {
  const std::span<const uint64_t> live = frame.function->liveness().LiveIn(frame.offset).words();
  for (size_t i = 0; i < frame.poisoned.size(); ++i) frame.poisoned[i] |= ~live[i];
  lang::ForEachUse(frame.instruction(), [&](int32_t index) {
    if (!lang::RegisterSet(frame.poisoned).Contains(index)) return;
    throw Divergence{.kind = Divergence::Kind::kLiveness,
                     .rule = "liveness",
                     .message = "the bytecode reads a register that liveness calls dead",
                     .subject = frame.function->RegisterName(index)};
  });
  lang::ForEachDefinition(frame.instruction(), [&](int32_t index) {
    frame.poisoned[index / kBits] &= ~(uint64_t{1} << (index % kBits));
  });
}

}  // namespace crankcase::interp
