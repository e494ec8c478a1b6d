// An event of the engine's log that the reference refutes, or one that is
// missing from it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "lang/events/events.h"

namespace crankcase::interp {

struct Divergence {
  enum class Kind : uint8_t {
    kIc,
    kDeoptFrame,
    kDeoptLoop,
    kUnreachedDeopt,
    kLiveness,  // The reference itself read a register that was said to be dead.
  };

  Kind kind = Kind::kIc;
  std::string rule;  // Free of values and names: "call.state".
  std::string message;
  std::string subject;
  std::string expected;
  std::string actual;
  std::string location;
  lang::Moment moment;
  std::optional<size_t> event;
  lang::Snapshot frames;  // What the reference held, if frames differ.
};

}  // namespace crankcase::interp
