#include "jit/lir/gap_moves.h"

#include <gtest/gtest.h>

#include <map>
#include <random>
#include <string>
#include <vector>

namespace crankcase::jit::lir {
namespace {

constexpr Location kEax = Location::In(Register::kEax);
constexpr Location kEcx = Location::In(Register::kEcx);

std::vector<Move> Sequence(const std::vector<Move>& parallel) {
  std::vector<Move> sequence;
  SequenceMoves(parallel, sequence);
  return sequence;
}

TEST(GapMoves, DropsAMoveToItself) { EXPECT_TRUE(Sequence({{.to = kEax, .from = kEax}}).empty()); }

TEST(GapMoves, SwapsThroughTheScratchRegister) {
  const std::vector<Move> moves =
      Sequence({{.to = kEax, .from = kEcx}, {.to = kEcx, .from = kEax}});
  ASSERT_EQ(moves.size(), 3);
  EXPECT_EQ(moves.front().to, Location::In(kScratchRegister));
}

TEST(GapMoves, EveryDestinationGetsTheOldValueOfItsSource) {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    const uint32_t size = 1 + (random() % 12);
    std::vector<Move> parallel;
    for (uint32_t slot = 0; slot < size; ++slot) {
      parallel.push_back(
          {.to = Location::Slot(slot), .from = Location::Slot(random() % (size + 1))});
    }
    std::map<std::string, std::string> moved;
    const auto read = [&](Location from) {
      return moved.try_emplace(from.ToString(), from.ToString()).first->second;
    };
    for (const Move& move : Sequence(parallel)) moved[move.to.ToString()] = read(move.from);
    for (const Move& move : parallel) ASSERT_EQ(read(move.to), move.from.ToString()) << round;
  }
}

}  // namespace
}  // namespace crankcase::jit::lir
