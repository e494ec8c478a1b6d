// Bounds every int32 by an interval, and drops the checks that cannot fail within those bounds.
// Branches and bounds checks narrow their operands in the blocks that they dominate.
//
// There is no fixpoint. A first sweep takes loop phis to be anything. A second bounds each by what
// the first found on its back edge and, if it only ever moves one way, by its start.
#include <vector>

#include "jit/hir/passes/dominating_facts.h"
#include "jit/hir/passes/pass.h"

namespace crankcase::jit::hir {
namespace {

constexpr Interval kAnyInt32 = Interval::AnyInt32();
constexpr Interval kNothing = {.low = INT32_MAX, .high = INT32_MIN};

Interval ElementInterval(ElementType type) {
  switch (type) {
    case ElementType::kInt8:
      return {INT8_MIN, INT8_MAX};
    case ElementType::kUint8:
    case ElementType::kUint8Clamped:
      return {0, UINT8_MAX};
    case ElementType::kInt16:
      return {INT16_MIN, INT16_MAX};
    case ElementType::kUint16:
      return {0, UINT16_MAX};
    default:
      return kAnyInt32;
  }
}

bool CanBeMinusZero(const Instruction& value, const Faults& faults) {
  if (value.representation == Representation::kInt32 || !value.type.Has(Kind::kHeapNumber)) {
    return false;
  }
  if (value.representation == Representation::kTagged) return true;
  const auto is_integer = [](const Instruction* number) {
    return number->Is(Opcode::kToDouble) &&
           number->input(0)->representation == Representation::kInt32;
  };
  const auto is_plain = [&](const Instruction* number) {
    return is_integer(number) || (number->Is(Opcode::kConstant) && number->double_value() != 0);
  };
  bool never = is_integer(&value) ||
               (value.Is(Opcode::kMath) && value.math_function() == MathFunction::kAbs) ||
               (value.Is(Opcode::kAdd) && (is_plain(value.input(0)) || is_plain(value.input(1))));
  PLANT_FAULT(faults, kDoubleRangeExcludesMinusZero) { never = true; };
  return !never;
}

class RangeAnalysis {
 public:
  RangeAnalysis(Graph& graph, PassContext& context)
      : context_(context),
        faults_(context.faults()),
        order_(DominatorOrder(graph)),
        values_(graph.instruction_count()) {}

  void Sweep(bool last) {
    last_ = last;
    for (const Block* block : order_) {
      block_ = block;
      if (const std::optional<Relation> relation = RelationAtEntry(*block)) {
        Assume(*relation);
        Assume(relation->Mirrored());
      }
      for (Instruction* instruction : block->instructions()) Visit(instruction);
      for (const Block* successor : block->successors) FlowIntoPhis(*successor);
    }
    for (Known& known : values_) known = {.back_edge = known.back_edge, .step = known.step};
  }

 private:
  struct Known {
    Interval defined = kAnyInt32;
    DominatingFacts<Interval> narrowed;
    Interval incoming = kNothing;    // Of a phi: on its forward edges.
    Interval back_edge = kAnyInt32;  // Of a loop phi, from the sweep before.
    Interval step = kAnyInt32;       // Of a loop phi: what one round adds, without wrapping.
  };

  Interval Here(Instruction* value) {
    const Interval* narrowed = values_[value->actual()->id].narrowed.Find(block_);
    const Interval defined = values_[value->id].defined;
    return narrowed != nullptr ? Inhabited(rules::Meet(defined, *narrowed)) : defined;
  }

  // Any interval is right for code that never runs, and the rules take no empty ones.
  static Interval Inhabited(Interval interval) {
    return interval.low <= interval.high ? interval : kAnyInt32;
  }

  void Learn(Instruction* value, Interval interval) {
    if (!value->Is(Opcode::kConstant)) values_[value->actual()->id].narrowed.Add(block_, interval);
  }

  void Assume(const Relation& relation) {
    const Interval left = Here(relation.left);
    const Interval right = Here(relation.right);
    if (!relation.is_unsigned || (left.low >= 0 && right.low >= 0)) {
      Learn(relation.left, rules::Narrow(relation.condition, left, right));
    } else if (relation.condition == Condition::kLess && right.low >= 0) {
      Learn(relation.left, rules::NarrowToBounds(left, right));
    }
  }

  void FlowIntoPhis(const Block& successor) {
    if (!successor.first->Is(Opcode::kPhi)) return;
    const int edge = successor.PredecessorIndex(block_);
    for (Instruction* phi = successor.first; phi->Is(Opcode::kPhi); phi = phi->next) {
      Known& known = values_[phi->id];
      if (successor.id > block_->id) {
        known.incoming = rules::Join(known.incoming, Here(phi->input(edge)));
      } else if (phi->representation == Representation::kInt32) {
        known.back_edge = Here(phi->input(edge));
        known.step = StepOf(*phi, *phi->input(edge));
      }
    }
  }

  Interval StepOf(const Instruction& phi, const Instruction& next) {
    if ((!next.Is(Opcode::kAdd) && !next.Is(Opcode::kSub)) || next.input(0)->actual() != &phi) {
      return kAnyInt32;
    }
    const Interval step = Here(next.input(1));
    const bool wraps = !next.Has(Flag::kCheckOverflow) &&
                       !rules::ExactRange(next.opcode, Here(next.input(0)), step).FitsInt32();
    if (wraps) return kAnyInt32;
    return rules::ExactRange<int64_t>(next.opcode, {0, 0}, step);
  }

  void Visit(Instruction* instruction) {
    if (instruction->representation == Representation::kInt32) {
      Interval interval = Infer(instruction);
      if (instruction->type == kSmiType) interval = rules::Meet(interval, IntervalOf(kSmiRange));
      values_[instruction->id].defined = Inhabited(interval);
      if (last_) Record(instruction, Inhabited(interval));
    } else if (last_ && (instruction->Is(Opcode::kToTagged) || instruction->Is(Opcode::kToSmi))) {
      TagAsSmi(instruction);
    }
  }

  Interval Infer(Instruction* value) {
    switch (value->opcode) {
      case Opcode::kPhi:
        return InferPhi(*value);
      case Opcode::kGuard:
        return Here(value->input(0));
      case Opcode::kBoundsCheck: {
        const Interval index = rules::NarrowToBounds(Here(value->input(0)), Here(value->input(1)));
        Learn(value->input(0), index);
        return index;
      }
      case Opcode::kToInt32:
      case Opcode::kTruncateToInt32:
        if (!CanBeMinusZero(*value->input(0), faults_)) Drop(value, Flag::kCheckMinusZero);
        return value->operand_type() == kSmiType ? IntervalOf(kSmiRange) : kAnyInt32;
      case Opcode::kLoadField:
        return rules::Meet(IntervalOf(value->range),
                           value->Has(Flag::kRaw) ? kAnyInt32 : IntervalOf(kSmiRange));
      case Opcode::kLoadElement:
        if (value->Has(Flag::kCheckOverflow)) return {0, INT32_MAX};
        return ElementInterval(value->element_type());
      case Opcode::kCharCodeAt:
        return {0, UINT16_MAX};
      default:
        return rules::IsArithmetic(value->opcode) ? InferArithmetic(value)
                                                  : IntervalOf(value->range);
    }
  }

  Interval InferPhi(const Instruction& phi) const {
    const Known& known = values_[phi.id];
    if (!phi.block->IsLoopHeader()) return known.incoming;
    return rules::Meet(rules::Join(known.incoming, known.back_edge),
                       rules::InductionRange(known.incoming, known.step));
  }

  Interval InferArithmetic(Instruction* operation) {
    const auto [result, may_fail] = rules::Transfer(
        operation->opcode, operation->Has(Flag::kCheckOverflow), Here(operation->input(0)),
        Here(operation->input(operation->input_count() - 1)), faults_);
    for (const Flag check : {Flag::kCheckOverflow, Flag::kCheckMinusZero, Flag::kCheckDivisor}) {
      if (!may_fail.Under({check})) Drop(operation, check);
    }
    return result;
  }

  void Drop(Instruction* value, Flag check) {
    if (!last_ || !value->Has(check) ||
        !context_.Try(*value,
                      {check == Flag::kCheckMinusZero ? "never-minus-zero" : "never-fails"})) {
      return;
    }
    value->flags.Remove(check);
    if (!value->CanDeoptimize()) value->SetState(nullptr);
  }

  void Record(Instruction* value, Interval interval) {
    const Range range = {static_cast<int32_t>(interval.low), static_cast<int32_t>(interval.high)};
    if (!value->range.Within(range) && context_.Try(*value, {"narrowed"})) value->range = range;
  }

  void TagAsSmi(Instruction* box) {
    Instruction* value = box->input(0);
    const bool done = box->Is(Opcode::kToTagged) && box->type == kSmiType;
    if (done || value->representation != Representation::kInt32 ||
        !rules::AlwaysSmi(Here(value), value->Has(Flag::kUint32)) ||
        !context_.Try(*box, {"always-smi"})) {
      return;
    }
    box->opcode = Opcode::kToTagged;
    box->type = kSmiType;
    box->SetState(nullptr);
  }

  PassContext& context_;
  const Faults& faults_;
  std::vector<Block*> order_;
  std::vector<Known> values_;  // By instruction.
  const Block* block_ = nullptr;
  bool last_ = false;  // Only the last sweep changes the graph.
};

}  // namespace

void AnalyzeRanges(Graph& graph, PassContext& context) {
  RangeAnalysis analysis(graph, context);
  if (!graph.loops().empty()) analysis.Sweep(false);
  analysis.Sweep(true);
}

}  // namespace crankcase::jit::hir
