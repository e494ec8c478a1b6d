// Asks Z3 whether a claim can be false, and reads the counterexample.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "prove/domain.h"

namespace crankcase::prove {

enum class Answer : uint8_t { kHolds, kFails, kUnknown };

class Solver {
 public:
  // `limit` is for all its queries together.
  Solver(Domain& domain, std::chrono::milliseconds limit);
  ~Solver();

  // Whether `claim` holds wherever the premises and the domain's axioms do. It fails only by a
  // counterexample that obeys all of them, and every definition.
  Answer Prove(std::span<const Bool> premises, Bool claim);

  // Of the latest counterexample.
  int64_t ValueOf(Int value) const;
  bool ValueOf(Bool value) const;
  // Its variables, as `a = 1, b = -2`.
  std::string Describe() const;

 private:
  class Query;
  struct Engine;

  void Reset();
  void Add(Bool fact);
  // Adds the facts to those since the reset.
  Answer Check(std::span<const Bool> facts);

  Domain& domain_;
  std::chrono::steady_clock::time_point deadline_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace crankcase::prove
