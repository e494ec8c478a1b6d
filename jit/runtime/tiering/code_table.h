// The optimized code of one run: finding it from a frame, reporting its roots, and invalidating it.
#pragma once

#include <cstdint>
#include <deque>
#include <string_view>

#include "jit/ia32/optimized/code.h"
#include "jit/runtime/runtime.h"

namespace crankcase::jit {

struct Compilation {
  uint32_t id = 0;
  FunctionRecord* record = nullptr;
  int32_t osr_offset = -1;
  ia32::OptimizedCode code;
  // Why it may not be entered any more; empty while it is valid.
  std::string_view invalid_because;
  // Under `keep-code`: it is valid, but a check has failed.
  bool has_failed = false;
  // Whether one of its constants may be in new space.
  bool has_young_constants = true;

  [[nodiscard]] bool valid() const { return invalid_because.empty(); }
};

// An optimized frame, and the place where it has called out.
struct FramePosition {
  Compilation& compilation;
  const ia32::CodeExit& exit;
};

class CodeTable {
 public:
  explicit CodeTable(Runtime& runtime) : runtime_(runtime) {}

  void Clear() { compilations_.clear(); }
  [[nodiscard]] uint32_t next_id() const { return compilations_.size(); }
  // References last until Clear.
  Compilation& Add(Compilation compilation);
  Compilation& At(uint32_t id);
  // Fails the run unless the frame is at one of its code's exits.
  FramePosition Locate(const Frame& frame);

  // Makes each activation deoptimize when its call returns. False if one is in a call that has no
  // frame state to leave by.
  bool RedirectActivations(const Compilation& compilation);

  void VisitFrame(const Frame& frame, RootVisitor& visitor);
  void VisitRoots(RootVisitor& visitor);

  // Reports which LIR instructions and slow paths have run.
  void CoverMarks() const;
  // Reports the part of a block that ran before the code left through `position`.
  static void CoverUpTo(const FramePosition& position);

 private:
  Runtime& runtime_;
  std::deque<Compilation> compilations_;
};

}  // namespace crankcase::jit
