#include "jit/hir/passes/simplify.h"

#include <bit>
#include <cmath>
#include <limits>
#include <optional>

#include "jit/hir/rules/arithmetic.h"
#include "jit/hir/rules/identities.h"

namespace crankcase::jit::hir {
namespace {

bool IsInt32(const Instruction& value) { return value.representation == Representation::kInt32; }

std::optional<double> NumberIn(const Instruction& value) {
  if (!value.Is(Opcode::kConstant)) return std::nullopt;
  if (IsInt32(value)) return value.int32_value();
  if (value.representation == Representation::kDouble) return value.double_value();
  if (value.type == kSmiType) return value.int32_value() >> 1;
  return std::nullopt;
}

Instruction* DoubleConstant(Graph& graph, double value) {
  return graph.DoubleConstant(std::isnan(value) ? std::numeric_limits<double>::quiet_NaN() : value);
}

// Null unless an int32 holds the number.
Instruction* Int32Constant(Graph& graph, double value) {
  Instruction* constant = graph.NumberConstant(value);
  return IsInt32(*constant) ? constant : nullptr;
}

Simplified SimplifyInt32(Graph& graph, const Instruction& operation, const Faults& faults) {
  Instruction* left = operation.input(0);
  Instruction* right = operation.input(operation.input_count() - 1);
  if (!right->IsInt32Constant()) return {};
  if (left->IsInt32Constant()) {
    const auto [value, fails] =
        rules::Compute<int64_t>(operation.opcode, left->int32_value(), right->int32_value());
    const bool fits =
        !fails.Under(operation.flags) && (value >= 0 || !operation.Has(Flag::kUint32));
    return {fits ? graph.Int32Constant(static_cast<int32_t>(value)) : nullptr};
  }
  for (const rules::Int32Identity& identity : rules::kInt32Identities) {
    if (identity.opcode == operation.opcode && identity.constant == right->int32_value() &&
        rules::Applies(identity, left->Has(Flag::kUint32), faults)) {
      return {identity.gives == rules::Gives::kOperand ? left : right};
    }
  }
  // Two masks are one. ~~x becomes x ^ 0, and goes on from there.
  const bool is_mask = operation.Is(Opcode::kBitAnd) || operation.Is(Opcode::kBitOr) ||
                       operation.Is(Opcode::kBitXor);
  if (is_mask && left->Is(operation.opcode) && left->input(1)->IsInt32Constant()) {
    const auto mask = rules::Exact<int64_t>(operation.opcode, left->input(1)->int32_value(),
                                            right->int32_value());
    return {left->input(0), operation.opcode, graph.Int32Constant(static_cast<int32_t>(mask))};
  }
  return {};
}

std::optional<double> FoldDouble(const Instruction& operation, double left, double right) {
  switch (operation.opcode) {
    case Opcode::kAdd:
      return left + right;
    case Opcode::kSub:
      return left - right;
    case Opcode::kMul:
      return left * right;
    case Opcode::kDiv:
      return left / right;
    default:
      return std::nullopt;
  }
}

Simplified SimplifyDouble(Graph& graph, const Instruction& operation, const Faults& faults) {
  const std::optional<double> right = NumberIn(*operation.input(operation.input_count() - 1));
  if (!right) return {};
  if (const std::optional<double> left = NumberIn(*operation.input(0))) {
    const std::optional<double> folded = FoldDouble(operation, *left, *right);
    return {folded ? DoubleConstant(graph, *folded) : nullptr};
  }
  for (const rules::DoubleIdentity& identity : rules::kDoubleIdentities) {
    if (identity.opcode == operation.opcode &&
        std::bit_cast<uint64_t>(rules::NeutralElement(identity, faults)) ==
            std::bit_cast<uint64_t>(*right)) {
      return {operation.input(0)};
    }
  }
  return {};
}

Instruction* ConvertConstant(Graph& graph, Opcode conversion, double value) {
  if (conversion == Opcode::kToDouble) return DoubleConstant(graph, value);
  if (conversion == Opcode::kTruncateToInt32) {
    const double low = std::isfinite(value) ? std::fmod(value, rules::kTwoTo32) : 0;
    return graph.Int32Constant(static_cast<int32_t>(static_cast<int64_t>(low)));
  }
  Instruction* integer = Int32Constant(graph, value);
  if (integer == nullptr || conversion == Opcode::kToInt32) return integer;
  const int32_t number = integer->int32_value();
  return kSmiRange.Contains(number) ? graph.SmiConstant(number) : nullptr;
}

// The operand of a conversion that changes how a number is held and never the number; else null.
Instruction* SourceOf(const Instruction& value) {
  switch (value.opcode) {
    case Opcode::kToTagged:
    case Opcode::kToSmi:
      return value.input(0);
    case Opcode::kToDouble:
      return value.operand_type().Within(kNumberType) ? value.input(0) : nullptr;
    case Opcode::kToInt32:
    case Opcode::kTruncateToInt32:
      return value.operand_type() == kSmiType ? value.input(0) : nullptr;
    default:
      return nullptr;
  }
}

// The signed int32 that a double holds, or null.
Instruction* SignedInt32In(Graph& graph, const Instruction& value) {
  if (const std::optional<double> number = NumberIn(value)) return Int32Constant(graph, *number);
  Instruction* source = SourceOf(value);
  return source != nullptr && IsInt32(*source) && !source->Has(Flag::kUint32) ? source : nullptr;
}

Simplified SimplifyComparison(Graph& graph, const Instruction& test) {
  const std::optional<double> left = NumberIn(*test.input(0));
  const std::optional<double> right = NumberIn(*test.input(1));
  if (left && right) {
    const auto read = [&](double value) {
      return test.Has(Flag::kUint32) && value < 0 ? value + rules::kTwoTo32 : value;
    };
    return {graph.BooleanConstant(rules::Holds(test.condition(), read(*left), read(*right)))};
  }
  if (test.Is(Opcode::kCompareInt32)) return {};
  Instruction* first = SignedInt32In(graph, *test.input(0));
  Instruction* second = first != nullptr ? SignedInt32In(graph, *test.input(1)) : nullptr;
  return second != nullptr ? Simplified{first, Opcode::kCompareInt32, second} : Simplified{};
}

Simplified SimplifyToBoolean(Graph& graph, Instruction* value) {
  if (const std::optional<double> number = NumberIn(*value)) {
    return {graph.BooleanConstant(*number != 0 && !std::isnan(*number))};
  }
  if (value->type == kBooleanType) return {value};
  if (value->type.Within(kNullishType)) return {graph.BooleanConstant(false)};
  if (value->type.Within(kReceiverType)) return {graph.BooleanConstant(true)};
  return {};
}

Simplified SimplifyIdentical(Graph& graph, Instruction* left, Instruction* right) {
  if (left->actual() == right->actual()) return {graph.BooleanConstant(true)};
  const bool differ = (left->Is(Opcode::kConstant) && right->Is(Opcode::kConstant)) ||
                      !left->type.Intersects(right->type);
  return {differ ? graph.BooleanConstant(false) : nullptr};
}

}  // namespace

Simplified SimplifyArithmetic(Graph& graph, const Instruction& operation, const Faults& faults) {
  if (IsInt32(*operation.input(0))) return SimplifyInt32(graph, operation, faults);
  return SimplifyDouble(graph, operation, faults);
}

Simplified SimplifyConversion(Graph& graph, const Instruction& conversion) {
  Instruction* operand = conversion.input(0);
  if (const std::optional<double> number = NumberIn(*operand)) {
    return {ConvertConstant(graph, conversion.opcode, *number)};
  }
  Instruction* source = SourceOf(*operand);
  // Uses may rely on the type, and a ToSmi that is gone round would no longer check it.
  if (source == nullptr || !source->type.Within(conversion.type)) return {};
  if (source->Has(Flag::kUint32) && conversion.Is(Opcode::kTruncateToInt32)) {
    return {source, Opcode::kBitOr, graph.Int32Constant(0)};
  }
  if (source->representation == conversion.representation && !source->Has(Flag::kUint32)) {
    return {source};
  }
  // A tagged source would have to be taken apart again.
  if (source->representation == Representation::kTagged || conversion.Is(Opcode::kToSmi)) return {};
  return {source, conversion.opcode};
}

Simplified SimplifyTest(Graph& graph, const Instruction& test) {
  Instruction* value = test.input(0);
  switch (test.opcode) {
    case Opcode::kCompareInt32:
    case Opcode::kCompareDouble:
      return SimplifyComparison(graph, test);
    case Opcode::kIdentical:
      return SimplifyIdentical(graph, value, test.input(1));
    case Opcode::kToBoolean:
      return SimplifyToBoolean(graph, value);
    case Opcode::kNot:
      if (value->Is(Opcode::kNot)) return {value->input(0)};
      if (!value->Is(Opcode::kConstant)) return {};
      return {graph.BooleanConstant(value->word() != graph.oddballs().true_value)};
    case Opcode::kHasType:
      if (value->type.Within(test.tested_type())) return {graph.BooleanConstant(true)};
      return {value->type.Intersects(test.tested_type()) ? nullptr : graph.BooleanConstant(false)};
    default:
      return {value->type.Within(test.tested_type()) ? value : nullptr};
  }
}

}  // namespace crankcase::jit::hir
