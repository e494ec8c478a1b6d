// The parts of a function that emitted code reads: its record, and a site for each instruction.
// They lie in kRecordSpace, never move, and hold raw words unless noted.
#pragma once

#include <cstdint>

namespace crankcase::jit {

struct RecordLayout {
  static constexpr int32_t kCode = 0;  // Where a call jumps.
  static constexpr int32_t kIndex = 4;
  // Baseline code counts it down at each of its ticks, and tells the optimizing tier at zero.
  static constexpr int32_t kBudget = 8;
  static constexpr int32_t kSites = 12;
  static constexpr int32_t kParameterCount = 16;
  static constexpr int32_t kRegisterCount = 20;
  static constexpr int32_t kName = 24;  // A permanent name, or 0 until the first closure is made.
  // Counted down like the budget; at zero the function gets warm baseline code.
  static constexpr int32_t kTicksUntilWarm = 28;
  static constexpr int32_t kLength = 32;  // A Smi: the `length` of its closures.
  // Not 0 for a constructor that takes new.target from roots::kNewTargetCell.
  static constexpr int32_t kTakesNewTarget = 36;
  static constexpr int32_t kSize = 40;
};

// A site describes one instruction to the shared stubs. Those of a function are consecutive.
struct SiteLayout {
  static constexpr int32_t kEntry = 0;  // Baseline code that runs the instruction, given its site.
  static constexpr int32_t kStub = 4;   // The operation; an inline cache changes it with its state.
  // The operands: a register as its offset from ebp, a constant or a name as its tagged value, a
  // function as its record.
  static constexpr int32_t kA = 8;
  static constexpr int32_t kB = 12;
  static constexpr int32_t kC = 16;
  static constexpr int32_t kDestination = 20;  // An offset from ebp.
  static constexpr int32_t kCache = 24;        // The inline cache's data, or its address.
  static constexpr int32_t kRecordIndex = 28;
  static constexpr int32_t kSize = 32;
};

}  // namespace crankcase::jit
