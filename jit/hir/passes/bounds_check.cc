// Removes the bounds checks that follow from ranges, from a branch on the index, or from checks of
// a lower and a higher offset from the same base. Three or more such checks in one block give way
// to their two extremes, at the place of the first.
//
// A removed check stays as a Guard, so that its access remains below whatever vouches for it.
#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "jit/hir/passes/dominating_facts.h"
#include "jit/hir/passes/index.h"
#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {
namespace {

constexpr How kByRange = {"by-range"};
constexpr How kByBranch = {"by-branch"};
constexpr How kByChecks = {"by-checks"};
constexpr How kMerged = {"merged"};

void MakeGuard(Instruction* check) {
  check->opcode = Opcode::kGuard;
  check->payload = {};
  check->flags = {};
  check->reason = {};
  check->RemoveInput(1);
  check->SetState(nullptr);
}

class BoundsChecks {
 public:
  BoundsChecks(Graph& graph, PassContext& context) : graph_(graph), context_(context) {}

  void Run() {
    for (const Block* block : DominatorOrder(graph_)) {
      if (const std::optional<Relation> relation = RelationAtEntry(*block)) {
        Assume(*relation, block);
        Assume(relation->Mirrored(), block);
      }
      for (Instruction* instruction : block->instructions()) {
        if (instruction->Is(Opcode::kBoundsCheck)) Visit(instruction);
      }
      for (const auto& [key, group] : groups_) Merge(group);
      groups_.clear();
    }
  }

 private:
  using Key = std::pair<int32_t, int32_t>;  // The ids of a base (or -1) and of a length.

  struct Member {
    Instruction* check;
    SplitIndex index;
  };

  void Assume(const Relation& relation, const Block* block) {
    if (relation.condition != Condition::kLess) return;
    const Instruction* lower_bounded = relation.is_unsigned ? relation.right : relation.left;
    if (lower_bounded->range.low >= 0) limits_[relation.left->id].Add(block, relation.right);
  }

  bool FollowsFromBranch(const Instruction& check) {
    Instruction* const* limit = limits_[check.input(0)->actual()->id].Find(check.block);
    if (limit == nullptr) return false;
    Instruction* length = check.input(1)->actual();
    return *limit == length || (*limit)->range.high <= length->range.low;
  }

  void Visit(Instruction* check) {
    const SplitIndex index = Split(check->input(0), context_.faults());
    const Key key = {index.base != nullptr ? index.base->id : -1, check->input(1)->actual()->id};
    DominatingFacts<Interval>& facts = checked_[key];
    const Interval* checked = facts.Find(check->block);
    const auto remove_if = [&](bool follows, const How& how) {
      if (!follows || !context_.Try(*check, how)) return false;
      MakeGuard(check);
      return true;
    };
    if (remove_if(checked != nullptr && rules::Covers(*checked, index.offset), kByChecks)) return;
    // A constant index that passes has shown the length to be positive.
    const Interval own = {index.base == nullptr ? std::min<int64_t>(0, index.offset) : index.offset,
                          index.offset};
    facts.Add(check->block, checked != nullptr ? rules::Join(*checked, own) : own);
    const bool by_range = rules::AlwaysInBounds(IntervalOf(check->input(0)->range),
                                                IntervalOf(check->input(1)->range));
    if (remove_if(by_range, kByRange) || remove_if(FollowsFromBranch(*check), kByBranch)) return;
    if (check->Has(Flag::kKeepPlace)) {
      context_.Refused(*check);
    } else {
      groups_[key].push_back({check, index});
    }
  }

  // The copy answers for the site of the check that it stands for.
  void CopyBefore(Instruction* position, const Member& member) {
    Instruction* index = graph_.Int32Constant(static_cast<int32_t>(member.index.offset));
    if (member.index.base != nullptr) {
      index = graph_.NewBefore(position, Opcode::kAdd, Representation::kInt32,
                               {member.index.base, index});
    }
    Instruction* copy = graph_.NewBefore(position, Opcode::kBoundsCheck, Representation::kInt32,
                                         {index, position->input(1)});
    copy->site = member.check->site;
    copy->reason = member.check->reason;
    copy->flags.Add(Flag::kHoisted);
    copy->SetState(position->state());
  }

  void Merge(const std::vector<Member>& group) {
    if (group.size() < 3 || !context_.Try(*group.front().check, kMerged)) return;
    const auto [lowest, highest] = std::ranges::minmax_element(
        group, {}, [](const Member& member) { return member.index.offset; });
    Instruction* position = group.front().check;
    PLANT_FAULT(context_.faults(), kBceMergedCheckTooLate) { position = group.back().check; };
    for (const auto extreme : {lowest, highest}) {
      if (extreme->check != position) CopyBefore(position, *extreme);
    }
    const bool position_stays = position == lowest->check || position == highest->check;
    for (const Member& member : group) {
      if (member.check != position || !position_stays) MakeGuard(member.check);
    }
  }

  Graph& graph_;
  PassContext& context_;
  std::map<int32_t, DominatingFacts<Instruction*>> limits_;  // By index: 0 <= index < limit.
  std::map<Key, DominatingFacts<Interval>> checked_;         // Offsets that are within bounds.
  std::map<Key, std::vector<Member>> groups_;                // The block's remaining checks.
};

}  // namespace

void EliminateBoundsChecks(Graph& graph, PassContext& context) {
  BoundsChecks(graph, context).Run();
}

}  // namespace crankcase::jit::hir
