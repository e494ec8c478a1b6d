#include "jit/hir/verifier.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "jit/hir/effects.h"
#include "jit/hir/text.h"
#include "jit/probe/check.h"

namespace crankcase::jit::hir {
namespace {

// Whether the layout of `object` is known wherever it is defined.
bool IsGuarded(const Instruction& object) {
  return object.Is(Opcode::kCheckMaps) || object.Is(Opcode::kGuard) ||
         object.Is(Opcode::kAllocate) || object.Is(Opcode::kConstant);
}

bool IsCheckedIndex(const Instruction& index) {
  // A typed array adds its start to the checked index.
  if (index.Is(Opcode::kAdd)) {
    return std::ranges::any_of(index.inputs(),
                               [](const Use& use) { return use.value->Has(Trait::kRedefines); });
  }
  return index.Is(Opcode::kBoundsCheck) || index.Is(Opcode::kGuard) || index.Is(Opcode::kConstant);
}

class Verifier {
 public:
  Verifier(const Graph& graph, Stage stage, std::string_view phase)
      : graph_(graph),
        stage_(stage),
        phase_(phase),
        seen_(graph.instruction_count()),
        exit_epochs_(graph.blocks().size()) {}

  void Run() {
    for (const Block* block : graph_.blocks()) {
      CheckEdges(*block);
      EnterBlock(*block);
      for (const Instruction* instruction : block->instructions()) Check(*block, *instruction);
      exit_epochs_[block->id] = epoch_;
    }
  }

 private:
  // What the checks of its users need of an instruction. All is 0 until the walk has passed it.
  struct Seen {
    int32_t epoch = 0;
    int32_t tree_start = 0;  // Its block's subtree of the dominator tree.
    uint32_t tree_size = 0;
    bool is_plain = false;  // A value that any user may have, if its representation suits.

    bool Reaches(const Block& block) const {
      return static_cast<uint32_t>(block.tree_start - tree_start) < tree_size;
    }
  };

  [[noreturn, gnu::noinline]] void Fail(const char* rule, const Instruction& instruction) const {
    FailVerifier(std::string(Info(instruction.opcode).name) + " " + rule,
                 "after " + std::string(phase_) + ": " + PrintInstruction(instruction),
                 {VerifierContext::Verifier::kHir, std::string(phase_)});
  }

  void Require(bool holds, const char* rule, const Instruction& instruction) const {
    if (!holds) [[unlikely]] {
      Fail(rule, instruction);
    }
  }

  void CheckEdges(const Block& block) const {
    if (block.last == nullptr)
      FailVerifier("a block is empty", phase_,
                   {VerifierContext::Verifier::kHir, std::string(phase_)});
    const Instruction& control = *block.last;
    const size_t expected = control.Is(Opcode::kBranch) ? 2 : (control.Is(Opcode::kGoto) ? 1 : 0);
    Require(block.successors.size() == expected, "has the wrong number of successors", control);
    for (const Block* successor : block.successors) {
      Require(std::ranges::count(successor->predecessors, &block) == 1,
              "is not a predecessor of its successor", control);
      Require(expected == 1 || successor->predecessors.size() == 1, "has a critical edge", control);
      Require(
          successor->id > block.id || (successor->IsLoopHeader() && successor->Dominates(&block) &&
                                       successor->predecessors.size() == 2),
          "goes back to what is not its loop's header", control);
    }
  }

  // An epoch is a stretch of control flow with no observable effect in it.
  void EnterBlock(const Block& block) {
    const bool continues =
        !block.predecessors.empty() && !block.IsLoopHeader() &&
        std::ranges::all_of(block.predecessors, [&](const Block* predecessor) {
          return exit_epochs_[predecessor->id] == exit_epochs_[block.predecessors[0]->id];
        });
    epoch_ = continues ? exit_epochs_[block.predecessors[0]->id] : ++last_epoch_;
  }

  void Check(const Block& block, const Instruction& instruction) {
    Require(instruction.block == &block, "is in another block's list", instruction);
    Require(instruction.Has(Trait::kControl) == (&instruction == block.last),
            "is on the wrong side of its block's end", instruction);
    if (instruction.Is(Opcode::kPhi)) {
      Require(instruction.previous == nullptr || instruction.previous->Is(Opcode::kPhi),
              "is not at its block's start", instruction);
      Require(instruction.inputs().size() == block.predecessors.size(),
              "lacks one operand for each predecessor", instruction);
    }
    CheckOperands(block, instruction);
    CheckState(block, instruction);
    CheckGuards(instruction);
    CheckExceptionEdge(instruction);
    seen_[instruction.id] = {.epoch = epoch_,
                             .tree_start = block.tree_start,
                             .tree_size = static_cast<uint32_t>(block.tree_end - block.tree_start),
                             .is_plain = ObjectionTo(instruction) == nullptr};
    if (IsObservable(instruction)) epoch_ = ++last_epoch_;
  }

  // The rule that an instruction breaks by using `value`, unless both are virtual; or null.
  const char* ObjectionTo(const Instruction& value) const {
    if (value.Has(Trait::kVirtual)) return "uses a removed object";
    if (value.representation == Representation::kNone) return "uses what has no value";
    return stage_ == Stage::kFinished && value.Has(Trait::kRedefines) ? "still uses a redefinition"
                                                                      : nullptr;
  }

  void CheckOperands(const Block& block, const Instruction& user) const {
    const bool is_phi = user.Is(Opcode::kPhi);
    const std::span<const Use> inputs = user.inputs();
    for (size_t index = 0; index < inputs.size(); ++index) {
      const Instruction* value = inputs[index].value;
      Require(value != nullptr, "uses a removed value", user);
      const Seen& seen = seen_[value->id];
      if (is_phi || !seen.Reaches(block)) {
        Require(value->block != nullptr, "uses a removed value", user);
        Require(is_phi && value->block->Dominates(block.predecessors[index]),
                "uses a value that does not dominate it", user);
      }
      if (!seen.is_plain) {
        if (value->Has(Trait::kVirtual) && user.Has(Trait::kVirtual)) continue;
        if (const char* rule = ObjectionTo(*value)) Fail(rule, user);
      }
      const Representation required = user.RequiredRepresentation(static_cast<int>(index));
      Require(required == Representation::kNone || required == value->representation ||
                  (stage_ == Stage::kBuilt && (required == Representation::kTagged || is_phi)),
              "has an operand of the wrong representation", user);
    }
  }

  void CheckState(const Block& block, const Instruction& instruction) const {
    const Instruction* state = instruction.state();
    const bool eager = instruction.CanDeoptimize();
    if (state == nullptr) {
      Require(!eager && !instruction.IsLazy(), "lacks a frame state", instruction);
      return;
    }
    Require(state->Is(Opcode::kFrameState) && seen_[state->id].Reaches(block),
            "has a frame state that does not dominate it", instruction);
    if (instruction.Is(Opcode::kFrameState)) return;
    Require(state->inputs().size() > state->payload.list.size(),
            "has a frame state that lacks a register", instruction);
    Require(!eager || state->resume() == Resume::kBefore, "deoptimizes to the end of a call",
            instruction);
    Require(!eager || seen_[state->id].epoch == epoch_,
            "would repeat an effect when it deoptimizes", instruction);
  }

  void CheckExceptionEdge(const Instruction& instruction) const {
    if (instruction.Has(Flag::kCatches)) {
      Require(instruction.next != nullptr && instruction.next->Is(Opcode::kThrew),
              "catches an exception that nothing tests for", instruction);
    } else if (instruction.Is(Opcode::kThrew)) {
      Require(
          instruction.input(0) == instruction.previous && instruction.input(0)->Has(Flag::kCatches),
          "does not follow its call", instruction);
    }
  }

  void CheckGuards(const Instruction& access) const {
    if (stage_ == Stage::kFinished) return;
    if (access.Is(Opcode::kLoadField) || access.Is(Opcode::kStoreField)) {
      constexpr Effects kByMap = {Effect::kInObjectFields, Effect::kElementsPointer,
                                  Effect::kPropertiesPointer, Effect::kArrayLengths};
      Require(!kByMap.Has(FieldClass(access)) || IsGuarded(*access.input(0)),
              "is above its map check", access);
    } else if (access.Is(Opcode::kLoadElement) || access.Is(Opcode::kStoreElement) ||
               access.Is(Opcode::kLoadUnaligned) || access.Is(Opcode::kStoreUnaligned) ||
               access.Is(Opcode::kCharCodeAt)) {
      Require(stage_ == Stage::kDehoisted || IsCheckedIndex(*access.input(1)),
              "is above its bounds check", access);
    }
  }

  const Graph& graph_;
  Stage stage_;
  std::string_view phase_;
  std::vector<Seen> seen_;  // By instruction.
  std::vector<int32_t> exit_epochs_;
  int32_t epoch_ = 0;
  int32_t last_epoch_ = 0;
};

}  // namespace

void Verify(const Graph& graph, Stage stage, std::string_view phase) {
  Verifier(graph, stage, phase).Run();
}

}  // namespace crankcase::jit::hir
