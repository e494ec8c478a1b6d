// The host's view of the guest's stack: every frame, across all the host's calls into the guest.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "jit/feedback/function_record.h"
#include "jit/ia32/cells.h"
#include "jit/ia32/frame_layout.h"

namespace crankcase::jit {

struct Frame {
  FrameKind kind = FrameKind::kEntry;
  uint32_t marker = 0;
  Address fp = 0;
  // Where the address lies at which this frame goes on. Its own words start just above.
  Address return_slot = 0;
  // If the frame's own code left the guest, with no frame in between: the registers that it gets
  // back, which may be changed. They mean something only after a preserving call.
  GuestRegisters* registers = nullptr;
};

// One call from the host into the guest that has not yet returned.
struct Activation {
  GuestRegisters registers{};
  bool restores_xmm = false;
  Activation* outer = nullptr;
};

// From the innermost frame outwards. A damaged chain fails the run.
class FrameIterator {
 public:
  FrameIterator(const GuestMemory& memory, Activation* innermost);

  [[nodiscard]] bool done() const { return activation_ == nullptr; }
  const Frame& operator*() const { return frame_; }
  const Frame* operator->() const { return &frame_; }
  void Advance();

 private:
  void StartActivation();
  void Load(Address fp, Address return_slot, GuestRegisters* registers);

  const GuestMemory& memory_;
  Activation* activation_;
  Frame frame_;
};

// Reports the tagged values of a frame that is not optimized.
void VisitPlainFrame(const Frame& frame, RootVisitor& visitor);

enum class ResumeMode : uint8_t {
  kBefore,  // The instruction runs.
  // The instruction is in mid-call. What returns to the frame becomes its destination, if it has
  // one. A conditional jump cannot be resumed this way.
  kReturned,
};

// A baseline frame for the deoptimizer to put on the stack.
struct RebuiltFrame {
  FunctionRecord* record = nullptr;
  Tagged closure;  // Any tagged value will do past the prologue.
  int32_t offset = 0;
  ResumeMode mode = ResumeMode::kBefore;
  std::vector<Tagged> registers;  // All of them; undefined where dead.
  // If not 0, this is a stub frame that holds only `registers`, and the next frame returns here.
  Address stub_return = 0;
};

}  // namespace crankcase::jit
