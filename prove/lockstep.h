// Runs the blocks of two graphs side by side on one symbolic heap, and proves at each step that the
// new graph has deoptimized or still does what the old one does. Effects, frame states, branches
// and results must agree. Other values need not, but where they do the old one takes the new one's
// term, so that all that follows is equal by its form and each query stays small.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "prove/pairing.h"
#include "prove/result.h"
#include "prove/semantics.h"
#include "prove/solver.h"

namespace crankcase::prove {

// Both graphs at one point, for all the runs that get there with no deopt.
struct Path {
  void Assume(Bool fact) {
    if (!fact.Is(true)) facts.push_back(fact);
    is_dead = is_dead || fact.Is(false);
  }
  void Turn(Bool condition) {
    Assume(condition);
    if (!condition.Is(true)) turns.push_back(condition);
  }

  std::vector<Bool> facts;
  std::vector<Bool> turns;  // The facts that come from branches. They tell any two paths apart.
  bool is_dead = false;
  Memory::State memory = Memory::kInitial;
  Int clock;                // Changes with every observable effect.
  std::vector<Int> before;  // Values, by id.
  std::vector<Int> after;
};

class Lockstep {
 public:
  using Block = jit::hir::Block;
  using Instruction = jit::hir::Instruction;

  Lockstep(const jit::hir::Graph& before, const jit::hir::Graph& after,
           std::chrono::milliseconds limit);

  // Set by the first step that is not proved. Later steps do nothing.
  const std::optional<Result>& failure() const { return failure_; }

  // Blocks are those of the old graph.
  Path Start() const;
  void RunBlock(const Block& block, Path& path);
  // Narrows the path to the runs that take the edge, and gives the phis their values.
  void TakeEdge(const Block& from, const Block& to, Path& path);
  void Merge(const Block& block, const Path& other, Path& path);
  // What Generalize assumes, and so each edge into the header must show.
  void RequireEqualPhis(const Block& header, const Path& path);
  // Widens the path at a loop's header to that of any iteration.
  void Generalize(const jit::hir::Loop& loop, Path& path);

 private:
  Int ValueOf(const Instruction& instruction, const std::vector<Int>& values);
  std::vector<Int> OperandsOf(const Instruction& instruction, const std::vector<Int>& values);

  void RunAdded(const Instruction& now, Path& path);
  void RunRemoved(const Instruction& old, Path& path);
  void RunPair(const Instruction& old, const Instruction& now, Path& path);
  void Act(const Instruction& old, const Instruction& now, Evaluation& evaluation, Path& path);
  void RequireResumable(const Instruction& now, Bool fails, const Path& path);
  void RequireGuards(const Instruction& old, const Instruction& now, const Path& path);
  void Relate(const Instruction& old, const Instruction& now, Path& path);
  void CarryClaims(const Instruction& old, const Instruction& now, Path& path);
  Bool Takes(const Block& from, const Block* to, const std::vector<Int>& values);

  void Require(Bool claim, const Instruction& subject, const std::string& otherwise,
               const Path& path, std::initializer_list<Int> shown = {});
  void Refute(Bool claim, const Instruction& subject, const std::string& cause, const Path& path,
              std::initializer_list<Int> shown);
  std::string Show(Int word);

  const jit::hir::Graph& before_;
  const jit::hir::Graph& after_;
  Pairing pairing_;
  Domain domain_;
  Semantics semantics_;
  Solver solver_;
  std::optional<Result> failure_;
  // Old instructions whose values the new graph does not always have, and when it does.
  std::vector<std::pair<const Instruction*, Bool>> suspects_;
};

}  // namespace crankcase::prove
