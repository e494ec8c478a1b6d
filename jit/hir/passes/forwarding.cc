#include "jit/hir/passes/forwarding.h"

#include <algorithm>

namespace crankcase::jit::hir {

int32_t OffsetOfOperand(const Instruction& allocation, int index) {
  return (4 * index) + (4 * std::max(0, index - allocation.int32_value()));
}

Instruction* AsLoaded(Graph& graph, Instruction* load, Instruction* value) {
  const Representation wanted = load->representation;
  if (wanted == Representation::kDouble) return value->representation == wanted ? value : nullptr;
  if (wanted == Representation::kInt32) {
    if (value->representation == wanted) return value;
    if (value->Is(Opcode::kConstant) && value->type == kSmiType) {
      return graph.Int32Constant(value->int32_value() >> 1);
    }
  }
  if (!value->type.Within(load->type)) {
    value = graph.NewBefore(load, Opcode::kGuard, Representation::kTagged, {value});
    value->payload.kind = static_cast<uint8_t>(Pin::kType);
    value->type = load->type;
  }
  if (wanted == Representation::kInt32) {
    value = graph.NewBefore(load, Opcode::kTruncateToInt32, wanted, {value});
    value->type = load->type;
  }
  return value;
}

Instruction* PinAt(Graph& graph, Instruction* load, Instruction* value) {
  Instruction* guard = graph.NewBefore(load, Opcode::kGuard, Representation::kTagged, {value});
  guard->type = value->type;
  return guard;
}

}  // namespace crankcase::jit::hir
