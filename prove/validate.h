// Translation validation of one application of a pass: for all arguments and heaps, the new graph
// deoptimizes in a state that the old one passes through, or has the same result and effects.
#pragma once

#include <chrono>
#include <string_view>

#include "jit/hir/graph.h"
#include "prove/result.h"

namespace crankcase::prove {

// Why the changes of `pass` lie outside the model. Empty for every other pass, new ones included.
std::string_view WhyNotValidated(std::string_view pass);

struct Limits {
  std::chrono::milliseconds time = std::chrono::seconds(60);  // For each query.
  int iterations = 2;  // How often an unrolled loop may take its back edge.
};

// Tries induction over loops first. If that fails it unrolls them, which gives a real
// counterexample or a bounded proof.
Result Validate(const jit::hir::Graph& before, const jit::hir::Graph& after, const Limits& limits);

}  // namespace crankcase::prove
