#include "jit/lir/gap_moves.h"

#include <algorithm>
#include <bit>

#include "absl/container/inlined_vector.h"

namespace crankcase::jit::lir {
namespace {

constexpr int kNoMove = -1;

// Each move waits for those that read its destination, and holds up the one that overwrites its
// source.
struct Node {
  Move move;
  int holds_up = kNoMove;
  int readers = 0;
  bool done = false;
};

using Nodes = absl::InlinedVector<Node, 16>;

uint32_t Key(Location location) { return std::bit_cast<uint32_t>(location); }

Nodes Link(std::span<const Move> parallel) {
  Nodes nodes;
  for (const Move& move : parallel) {
    if (move.to != move.from) nodes.push_back({.move = move});
  }
  const auto destination = [](const Node& node) { return Key(node.move.to); };
  std::ranges::sort(nodes, {}, destination);
  for (Node& node : nodes) {
    Node* writer = std::ranges::lower_bound(nodes, Key(node.move.from), {}, destination);
    if (writer == nodes.end() || writer->move.to != node.move.from) continue;
    node.holds_up = static_cast<int>(writer - nodes.begin());
    ++writer->readers;
  }
  return nodes;
}

// Does a move if it is ready, and then each move that this sets free.
void DoChain(Nodes& nodes, int index, std::vector<Move>& sequence) {
  while (index != kNoMove && !nodes[index].done && nodes[index].readers == 0) {
    sequence.push_back(nodes[index].move);
    nodes[index].done = true;
    index = nodes[index].holds_up;
    if (index != kNoMove) --nodes[index].readers;
  }
}

}  // namespace

void SequenceMoves(std::span<const Move> parallel, std::vector<Move>& sequence) {
  Nodes nodes = Link(parallel);
  for (size_t i = 0; i < nodes.size(); ++i) DoChain(nodes, static_cast<int>(i), sequence);
  // Only cycles are left.
  for (Node& node : nodes) {
    if (node.done) continue;
    constexpr Location kScratch = Location::In(kScratchRegister);
    sequence.push_back({.to = kScratch, .from = node.move.from, .is_double = node.move.is_double});
    node.move.from = kScratch;
    const int freed = std::exchange(node.holds_up, kNoMove);
    --nodes[freed].readers;
    DoChain(nodes, freed, sequence);
  }
}

}  // namespace crankcase::jit::lir
