// An element's index as a value plus a small constant.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "jit/hir/instruction.h"
#include "jit/hir/rules/bounds.h"

namespace crankcase::jit::hir {

struct SplitIndex {
  Instruction* base;
  int64_t offset = 0;
};

// `index` is base + offset modulo 2^32. A constant has no base.
inline SplitIndex Split(Instruction* index, const Faults& faults) {
  index = index->actual();
  SplitIndex split = {index};
  if (index->IsInt32Constant()) {
    split = {nullptr, index->int32_value()};
  } else if (index->Is(Opcode::kAdd) || index->Is(Opcode::kSub)) {
    Instruction* left = index->input(0);
    Instruction* right = index->input(1);
    const int64_t sign = index->Is(Opcode::kAdd) ? 1 : -1;
    if (right->IsInt32Constant()) {
      split = {left->actual(), sign * right->int32_value()};
    } else if (left->IsInt32Constant() && index->Is(Opcode::kAdd)) {
      split = {right->actual(), left->int32_value()};
    }
    PLANT_FAULT(faults, kBceConstMinusIndex) {
      if (left->IsInt32Constant() && !right->IsInt32Constant()) {
        split = {right->actual(), sign * left->int32_value()};
      }
    };
  }
  return std::abs(split.offset) <= rules::kMaxIndexOffset ? split : SplitIndex{index};
}

}  // namespace crankcase::jit::hir
