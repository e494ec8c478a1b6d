// What the engine says about its own work: one-line traces, and listings of what it compiles.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace crankcase::jit {

enum class Trace : uint8_t { kIc, kDeopt, kOpt, kGc };
enum class Listing : uint8_t { kBytecode, kHir, kLir, kAsm };

template <typename Topic>
constexpr uint8_t Bit(Topic topic) {
  return static_cast<uint8_t>(1U << static_cast<uint8_t>(topic));
}

struct DiagnosticOptions {
  // Sets of Bit(topic), written to `stream`.
  uint8_t traces = 0;
  uint8_t listings = 0;
  std::ostream* stream = nullptr;
  // A set of Bit(listing), kept as RunResult::artifacts.
  uint8_t recorded = 0;
};

struct Artifact {
  static constexpr int32_t kBaseline = -1;

  struct Origin {
    int32_t line = 0;    // In the source; 0 if none.
    int32_t value = -1;  // The id of the HIR instruction; -1 if none.
  };

  Listing listing = Listing::kBytecode;
  int32_t function = 0;             // Its id.
  int32_t compilation = kBaseline;  // Optimizing compilations count from 0 in each run.
  std::string title;                // The function's name.
  std::string phase;                // For HIR, the pass that has just run.
  std::string text;
  std::vector<Origin> origins;  // One for each line of the text, or none.
};

class Diagnostics {
 public:
  void Reset(const DiagnosticOptions& options);

  // Ask before making the text.
  [[nodiscard]] bool Wants(Trace trace) const { return (options_.traces & Bit(trace)) != 0; }
  [[nodiscard]] bool Wants(Listing listing) const {
    return ((options_.listings | options_.recorded) & Bit(listing)) != 0;
  }

  // Writes `[topic] line`.
  void Write(Trace trace, std::string_view line) const;
  void Add(Artifact artifact);
  std::vector<Artifact> TakeArtifacts();

 private:
  DiagnosticOptions options_;
  std::vector<Artifact> artifacts_;
};

}  // namespace crankcase::jit
