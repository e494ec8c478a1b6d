#include "jit/runtime/frames.h"

#include "jit/probe/check.h"

namespace crankcase::jit {

FrameIterator::FrameIterator(const GuestMemory& memory, Activation* innermost)
    : memory_(memory), activation_(innermost) {
  StartActivation();
}

void FrameIterator::StartActivation() {
  if (done()) return;
  GuestRegisters& registers = activation_->registers;
  Load(registers.general[GuestRegisters::kEbp], registers.general[GuestRegisters::kEsp],
       &registers);
}

void FrameIterator::Load(Address fp, Address return_slot, GuestRegisters* registers) {
  // Frames only ever lie further out, so a walk ends.
  const bool well_formed = return_slot >= kStackStart && return_slot < fp + FrameLayout::kMarker &&
                           fp < kStackEnd && (fp | return_slot) % kWordSize == 0;
  if (!well_formed) FailCheck("the chain of frames is broken");
  const uint32_t marker = memory_.Load(fp + FrameLayout::kMarker);
  frame_ = {.kind = static_cast<FrameKind>(marker % (1U << kFrameKindBits)),
            .marker = marker,
            .fp = fp,
            .return_slot = return_slot,
            .registers = registers};
}

void FrameIterator::Advance() {
  if (frame_.kind == FrameKind::kEntry) {
    activation_ = activation_->outer;
    StartActivation();
  } else {
    Load(memory_.Load(frame_.fp + FrameLayout::kCallerFrame),
         frame_.fp + FrameLayout::kReturnAddress, nullptr);
  }
}

void VisitPlainFrame(const Frame& frame, RootVisitor& visitor) {
  const Address first = frame.return_slot + kWordSize;
  const Address end = frame.kind == FrameKind::kBaseline
                          ? frame.fp + BaselineFrameLayout::kClosure + kWordSize
                          : frame.fp + FrameLayout::kMarker;
  ENGINE_CHECK(first <= end);
  visitor.VisitSlots(first, (end - first) / kWordSize);
}

}  // namespace crankcase::jit
