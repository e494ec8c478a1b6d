// Tagged words. A boxed number has no identity: its word is a function of its value, so two words
// are the same JavaScript number exactly if they are equal.
#pragma once

#include <set>
#include <string>

#include "jit/hir/instruction.h"
#include "prove/doubles.h"
#include "prove/solver.h"

namespace crankcase::prove {

class Words {
 public:
  Words(Domain& domain, Doubles& doubles) : domain_(domain), doubles_(doubles) {}

  // Words are read as signed.
  static Int Constant(uint32_t word) { return static_cast<int32_t>(word); }
  static Bool IsSmi(Int word) { return (word & 1) == 0; }
  static Bool FitsSmi(Int number);
  static Int Boolean(Bool value);
  static Bool IsTrue(Int word);

  Bool HasType(Int word, jit::hir::Type type);
  // The tagged form of a value that is held as `representation`.
  Int Tag(Int value, jit::hir::Representation representation);
  // ToNumber of a number or an oddball, as a double.
  Int ToDouble(Int word);
  Int Unbox(Int heap_number);

  // Always true. A query that includes it has a counterexample that Literal can read.
  Bool Mention(Int word);
  // The value in a counterexample, as JavaScript. Empty if it is no number or oddball.
  std::string Literal(Int word, const Solver& solver);

 private:
  Int KindOf(Int word);
  Int Box(Int value);
  Bool IsSmiValue(Int value);

  Domain& domain_;
  Doubles& doubles_;
  // The terms whose axioms have been given.
  std::set<int64_t> kinds_;
  std::set<int64_t> boxes_;
  std::set<int64_t> contents_;
};

}  // namespace crankcase::prove
