// Which parts of a graph before a pass are which after it. Instructions keep their ids, and a block
// is known by the instruction that ends it. Nothing is trusted: the pairing only says what to
// compare.
#pragma once

#include <vector>

#include "jit/hir/graph.h"

namespace crankcase::prove {

class Pairing {
 public:
  using Block = jit::hir::Block;
  using Instruction = jit::hir::Instruction;

  Pairing(const jit::hir::Graph& before, const jit::hir::Graph& after);

  // Each gives null where there is none.
  const Instruction* After(const Instruction& old) const { return Find(after_, old.id); }
  const Instruction* Before(const Instruction& now) const { return Find(before_, now.id); }
  const Block* After(const Block& old) const;
  // What the uses of a removed instruction seem to use now.
  const Instruction* Replacement(const Instruction& old) const { return replacements_[old.id]; }

  // Whether an instruction of the new graph is in the block that it was in before.
  bool Stayed(const Instruction& now) const;

 private:
  using Table = std::vector<const Instruction*>;  // By id, without constants.

  static Table Index(const jit::hir::Graph& graph);
  static const Instruction* Find(const Table& table, int32_t id) {
    return id < std::ssize(table) ? table[id] : nullptr;
  }
  void GuessReplacements(const Instruction& old, const Instruction& now);

  Table before_;
  Table after_;
  Table replacements_;
};

}  // namespace crankcase::prove
