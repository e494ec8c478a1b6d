// How a query ends.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace crankcase::prove {

enum class Verdict : uint8_t { kProved, kRefuted, kUnknown, kUnsupported };

struct Result {
  Verdict verdict = Verdict::kUnknown;
  // Of a proof: its bound, if it has one. Otherwise the instruction, the cause and any values.
  std::string detail;
  // Of a counterexample, certain or not, to a compilation: a JavaScript literal for each parameter,
  // if all have one.
  std::optional<std::vector<std::string>> arguments;
};

}  // namespace crankcase::prove
