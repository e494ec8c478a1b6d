// Drops the write barrier of a store that cannot make an old object point at a young one: the value
// never moves, or the object was allocated with no chance of a collection since.
#include "jit/hir/passes/forward_flow.h"
#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {
namespace {

class BarrierElimination {
 public:
  // The object that is certainly young. An allocation may collect, so there is at most one.
  using State = const Instruction*;

  explicit BarrierElimination(PassContext& context) : context_(context) {}

  static void Join(State& young, State other) {
    if (young != other) young = nullptr;
  }

  static void Forget(State& young, Effects changed) {
    if (changed.Has(Effect::kPromotion)) young = nullptr;
  }

  void Visit(State& young, Instruction* instruction) {
    if (instruction->Is(Opcode::kAllocate)) {
      young = instruction;
    } else if (instruction->Is(Opcode::kStoreField) || instruction->Is(Opcode::kStoreElement)) {
      Store(young, instruction);
    } else {
      Forget(young, Changes(*instruction, context_.faults()));
    }
  }

 private:
  bool NeverMoves(const Instruction& value) const {
    bool never_moves = value.type.Within(kSmiType | kOddballType | kHoleType);
    PLANT_FAULT(context_.faults(), kUint32BoxTypedSmi) {
      if (value.Is(Opcode::kToTagged) && value.input(0)->Has(Flag::kUint32)) never_moves = true;
    };
    return never_moves;
  }

  void Store(State young, Instruction* store) {
    const Instruction& value = *store->input(store->input_count() - 1);
    if (value.representation != Representation::kTagged || store->Has(Flag::kNoBarrier)) return;
    const bool is_young = store->input(0)->actual() == young;
    if (!is_young && !NeverMoves(value)) {
      context_.Refused(*store, static_cast<uint32_t>(store->input(0)->actual()->opcode));
    } else if (context_.Try(*store, {is_young ? "young-object" : "fixed-value"})) {
      store->flags.Add(Flag::kNoBarrier);
    }
  }

  PassContext& context_;
};

}  // namespace

void EliminateWriteBarriers(Graph& graph, PassContext& context) {
  BarrierElimination analysis(context);
  std::vector<BarrierElimination::State> exits;
  FlowForward(graph, context.faults(), analysis, exits);
}

}  // namespace crankcase::jit::hir
