// Folds constants, applies identities, cancels conversions and decides tests and branches, in one
// sweep: an instruction's operands are already as simple as they will get. The rewrites of values
// are in simplify.h.
#include <utility>

#include "jit/hir/passes/pass.h"
#include "jit/hir/passes/simplify.h"
#include "jit/hir/rules/arithmetic.h"

namespace crankcase::jit::hir {
namespace {

constexpr How kFolded = {"folded"};
constexpr How kForwarded = {"forwarded"};
constexpr How kRewritten = {"rewritten"};
constexpr How kCommuted = {"commuted"};

class Canonicalizer {
 public:
  Canonicalizer(Graph& graph, PassContext& context) : graph_(graph), context_(context) {}

  void Run() {
    graph_.ForEachInstruction([&](Instruction* instruction) {
      if (instruction->Is(Opcode::kBranch)) return VisitBranch(instruction);
      if (instruction->Is(Opcode::kCheck)) return VisitCheck(instruction);
      Commute(instruction);
      while (Rewrite(instruction, Simplify(*instruction))) {
      }
    });
    if (edges_changed_) graph_.AnalyzeControlFlow();
  }

 private:
  Simplified Simplify(const Instruction& instruction) {
    switch (instruction.opcode) {
      case Opcode::kToInt32:
      case Opcode::kTruncateToInt32:
      case Opcode::kToDouble:
      case Opcode::kToTagged:
      case Opcode::kToSmi:
        return SimplifyConversion(graph_, instruction);
      case Opcode::kCompareInt32:
      case Opcode::kCompareDouble:
      case Opcode::kIdentical:
      case Opcode::kToBoolean:
      case Opcode::kNot:
      case Opcode::kHasType:
      case Opcode::kCheckType:
        return SimplifyTest(graph_, instruction);
      default:
        if (!rules::IsArithmetic(instruction.opcode)) return {};
        return SimplifyArithmetic(graph_, instruction, context_.faults());
    }
  }

  // Returns whether the instruction is still there, changed.
  bool Rewrite(Instruction* instruction, const Simplified& simpler) {
    if (simpler.value == nullptr) return false;
    if (simpler.via == Opcode::kConstant) {
      if (context_.Try(*instruction, simpler.value->Is(Opcode::kConstant) ? kFolded : kForwarded)) {
        instruction->ReplaceWith(simpler.value);
      }
      return false;
    }
    if (!context_.Try(*instruction, kRewritten)) return false;
    instruction->opcode = simpler.via;
    instruction->SetInput(0, simpler.value);
    if (instruction->input_count() > 1) instruction->RemoveInput(1);
    if (simpler.second != nullptr) graph_.AppendInput(instruction, simpler.second);
    if (!instruction->CanDeoptimize()) instruction->SetState(nullptr);
    return true;
  }

  // Constants go to the right, where identities, later passes and immediates look for them.
  void Commute(Instruction* operation) {
    const bool compares = operation->Is(Opcode::kCompareInt32);
    if (!compares && !rules::IsCommutative(operation->opcode)) return;
    Instruction* left = operation->input(0);
    if (!left->Is(Opcode::kConstant) || operation->input(1)->Is(Opcode::kConstant) ||
        !context_.Try(*operation, kCommuted)) {
      return;
    }
    operation->SetInput(0, operation->input(1));
    operation->SetInput(1, left);
    if (compares) {
      operation->payload.kind = static_cast<uint8_t>(rules::Mirror(operation->condition()));
    }
  }

  bool IsTrue(const Instruction& test) const {
    return test.Is(Opcode::kConstant) && test.word() == graph_.oddballs().true_value;
  }

  void VisitCheck(Instruction* check) {
    if (IsTrue(*check->input(0)) && context_.Try(*check, kFolded)) check->Remove();
  }

  void VisitBranch(Instruction* branch) {
    const Instruction* test = branch->input(0);
    if (test->Is(Opcode::kConstant) && context_.Try(*branch, kFolded)) {
      graph_.FoldBranch(branch, IsTrue(*test));
      edges_changed_ = true;
    } else if (test->Is(Opcode::kNot) && context_.Try(*branch, kRewritten)) {
      branch->SetInput(0, test->input(0));
      std::swap(branch->block->successors[0], branch->block->successors[1]);
    }
  }

  Graph& graph_;
  PassContext& context_;
  bool edges_changed_ = false;
};

}  // namespace

void Canonicalize(Graph& graph, PassContext& context) { Canonicalizer(graph, context).Run(); }

}  // namespace crankcase::jit::hir
