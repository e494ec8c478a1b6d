// Lowering of allocation, loads, stores and string operations.
#include <vector>

#include "jit/hir/effects.h"
#include "jit/lir/builder.h"

namespace crankcase::jit::lir {
namespace {

using Hir = hir::Opcode;

// The value is the last input. A store has a temporary if and only if it has a write barrier.
void LowerStore(Builder& b, Opcode opcode, Node node) {
  const Node value = node->input(node->input_count() - 1);
  std::vector<Operand> inputs = {b.Base(node->input(0))};
  if (opcode == Opcode::kStoreElement) inputs.push_back(b.RegisterOrConstant(node->input(1)));
  const bool is_double = value->representation == hir::Representation::kDouble;
  inputs.push_back(is_double ? b.InRegister(value) : b.RegisterOrConstant(value));
  if (opcode == Opcode::kStoreElement && hir::ElementSize(node->element_type()) == 1) {
    inputs.back().registers = kByteRegisters;
  }
  const bool is_root =
      opcode == Opcode::kStoreField &&
      (FieldClass(*node) == hir::Effect::kMaps || FieldClass(*node) == hir::Effect::kGlobals);
  if (value->representation == hir::Representation::kTagged && !is_root &&
      !node->Has(hir::Flag::kNoBarrier)) {
    b.Add(opcode, node, inputs, {Temp()});
  } else {
    b.Add(opcode, node, inputs);
  }
}

void LowerAllocate(Builder& b, Node node) {
  std::vector<Operand> inputs;
  inputs.reserve(node->input_count());
  for (const hir::Use& use : node->inputs()) inputs.push_back(Late(b.Anywhere(use.value)));
  b.Add(Opcode::kAllocate, node, inputs);
  b.OutputIn(kGeneralRegisters);
}

void LowerLoadPolymorphic(Builder& b, Node node) {
  const Operand object = b.InRegister(node->input(0));
  if (!node->Has(hir::Flag::kGenericFallback)) {
    b.Define(Opcode::kLoadPolymorphic, node, {object});
    return;
  }
  b.Add(Opcode::kLoadPolymorphicOrGeneric, node, {Fixed(object, Register::kEax)});
  b.OutputIn(MaskOf(Register::kEax));
}

}  // namespace

void LowerMemoryAccess(Builder& b, Node node) {
  const Node first = node->input(0);
  const Node last = node->input(node->input_count() - 1);
  switch (node->opcode) {
    case Hir::kAllocate:
      return LowerAllocate(b, node);
    case Hir::kLoadField:
      return b.Define(Opcode::kLoadField, node, {b.Base(first)});
    case Hir::kStoreField:
      return LowerStore(b, Opcode::kStoreField, node);
    case Hir::kLoadPolymorphic:
      return LowerLoadPolymorphic(b, node);
    case Hir::kLoadElement:
      return b.Define(Opcode::kLoadElement, node, {b.Base(first), b.RegisterOrConstant(last)});
    case Hir::kStoreElement:
      return LowerStore(b, Opcode::kStoreElement, node);
    case Hir::kLoadUnaligned:
      return b.Define(Opcode::kLoadUnaligned, node, {b.InRegister(first), b.InRegister(last)},
                      {Temp()});
    case Hir::kStoreUnaligned:
      b.Add(Opcode::kStoreUnaligned, node,
            {b.InRegister(first), b.InRegister(node->input(1)), b.InRegister(last)},
            {Temp(MaskOf(Register::kEax))});
      return;
    case Hir::kGrowElements:
      return b.Define(Opcode::kGrowElements, node,
                      {Late(b.InRegister(first)), Late(b.InRegister(last))});
    case Hir::kTransitionElements:
      b.Add(Opcode::kTransitionElements, node, {b.InRegister(first)});
      return;
    case Hir::kStringAdd:
      return b.Define(Opcode::kStringAdd, node,
                      {b.RegisterOrConstant(first), b.RegisterOrConstant(last)});
    case Hir::kCharCodeAt:
      return b.DefineInPlace(Opcode::kCharCodeAt, node,
                             {b.InRegister(first), Late(b.RegisterOrConstant(last))});
    default:
      return b.DefineInPlace(Opcode::kFromCharCode, node, {b.InRegister(first)});
  }
}

}  // namespace crankcase::jit::lir
