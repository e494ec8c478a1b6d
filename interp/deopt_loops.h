// The `deopt-loop` comparison: the same check must not fail in three successive
// compilations of one function from identical feedback.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "lang/events/events.h"

namespace crankcase::interp {

class DeoptLoops {
 public:
  void NoteCompile(int32_t function, const lang::CompileEvent& event);
  // Throws Divergence.
  void NoteDeopt(const lang::DeoptEvent& event);
  // Cleared feedback may rightly come to be as it was.
  void NoteClearedFeedback() { streaks_.clear(); }

 private:
  using Entry = std::pair<int32_t, int32_t>;  // A function, and its OSR offset.

  struct Compilation {
    Entry entry;
    uint32_t ordinal = 0;  // Among those of its entry, from 1.
    uint64_t fingerprint = 0;
  };
  struct Streak {
    Compilation last;
    int length = 0;
  };

  std::map<Entry, uint32_t> counts_;
  std::map<uint32_t, Compilation> compilations_;
  std::map<std::tuple<Entry, std::vector<lang::Site>, std::string_view>, Streak> streaks_;
};

}  // namespace crankcase::interp
