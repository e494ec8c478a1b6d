// The SSA graph of one compilation: blocks in an order in which every edge but a loop's one back
// edge goes forward, with no critical edges. The graph owns the arena of all its parts.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <memory_resource>
#include <span>
#include <unordered_map>
#include <vector>

#include "jit/hir/graph_memory.h"
#include "jit/hir/instruction.h"

namespace crankcase::jit::hir {

// The blocks from `header` to `last` in order include all of the loop's, and some that leave it.
struct Loop {
  Block* header = nullptr;  // Its predecessors are the preheader, then `last`.
  Block* last = nullptr;
  Loop* parent = nullptr;
  int32_t id = 0;  // Its index in Graph::loops(), where outer loops come first.

  Block* preheader() const;
  bool Contains(const Block* block) const;
};

struct Block {
  explicit Block(std::pmr::memory_resource* arena)
      : predecessors(arena), successors(arena), dominated(arena) {}

  int32_t id = -1;                        // Its index in Graph::blocks().
  std::pmr::vector<Block*> predecessors;  // In the order of its phis' operands.
  std::pmr::vector<Block*> successors;
  Near<Instruction> first;  // Phis come first.
  Near<Instruction> last;   // The control instruction.

  // Set by Graph::AnalyzeControlFlow.
  Block* dominator = nullptr;
  std::pmr::vector<Block*> dominated;  // In block order.
  int32_t tree_start = 0;              // The interval of its subtree of the dominator tree.
  int32_t tree_end = 0;
  Loop* loop = nullptr;  // The innermost loop whose back edge it can reach.

  LinkedRange<Instruction> instructions() const { return LinkedRange<Instruction>(first); }
  bool Dominates(const Block* other) const {
    return tree_start <= other->tree_start && other->tree_start < tree_end;
  }
  bool IsLoopHeader() const { return loop != nullptr && loop->header == this; }
  int PredecessorIndex(const Block* predecessor) const;

  void Append(Instruction* instruction);
  void Prepend(Instruction* instruction);
  void AddSuccessor(Block* successor);
  // Drops the edge, and its operand from each phi of the successor.
  void RemoveSuccessor(Block* successor);
};

// The tagged words of the values that passes make.
struct Oddballs {
  uint32_t undefined = 0;
  uint32_t true_value = 0;
  uint32_t false_value = 0;
};

class Graph {
 public:
  // `budget` must outlive the graph. If it is null, the graph has a budget of its own.
  explicit Graph(Oddballs oddballs, WorkBudget* budget = nullptr);

  WorkBudget& budget() const { return budget_; }

  Block* entry() const { return blocks_.front(); }
  std::span<Block* const> blocks() const { return blocks_; }
  std::span<Loop* const> loops() const { return loops_; }
  int32_t instruction_count() const { return instruction_count_; }
  const Oddballs& oddballs() const { return oddballs_; }

  // The function being compiled, and the loop header at which OSR enters it (or -1).
  const Activation* outermost = nullptr;
  int32_t osr_offset = -1;
  // Whether an instruction has Flag::kCatches or Flag::kDeoptOnThrow.
  bool intercepts_exceptions = false;

  // A block joins the order when it is placed.
  Block* NewBlock();
  void Place(Block* block);

  // An instruction in no block yet, with the widest type that its representation allows.
  Instruction* New(Opcode opcode, Representation representation, Site site,
                   std::span<Instruction* const> inputs);
  Instruction* New(Opcode opcode, Representation representation, Site site,
                   std::initializer_list<Instruction*> inputs = {}) {
    return New(opcode, representation, site, std::span(inputs.begin(), inputs.size()));
  }
  // The same, inserted before `position` and with its site.
  Instruction* NewBefore(Instruction* position, Opcode opcode, Representation representation,
                         std::initializer_list<Instruction*> inputs = {});
  void AppendInput(Instruction* instruction, Instruction* value);
  const Activation* NewActivation(const Activation& activation);
  std::span<const uint32_t> NewList(std::span<const uint32_t> words);

  // Equal constants are one instruction.
  Instruction* Int32Constant(int32_t value);
  Instruction* DoubleConstant(double value);
  Instruction* NumberConstant(double value);  // An int32 if one holds it.
  Instruction* TaggedConstant(uint32_t word, Type type);
  Instruction* SmiConstant(int32_t value);
  Instruction* BooleanConstant(bool value);
  Instruction* UndefinedConstant();

  // Removes unreachable blocks, numbers the rest, and finds dominators and loops. A pass that
  // changes an edge calls it.
  void AnalyzeControlFlow();
  // Makes a Branch a Goto to one of its successors.
  void FoldBranch(Instruction* branch, bool taken);

  // In a graph that outgrows the CPU's caches, a walk would wait for memory at each instruction.
  // This tells each one which to prefetch.
  void LinkAhead();

  // Calls `visit(instruction)` in order. It may remove the instruction that it is given.
  template <typename Visit>
  void ForEachInstruction(Visit visit) const {
    for (const Block* block : blocks_) {
      for (Instruction* instruction : block->instructions()) visit(instruction);
    }
  }

 private:
  Instruction* Constant(Representation representation, uint64_t bits, Type type);
  void RemoveUnreachableBlocks();
  void FindDominators();
  void FindLoops();

  WorkBudget own_budget_{WorkBudget::kMaxLimit / 4};
  WorkBudget& budget_;
  GraphMemory arena_;
  std::pmr::monotonic_buffer_resource block_arena_;  // Apart, so that blocks lie close together.
  Oddballs oddballs_;
  std::pmr::vector<Block*> blocks_;
  std::pmr::vector<Loop*> loops_;
  std::pmr::vector<std::pmr::unordered_map<uint64_t, Instruction*>> constants_;
  int32_t instruction_count_ = 0;
};

}  // namespace crankcase::jit::hir
