#include "fuzz/oracle/results.h"

#include <algorithm>
#include <string>
#include <utility>

namespace crankcase::fuzz {
namespace {

using lang::Completion;
using lang::Observation;
using lang::StopReason;

bool Stopped(const Observation& run) { return run.completion == Completion::kStopped; }
bool StoppedFor(const Observation& run, StopReason reason) {
  return Stopped(run) && run.stop_reason == reason;
}

Finding Difference(std::string message, std::string subject, std::string expected,
                   std::string actual, uint64_t clock) {
  return {.kind = FindingKind::kResult,
          .message = std::move(message),
          .subject = std::move(subject),
          .expected = std::move(expected),
          .actual = std::move(actual),
          .clock = clock};
}

std::string Ending(const Observation& run) {
  if (Stopped(run)) return std::string(lang::Describe(run.stop_reason));
  return run.completion == Completion::kThrew ? "uncaught " + run.exception : "a normal end";
}

std::string LineOf(const Observation& run, size_t index) {
  constexpr size_t kLongest = 1000;
  if (index >= run.printed.size()) return Ending(run);
  const std::string& line = run.printed[index].exact;
  if (line.empty()) return "an empty line";
  return line.size() <= kLongest ? line : line.substr(0, kLongest) + "...";
}

std::optional<Finding> ComparePrinted(const Observation& expected, const Observation& actual) {
  const auto [one, other] = std::ranges::mismatch(
      expected.printed, actual.printed, {}, &lang::PrintedLine::exact, &lang::PrintedLine::exact);
  const bool has_expected = one != expected.printed.end();
  const bool has_actual = other != actual.printed.end();
  if (!has_expected && (!has_actual || Stopped(expected))) return std::nullopt;
  if (!has_actual && Stopped(actual)) return std::nullopt;
  const size_t index = one - expected.printed.begin();
  return Difference("the output differs", "printed line " + std::to_string(index + 1),
                    LineOf(expected, index), LineOf(actual, index),
                    has_expected ? one->clock : other->clock);
}

bool OnlyTheJitGoesOn(const Observation& expected, const Observation& actual) {
  // After the watchdog has fired, the reference gets fuel for just one more tick.
  if (StoppedFor(actual, StopReason::kWatchdog)) {
    return !Stopped(expected) || expected.clock > actual.clock;
  }
  return Stopped(actual) && !Stopped(expected) &&
         (actual.stop_reason == StopReason::kFuel || actual.clock > expected.clock);
}

std::optional<Finding> CompareEndings(const Observation& expected, const Observation& actual) {
  const uint64_t clock = std::min(expected.clock, actual.clock);
  if (OnlyTheJitGoesOn(expected, actual)) {
    Finding finding =
        Difference("only the JIT does not come to an end", "",
                   Stopped(expected) ? "another tick" : Ending(expected), Ending(actual), clock);
    finding.kind = FindingKind::kHang;
    return finding;
  }
  if (Stopped(actual) || (Stopped(expected) && expected.stop_reason != StopReason::kFuel))
    return std::nullopt;
  if (expected.completion != actual.completion || expected.exception != actual.exception) {
    return Difference("the programs end differently", "", Ending(expected), Ending(actual), clock);
  }
  if (auto state = lang::FirstDifference(expected.state, actual.state)) {
    return Difference("the final state differs", (state->root ? "the exception" : "") + state->path,
                      std::move(state->expected), std::move(state->actual), clock);
  }
  if (expected.clock == actual.clock) return std::nullopt;
  return Difference("the runs made different numbers of calls and loop iterations", "the clock",
                    std::to_string(expected.clock), std::to_string(actual.clock), clock);
}

}  // namespace

std::optional<Finding> CompareObservations(const Observation& expected, const Observation& actual) {
  if (auto finding = ComparePrinted(expected, actual)) return finding;
  return CompareEndings(expected, actual);
}

}  // namespace crankcase::fuzz
