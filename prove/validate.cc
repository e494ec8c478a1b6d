#include "prove/validate.h"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "jit/hir/text.h"
#include "prove/lockstep.h"

namespace crankcase::prove {
namespace {

namespace hir = jit::hir;

// Visits blocks in order, each once all the paths into it are merged.
class Walk {
 public:
  // With no number of iterations, each loop is walked once, from the start of any iteration.
  Walk(const hir::Graph& before, const hir::Graph& after, std::chrono::milliseconds time,
       std::optional<int> iterations)
      : graph_(before),
        lockstep_(before, after, time),
        iterations_(iterations),
        waiting_(before.blocks().size()),
        rounds_(before.blocks().size()) {}

  std::optional<Result> FindFailure() {
    waiting_[0] = lockstep_.Start();
    for (size_t id = 0; id < waiting_.size() && !lockstep_.failure();) {
      const hir::Block& block = *graph_.blocks()[id++];
      std::optional<Path> path = std::exchange(waiting_[block.id], std::nullopt);
      if (!path) continue;
      if (!iterations_ && block.IsLoopHeader()) lockstep_.Generalize(*block.loop, *path);
      lockstep_.RunBlock(block, *path);
      for (const hir::Block* successor : block.successors) {
        if (Follow(block, *successor, *path)) id = std::min<size_t>(id, successor->id);
      }
    }
    return lockstep_.failure();
  }

 private:
  // Returns whether `to` is now waiting.
  bool Follow(const hir::Block& from, const hir::Block& to, Path path) {
    const bool goes_back = to.id <= from.id;
    rounds_[to.id] = goes_back ? rounds_[to.id] + 1 : 0;
    if (iterations_ && rounds_[to.id] > *iterations_) return false;
    lockstep_.TakeEdge(from, to, path);
    if (!iterations_ && to.IsLoopHeader()) lockstep_.RequireEqualPhis(to, path);
    if (path.is_dead || (goes_back && !iterations_)) return false;
    if (waiting_[to.id]) lockstep_.Merge(to, *waiting_[to.id], path);
    waiting_[to.id] = std::move(path);
    return true;
  }

  const hir::Graph& graph_;
  Lockstep lockstep_;
  std::optional<int> iterations_;
  std::vector<std::optional<Path>> waiting_;  // By block.
  std::vector<int> rounds_;                   // By loop header: back edges since it was entered.
};

// A phi or a block that only one graph has, in code that both have.
const hir::Instruction* FindUnpaired(const hir::Graph& before, const hir::Graph& after) {
  const Pairing pairing(before, after);
  const hir::Instruction* unpaired = nullptr;
  after.ForEachInstruction([&](const hir::Instruction* now) {
    const bool shapes = now->Is(hir::Opcode::kPhi) || now->Has(hir::Trait::kControl);
    if (shapes && !pairing.Stayed(*now)) unpaired = now;
  });
  before.ForEachInstruction([&](const hir::Instruction* old) {
    const bool kept = pairing.After(*old->block) != nullptr;
    if (old->Is(hir::Opcode::kPhi) && kept && pairing.After(*old) == nullptr) unpaired = old;
  });
  return pairing.After(*before.entry()) == after.entry() ? unpaired : before.entry()->last;
}

const hir::Instruction* FindUnmodelled(const hir::Graph& graph) {
  const hir::Instruction* found = nullptr;
  graph.ForEachInstruction([&](const hir::Instruction* instruction) {
    if (!Semantics::Models(instruction->opcode)) found = instruction;
  });
  return found;
}

}  // namespace

Result Validate(const hir::Graph& before, const hir::Graph& after, const Limits& limits) {
  if (const hir::Instruction* unpaired = FindUnpaired(before, after)) {
    return {Verdict::kUnsupported, "`" + PrintInstruction(*unpaired) + "` is in only one graph"};
  }
  for (const hir::Graph* graph : {&before, &after}) {
    if (const hir::Instruction* unknown = FindUnmodelled(*graph)) {
      return {Verdict::kUnsupported, "`" + PrintInstruction(*unknown) + "` has no model"};
    }
  }
  const auto start = std::chrono::steady_clock::now();
  std::optional<Result> failure = Walk(before, after, limits.time, std::nullopt).FindFailure();
  if (!failure) return {Verdict::kProved};
  if (failure->verdict != Verdict::kRefuted || before.loops().empty()) return *failure;

  // The counterexample starts a loop from arbitrary values, which no run may reach.
  const auto spent =
      std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
  if (auto reachable = Walk(before, after, limits.time - spent, limits.iterations).FindFailure()) {
    return *std::move(reachable);
  }
  failure->verdict = Verdict::kUnknown;
  failure->detail = "holds for up to " + std::to_string(limits.iterations) +
                    " iterations of each loop, but not from arbitrary values: " + failure->detail;
  return *failure;
}

std::string_view WhyNotValidated(std::string_view pass) {
  static constexpr std::pair<std::string_view, std::string_view> kReasons[] = {
      {"dead-code", "it removes frame states and phis"},
      {"escape", "it removes allocations"},
      {"representation", "the solver cannot compare phis of two representations in time"},
      {"truncation", "it changes values that no use can tell apart; only its rules are proved"},
      {"minus-zero", "it changes values that no use can tell apart; only its rules are proved"},
      {"division", "the solver cannot compare the quotients in time; only its rules are proved"},
      {"dehoist", "it changes the operands of stores"},
      {"assertions", "an assertion has no model"},
      {"write-barrier", "the model has no collector"},
  };
  const auto* found = std::ranges::find(kReasons, pass, [](const auto& row) { return row.first; });
  return found == std::end(kReasons) ? "" : found->second;
}

}  // namespace crankcase::prove
