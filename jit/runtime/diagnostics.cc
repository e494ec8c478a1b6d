#include "jit/runtime/diagnostics.h"

#include <array>
#include <ostream>
#include <utility>

namespace crankcase::jit {
namespace {

constexpr std::array<std::string_view, 4> kTraceNames = {"ic", "deopt", "opt", "gc"};
constexpr std::array<std::string_view, 4> kListingNames = {"bytecode", "hir", "lir", "asm"};

void Print(std::ostream& stream, const Artifact& artifact) {
  stream << "--- " << kListingNames[static_cast<size_t>(artifact.listing)] << " of "
         << artifact.title;
  if (artifact.compilation != Artifact::kBaseline)
    stream << ", compilation " << artifact.compilation;
  if (!artifact.phase.empty()) stream << " (" << artifact.phase << ")";
  stream << " ---\n" << artifact.text;
}

}  // namespace

void Diagnostics::Reset(const DiagnosticOptions& options) {
  options_ = options;
  if (options_.stream == nullptr) options_.traces = options_.listings = 0;
  artifacts_.clear();
}

void Diagnostics::Write(Trace trace, std::string_view line) const {
  if (!Wants(trace)) return;
  *options_.stream << '[' << kTraceNames[static_cast<size_t>(trace)] << "] " << line << '\n';
}

void Diagnostics::Add(Artifact artifact) {
  if ((options_.listings & Bit(artifact.listing)) != 0) Print(*options_.stream, artifact);
  if ((options_.recorded & Bit(artifact.listing)) != 0) artifacts_.push_back(std::move(artifact));
}

std::vector<Artifact> Diagnostics::TakeArtifacts() { return std::exchange(artifacts_, {}); }

}  // namespace crankcase::jit
