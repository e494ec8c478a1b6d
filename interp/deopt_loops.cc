#include "interp/deopt_loops.h"

#include <string>

#include "interp/divergence.h"

namespace crankcase::interp {

void DeoptLoops::NoteCompile(int32_t function, const lang::CompileEvent& event) {
  const Entry entry = {function, event.osr_offset};
  compilations_[event.compilation] = {
      .entry = entry, .ordinal = ++counts_[entry], .fingerprint = event.feedback_fingerprint};
}

void DeoptLoops::NoteDeopt(const lang::DeoptEvent& event) {
  constexpr int kLoopLength = 3;
  if (event.kind == lang::DeoptKind::kLazy || event.kind == lang::DeoptKind::kForced) return;
  const Compilation& compilation = compilations_[event.compilation];
  Streak& streak = streaks_[{compilation.entry, event.origin, event.reason}];
  // Older code may still have activations.
  if (compilation.ordinal <= streak.last.ordinal) return;
  const bool continues = compilation.ordinal == streak.last.ordinal + 1 &&
                         compilation.fingerprint == streak.last.fingerprint;
  streak = {.last = compilation, .length = continues ? streak.length + 1 : 1};
  if (streak.length < kLoopLength) return;
  throw Divergence{.kind = Divergence::Kind::kDeoptLoop,
                   .rule = std::string(event.reason),
                   .message = "one check failed in three successive compilations",
                   .subject = std::string(event.reason),
                   .expected = "wider feedback after a deopt",
                   .actual = "the same feedback"};
}

}  // namespace crankcase::interp
