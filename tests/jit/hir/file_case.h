// The files of tests/jit/hir/files: a graph, with its expectations in comments.
//
//   ; pass: NAME        the pass to run
//   ; fault: NAME       a planted fault under which the expectations must fail
//   ; has: TEXT         the result contains TEXT
//   ; lacks: TEXT
//   i5 = ...  ; => X    what becomes of the instruction: `same`, `moved` (to another block),
//                       `removed`, or its new line
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "jit/faults/faults.h"
#include "jit/hir/graph.h"

namespace crankcase::jit::hir {

class FileCase {
 public:
  // The files' names, with `_` for `-`.
  static std::vector<std::string> Names();

  // Throws if the file is malformed.
  explicit FileCase(std::string name);

  const std::string& pass() const { return pass_; }
  Fault fault() const { return fault_; }
  // What follows `marker`, and the first word, of each line that has it.
  std::vector<std::pair<std::string, std::string>> Marked(std::string_view marker) const;

  std::unique_ptr<Graph> Before() const;
  // The verifier runs unless a fault is on.
  std::unique_ptr<Graph> After(Fault fault = Fault::kNone) const;

 private:
  std::string text_;
  std::string pass_;
  Fault fault_ = Fault::kNone;
};

}  // namespace crankcase::jit::hir
