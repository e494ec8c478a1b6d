// What one side reports about a run.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lang/base/position.h"
#include "lang/observation/snapshot.h"
#include "lang/realm/realm.h"

namespace crankcase::lang {

enum class Completion : uint8_t { kNormal, kThrew, kStopped };

struct StackFrame {
  std::string file;
  std::string function;
  Position position;
};

struct Observation {
  Completion completion = Completion::kNormal;
  StopReason stop_reason = StopReason::kFuel;  // If kStopped.
  std::string exception;                       // If kThrew: "TypeError: …".
  // If stopped by StopReason::kUnsupported: the built-in, such as "Promise".
  std::string unsupported;
  // Where the exception or the refusal arose, innermost first. It is for reports and is not
  // compared.
  std::vector<StackFrame> stack;
  // If the exception is for a call of something that cannot be called: the callee's source text.
  std::string invalid_callee;
  std::vector<PrintedLine> printed;
  uint64_t clock = 0;
  // Its root is the exception, or undefined. Empty if kStopped or not wanted.
  Snapshot state;
};

// Ends a run that returned (kNormal) or was left by Thrown (kThrew), whose
// exception it takes. Moves the printed lines out of the realm.
Observation Observe(Realm& realm, Completion completion, bool with_state);
// Ends a run that was left by RunStopped. Does not look at the heap.
Observation ObserveStop(Realm& realm, StopReason reason);

// For a run that threw: the exception and its stack, on several lines. For a run that was refused:
// "file:line:column: error: …".
std::string DescribeEnding(const Observation& observation);

}  // namespace crankcase::lang
