// Checks that a graph is well formed: edges, dominance, representations, frame states, and that no
// access stands above its guard.
#pragma once

#include <cstdint>
#include <string_view>

#include "jit/hir/graph.h"

namespace crankcase::jit::hir {

// How far the pipeline has come. Each stage changes what is demanded.
enum class Stage : uint8_t {
  kBuilt,      // Untagged values may stand where tagged ones are needed.
  kConverted,  // Every operand has its representation.
  kDehoisted,  // Indices need no longer be their own checks.
  kFinished,   // No guards are left.
};

// Throws an EngineFailure that names the broken rule and `phase`.
void Verify(const Graph& graph, Stage stage, std::string_view phase);

}  // namespace crankcase::jit::hir
