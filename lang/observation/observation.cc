#include "lang/observation/observation.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "lang/bytecode/bytecode.h"
#include "lang/operations/errors.h"

namespace crankcase::lang {

namespace {

std::vector<StackFrame> DescribeStack(const RunState& run) {
  std::vector<StackFrame> frames;
  for (const auto& [function, offset] : run.stack) {
    frames.push_back({function->program->file, function->DebugName(), function->positions[offset]});
  }
  return frames;
}

std::string GetInvalidCallee(const RunState& run) {
  if (!run.has_invalid_callee || run.stack.empty()) return {};
  const auto& texts = run.stack.front().function->callee_texts;
  const auto found =
      std::ranges::find(texts, run.stack.front().offset, &std::pair<int32_t, std::string>::first);
  return found == texts.end() ? "" : found->second;
}

std::string DescribeLocation(const StackFrame& frame) {
  return absl::StrCat(frame.file, ":", frame.position.line, ":", frame.position.column);
}

}  // namespace

Observation Observe(Realm& realm, Completion completion, bool with_state) {
  const HandleScope scope(realm);
  Observation observation{.completion = completion, .clock = realm.Clock()};
  const Value exception = completion == Completion::kThrew ? realm.TakeException() : Value();
  try {
    if (completion == Completion::kThrew) {
      observation.exception = DescribeValue(realm, exception);
      observation.stack = DescribeStack(realm.run());
      observation.invalid_callee = GetInvalidCallee(realm.run());
    }
    if (with_state) observation.state = SnapshotRealm(realm, exception);
  } catch (const RunStopped& stop) {
    return ObserveStop(realm, stop.reason);
  }
  observation.printed = std::move(realm.run().printed);
  return observation;
}

Observation ObserveStop(Realm& realm, StopReason reason) {
  return {.completion = Completion::kStopped,
          .stop_reason = reason,
          .unsupported = realm.run().unsupported,
          .stack = reason == StopReason::kUnsupported ? DescribeStack(realm.run())
                                                      : std::vector<StackFrame>(),
          .printed = std::move(realm.run().printed),
          .clock = realm.Clock()};
}

std::string DescribeEnding(const Observation& observation) {
  const std::vector<StackFrame>& stack = observation.stack;
  if (observation.completion != Completion::kThrew) {
    return absl::StrCat(stack.empty() ? "" : DescribeLocation(stack.front()) + ": ",
                        "error: ", observation.unsupported, " is not supported");
  }
  std::string text = observation.exception;
  if (!observation.invalid_callee.empty()) {
    absl::StrAppend(&text, " (the value of ", observation.invalid_callee, ")");
  }
  for (const StackFrame& frame : stack) {
    absl::StrAppend(&text, "\n    at ", frame.function, " (", DescribeLocation(frame), ")");
  }
  return text;
}

}  // namespace crankcase::lang
