// Escape analysis. An allocation that is only loaded from, stored to, checked and named in frame
// states is removed, and its fields become SSA values. Each frame state that reaches it gets the
// fields as they are at that point, from which the deoptimizer builds the object.
//
// An object stored in another escapes, until the other is removed; so the pass runs in rounds.
#include <algorithm>
#include <cmath>
#include <optional>
#include <ranges>
#include <utility>
#include <vector>

#include "jit/hir/effects.h"
#include "jit/hir/passes/forwarding.h"
#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {
namespace {

constexpr int kMaxRounds = 4;

// One value for each operand of the allocation.
using Fields = std::vector<Instruction*>;

bool IsAccess(const Instruction& user) {
  return user.Is(Opcode::kLoadField) || user.Is(Opcode::kStoreField) ||
         user.Is(Opcode::kLoadElement) || user.Is(Opcode::kStoreElement);
}

bool IsStore(const Instruction& access) { return access.representation == Representation::kNone; }

Instruction* StoredValue(const Instruction& store) { return store.input(store.input_count() - 1); }

bool IsNanConstant(const Instruction& value) {
  return value.Is(Opcode::kConstant) && value.representation == Representation::kDouble &&
         std::isnan(value.double_value());
}

// By instruction: the allocation that it was last seen to use.
using Marks = std::vector<const Instruction*>;

class Replacement {
 public:
  Replacement(Graph& graph, Instruction* allocation, Marks& marks)
      : graph_(graph), allocation_(allocation), marks_(marks), stored_(allocation->input_count()) {}

  // The use through which the object escapes, or null.
  const Instruction* FindEscape() {
    std::vector<Instruction*> names = {allocation_};
    for (size_t i = 0; i < names.size(); ++i) {
      for (const Use* use : names[i]->uses()) {
        if (!Admits(*use)) return use->user;
        if (use->user->Has(Trait::kRedefines)) names.push_back(use->user);
        Note(use->user);
      }
    }
    // Maps are decided as the walk goes, so they must not merge.
    if (std::ranges::any_of(users_, [&](const Instruction* user) {
          return StoresMap(*user) && user->block != allocation_->block &&
                 !DominatesOrFollowsAll(*user);
        })) {
      return allocation_;
    }
    return MayMergeTheHole() ? allocation_ : nullptr;
  }

  void Apply(int32_t number) {
    number_ = number;
    const int32_t first = allocation_->block->id;
    const int32_t last = LastBlock();
    graph_.budget().Charge((last - first + 1) * (1 + ((users_.size() + stored_.size()) / 4)));
    exits_.resize(last - first + 1);
    for (int32_t id = first; id <= last; ++id) {
      Block* block = graph_.blocks()[id];
      if (allocation_->block->Dominates(block)) VisitBlock(block);
    }
    for (const auto& [phi, field] : loop_phis_) {
      graph_.AppendInput(phi, ExitOf(phi->block->loop->last)[field]);
    }
    Instruction* reference =
        graph_.NewBefore(allocation_, Opcode::kObjectRef, Representation::kNone);
    reference->payload.offset = number;
    for (Instruction* name : redefinitions_) name->ReplaceWith(allocation_);
    allocation_->ReplaceWith(reference);
  }

 private:
  // The operand of the allocation that an access names.
  std::optional<int> FieldOf(const Instruction& access) const {
    int64_t offset = access.payload.offset;
    if (access.Is(Opcode::kLoadElement) || access.Is(Opcode::kStoreElement)) {
      const Instruction* index = access.input(1)->actual();
      if (!index->IsInt32Constant() || index->int32_value() < 0) return std::nullopt;
      offset += int64_t{index->int32_value()} * ElementSize(access.element_type());
    }
    const bool is_double =
        (IsStore(access) ? access.RequiredRepresentation(access.input_count() - 1)
                         : access.representation) == Representation::kDouble;
    for (int i = 0; i < allocation_->input_count(); ++i) {
      if (OffsetOfOperand(*allocation_, i) == offset && is_double == IsDoubleField(i)) return i;
    }
    return std::nullopt;
  }

  bool IsDoubleField(int field) const { return field >= allocation_->int32_value(); }

  bool StoresMap(const Instruction& user) const {
    return user.Is(Opcode::kStoreField) && user.payload.offset == 0;
  }

  // Whether no use sees the object both with and without this store having happened.
  bool DominatesOrFollowsAll(const Instruction& store) const {
    graph_.budget().Charge(users_.size());
    return store.block->loop == allocation_->block->loop &&
           std::ranges::all_of(users_, [&](const Instruction* user) {
             return user->block->id < store.block->id || store.block->Dominates(user->block);
           });
  }

  // The deoptimizer takes any computed NaN for a number, so a phi cannot carry a double's hole.
  bool MayMergeTheHole() const {
    std::vector<bool> holey;
    std::vector<bool> merged(allocation_->input_count());
    for (const Use& use : allocation_->inputs()) holey.push_back(IsNanConstant(*use.value));
    for (const Instruction* user : users_) {
      if (!IsAccess(*user) || !IsStore(*user)) continue;
      const int field = *FieldOf(*user);
      if (IsNanConstant(*StoredValue(*user))) holey[field] = true;
      if (user->block != allocation_->block) merged[field] = true;
    }
    for (int field = allocation_->int32_value(); field < allocation_->input_count(); ++field) {
      if (holey[field] && merged[field]) return true;
    }
    return false;
  }

  bool Admits(const Use& use) const {
    const Instruction& user = *use.user;
    if (user.Has(Trait::kVirtual)) return true;
    if (use.index() != 0) return false;
    if (user.Is(Opcode::kCheckMaps) || user.Is(Opcode::kHasMap) || user.Is(Opcode::kGuard)) {
      return true;
    }
    if (!IsAccess(user) || user.Has(Flag::kCheckHole) || !FieldOf(user)) return false;
    if (StoresMap(user)) return StoredValue(user)->Is(Opcode::kConstant);
    // The hole is no number, so a double that may be the hole has no SSA value.
    for (const Use* further : user.uses()) {
      if (further->user->Is(Opcode::kIsHole)) return false;
    }
    return true;
  }

  // Notes the innermost frame states that reach a virtual user, or else the user itself.
  void Note(Instruction* user) {
    if (static_cast<size_t>(user->id) >= marks_.size()) {
      marks_.resize(graph_.instruction_count());
    }
    if (std::exchange(marks_[user->id], allocation_) == allocation_) return;
    users_.push_back(user);
    if (IsAccess(*user) && IsStore(*user)) stored_[*FieldOf(*user)] = true;
    if (!user->Has(Trait::kVirtual)) return;
    for (const Use* use : user->uses()) {
      if (use->user->Is(Opcode::kFrameState)) Note(use->user);
    }
  }

  // The end of the last loop that the object's life runs into.
  int32_t LastBlock() const {
    int32_t last = allocation_->block->id;
    for (const Instruction* user : users_) last = std::max(last, user->block->id);
    for (int32_t id = allocation_->block->id + 1; id <= last; ++id) {
      const Block* block = graph_.blocks()[id];
      if (block->IsLoopHeader()) last = std::max(last, block->loop->last->id);
    }
    return last;
  }

  Fields& ExitOf(const Block* block) { return exits_[block->id - allocation_->block->id]; }

  Instruction* NewPhi(Block* block, int field) {
    Instruction* phi = graph_.New(
        Opcode::kPhi, IsDoubleField(field) ? Representation::kDouble : Representation::kTagged,
        block->first->site);
    block->Prepend(phi);
    for (const Block* predecessor : block->predecessors) {
      if (predecessor->id < block->id) graph_.AppendInput(phi, ExitOf(predecessor)[field]);
    }
    return phi;
  }

  Fields FieldsOnEntry(Block* block) {
    if (block == allocation_->block) {
      Fields fields;
      for (const Use& use : allocation_->inputs()) fields.push_back(use.value);
      return fields;
    }
    Fields fields = ExitOf(block->predecessors[0]);
    for (int field = 1; field < allocation_->input_count(); ++field) {
      if (!stored_[field]) continue;
      if (block->IsLoopHeader()) {
        fields[field] = loop_phis_.emplace_back(NewPhi(block, field), field).first;
      } else if (std::ranges::any_of(block->predecessors, [&](const Block* predecessor) {
                   return ExitOf(predecessor)[field] != fields[field];
                 })) {
        fields[field] = NewPhi(block, field);
      }
    }
    return fields;
  }

  void VisitBlock(Block* block) {
    Fields fields = FieldsOnEntry(block);
    size_t left = std::ranges::count(users_, block, &Instruction::block);
    for (Instruction* instruction :
         LinkedRange(block == allocation_->block ? allocation_ : block->first)) {
      if (left == 0) break;
      graph_.budget().Charge(1);
      if (static_cast<size_t>(instruction->id) < marks_.size() &&
          marks_[instruction->id] == allocation_) {
        --left;
        Visit(instruction, fields);
      }
    }
    ExitOf(block) = std::move(fields);
  }

  void Visit(Instruction* user, Fields& fields) {
    if (IsAccess(*user)) {
      Instruction*& field = fields[*FieldOf(*user)];
      if (IsStore(*user)) {
        field = StoredValue(*user);
        user->Remove();
      } else {
        user->ReplaceWith(Pinned(user, AsLoaded(graph_, user, field), *fields[0]));
      }
    } else if (user->Is(Opcode::kFrameState)) {
      Capture(user, fields);
    } else if (!user->Has(Trait::kVirtual)) {
      Decide(user, std::ranges::contains(user->payload.list, fields[0]->word()));
    }
  }

  // Under a check of another map the load never runs. Nor may the loads from a store that it gives.
  Instruction* Pinned(Instruction* load, Instruction* value, const Instruction& map) {
    const std::span<const uint32_t> expected = load->input(0)->payload.list;
    if (value->type != kInternalType || expected.empty() ||
        std::ranges::contains(expected, map.word())) {
      return value;
    }
    return PinAt(graph_, load, value);
  }

  void Decide(Instruction* user, bool has_map) {
    if (user->Is(Opcode::kHasMap)) return user->ReplaceWith(graph_.BooleanConstant(has_map));
    redefinitions_.push_back(user);
    if (has_map || user->Is(Opcode::kGuard)) return;
    Instruction* failure = graph_.NewBefore(user, Opcode::kCheck, Representation::kNone,
                                            {graph_.BooleanConstant(false)});
    failure->reason = user->reason;
    failure->flags = {Flag::kKeepPlace};
    failure->SetState(user->state());
  }

  // A caller's state is older than the callee's, so the fields go with the innermost one.
  void Capture(Instruction* state, const Fields& fields) {
    bool innermost = false;
    for (const Use* use : state->uses()) innermost |= !use->user->Is(Opcode::kFrameState);
    if (!innermost) return;
    Instruction* contents =
        graph_.New(Opcode::kCapturedObject, Representation::kNone, state->site, fields);
    contents->payload = {.offset = number_, .bits = allocation_->payload.bits};
    contents->InsertBefore(state);
    graph_.AppendInput(state, contents);
  }

  Graph& graph_;
  Instruction* allocation_;
  Marks& marks_;
  int32_t number_ = 0;
  std::vector<bool> stored_;  // By field.
  std::vector<Instruction*> users_;
  std::vector<Instruction*> redefinitions_;
  std::vector<Fields> exits_;  // From the allocation's block on.
  std::vector<std::pair<Instruction*, int>> loop_phis_;
};

}  // namespace

void AnalyzeEscapes(Graph& graph, PassContext& context) {
  std::vector<Instruction*> allocations;
  graph.ForEachInstruction([&](Instruction* instruction) {
    if (instruction->Is(Opcode::kAllocate)) allocations.push_back(instruction);
  });
  int32_t removed = 0;
  for (int round = 0; round < kMaxRounds; ++round) {
    const int32_t removed_before = removed;
    Marks marks;
    for (Instruction*& allocation : allocations | std::views::reverse) {
      Replacement replacement(graph, allocation, marks);
      if (const Instruction* escape = replacement.FindEscape()) {
        context.Refused(*escape);
        continue;
      }
      if (context.Try(*allocation, {.detail = static_cast<uint32_t>(round)}))
        replacement.Apply(removed++);
      allocation = nullptr;
    }
    if (removed == removed_before) break;
    std::erase(allocations, nullptr);
    EliminateRedundantPhis(graph, context);
  }
}

}  // namespace crankcase::jit::hir
