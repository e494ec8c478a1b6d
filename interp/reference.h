// The reference interpreter's front door.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "interp/divergence.h"
#include "lang/bytecode/bytecode.h"
#include "lang/events/events.h"
#include "lang/observation/observation.h"

namespace crankcase::interp {

struct RunOptions {
  lang::RunLimits limits;
  std::ostream* output = nullptr;  // If null, lines go into the Observation.
  bool with_state = false;         // Whether to take the final snapshot.
  // If not empty, the global function to call at the end. An uncaught exception
  // becomes its argument.
  std::u16string_view on_exit;
};

// Runs the programs in order in one global scope, until one throws.
lang::Observation Run(std::span<const lang::Program* const> programs, const RunOptions& options);

struct Replay {
  lang::Observation observation;
  std::optional<Divergence> divergence;  // The first.
  bool optimized = false;                // Optimized code got further than a soft deopt.
  uint64_t optimized_ticks = 0;
};

// What the engine did with the program that the reference is to run.
struct EngineRun {
  const lang::EventLog& log;
  // The log is complete for the clocks below this: the one at which the engine
  // stopped, if it did.
  uint64_t complete_until = lang::kUnlimited;
  bool check_ics = true;
};

class Interpreter;

// Making one installs the library; after that a run starts in microseconds.
class Reference {
 public:
  Reference();
  ~Reference();

  // Like the function above.
  lang::Observation Run(std::span<const lang::Program* const> programs, const RunOptions& options);
  // Runs the program and checks each logged event on reaching its moment.
  Replay RunAgainst(const lang::Program& program, const EngineRun& engine,
                    const RunOptions& options);

  // Whether the last run changed the global object or another of the library.
  bool LibraryHasChanged() const;
  // Whether a call of the last run passed the limit on depth.
  bool HasOverflowed() const;

 private:
  std::unique_ptr<Interpreter> interpreter_;
};

}  // namespace crankcase::interp
