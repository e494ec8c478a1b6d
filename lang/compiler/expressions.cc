#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "lang/bytecode/bytecode.h"
#include "lang/compiler/constant_pool.h"
#include "lang/compiler/emitter.h"
#include "lang/compiler/function_compiler.h"
#include "lang/compiler/operator_opcodes.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/operators.h"
#include "lang/text/numbers.h"

namespace crankcase::lang {

namespace {

Tested ClassifyTest(const Node* node) {
  const Operator op = node->op;
  const bool is_boolean = IsComparison(op) || op == Operator::kInstanceOf || op == Operator::kIn ||
                          op == Operator::kNot || op == Operator::kDelete;
  return is_boolean ? Tested::kBoolean : Tested::kAnyValue;
}

// The binary nodes of a chain, from the first to be evaluated to `node`.
std::vector<const Node*> ListChainLinks(const Node* node) {
  std::vector<const Node*> links = {node};
  while (ContinuesChain(links.back())) links.push_back(links.back()->left());
  std::ranges::reverse(links);
  return links;
}

// `op` is a unary operator that converts its operand to a number, or `typeof`.
Opcode GetUnaryOpcode(Operator op) {
  if (op == Operator::kNegate) return Opcode::kNegate;
  if (op == Operator::kBitNot) return Opcode::kBitNot;
  return op == Operator::kPlus ? Opcode::kToNumber : Opcode::kTypeOf;
}

}  // namespace

int32_t FunctionCompiler::Evaluate(const Node* node, int32_t hint) {
  const int32_t top = code_.top();
  switch (node->kind) {
    case NodeKind::kNumber:
    case NodeKind::kString:
    case NodeKind::kBigInt:
    case NodeKind::kTrue:
    case NodeKind::kFalse:
    case NodeKind::kNull:
      return EvaluateLiteral(node, hint);
    case NodeKind::kThis:
      code_.set_position(node->position);
      return LoadReference(tree_.GetReference(node), kThisRegister, hint);
    case NodeKind::kNewTarget:
      return LoadReference(tree_.GetReference(node), new_target_, hint);
    case NodeKind::kIdentifier:
      return LoadIdentifier(node, hint);
    case NodeKind::kTemplate:
      return EvaluateTemplate(node);
    case NodeKind::kArray:
      return EvaluateArray(node, node->elements(), hint);
    case NodeKind::kObject:
      return EvaluateObject(node, hint);
    case NodeKind::kFunction:
    case NodeKind::kArrow:
      return CreateClosure(tree_.GetFunction(node), hint);
    case NodeKind::kClass:
      return EvaluateClass(node, hint);
    case NodeKind::kMember:
    case NodeKind::kPrivateMember:
    case NodeKind::kIndex:
    case NodeKind::kSuperMember: {
      const int32_t value = Load(EvaluateLocation(node, false), hint == kNoRegister ? top : hint);
      AllocateResult(top, hint);
      return value;
    }
    case NodeKind::kCall:
    case NodeKind::kTaggedTemplate:
      return EvaluateCall(node, hint);
    case NodeKind::kNew:
      return EvaluateNew(node, hint);
    case NodeKind::kSuperCall:
      return EvaluateSuperCall(node, hint);
    case NodeKind::kNative:
      EvaluateNative(node);
      return kUndefinedOperand;
    case NodeKind::kOptionalChain: {
      const int32_t result = AllocateScratch(hint);
      EmitOptionalChain({result}, kUndefinedOperand,
                        [&] { EvaluateInto(node->expression(), result); });
      return result;
    }
    case NodeKind::kPrivateIn: {
      const int32_t object = Evaluate(node->object());
      const int32_t name = LoadVariable(tree_.GetReference(node).variable);
      code_.set_position(node->position);
      return CallRuntime(RuntimeFunction::kHasPrivate, {object, name}, hint);
    }
    case NodeKind::kYield:
      return EvaluateYield(node, hint);
    case NodeKind::kYieldAll:
      return EvaluateYieldAll(node, hint);
    case NodeKind::kUnary:
      return EvaluateUnary(node, hint);
    case NodeKind::kPrefix:
    case NodeKind::kPostfix:
      return EvaluateUpdate(node, node->kind == NodeKind::kPostfix);
    case NodeKind::kBinary:
      return IsLogical(node->op) ? EvaluateLogical(node, hint) : EvaluateBinary(node, hint);
    case NodeKind::kConditional:
      return EvaluateConditional(node, hint);
    case NodeKind::kAssign:
      return EvaluateAssignment(node);
    case NodeKind::kSequence:
      for (const Node* part : node->elements().first(node->elements().size() - 1)) {
        EvaluateForEffect(part);
      }
      return Evaluate(node->elements().back(), hint);
    default:
      return kUndefinedOperand;  // kEmpty.
  }
}

int32_t FunctionCompiler::EvaluateInto(const Node* node, int32_t dst) {
  const int32_t top = code_.top();
  code_.Move(dst, Evaluate(node, dst));
  code_.Release(top);
  return dst;
}

void FunctionCompiler::EvaluateForEffect(const Node* node) {
  const int32_t top = code_.top();
  if (node->kind == NodeKind::kPostfix) {
    EvaluateUpdate(node, false);
  } else {
    Evaluate(node);
  }
  code_.Release(top);
}

// Jumps to `target` if the value converts to `sense`.
void FunctionCompiler::EmitBranch(const Node* node, bool sense, Label& target) {
  if (node->kind == NodeKind::kTrue || node->kind == NodeKind::kFalse) {
    if ((node->kind == NodeKind::kTrue) == sense) code_.Jump(target);
  } else if (node->op == Operator::kNot) {
    EmitBranch(node->operand(), !sense, target);
  } else if (node->kind == NodeKind::kBinary &&
             (node->op == Operator::kAnd || node->op == Operator::kOr)) {
    const bool deciding_value = node->op == Operator::kOr;
    Label decided;
    Label& short_circuit = deciding_value == sense ? target : decided;
    const std::vector<const Node*> links = ListChainLinks(node);
    EmitBranch(links.front()->left(), deciding_value, short_circuit);
    for (const Node* link : std::span(links).first(links.size() - 1)) {
      EmitBranch(link->right(), deciding_value, short_circuit);
    }
    EmitBranch(node->right(), sense, target);
    code_.Bind(decided);
  } else {
    const int32_t top = code_.top();
    code_.set_position(node->position);
    code_.JumpIf(sense, ToRegister(Evaluate(node)), ClassifyTest(node), target);
    code_.Release(top);
  }
}

int32_t FunctionCompiler::Hold(int32_t operand, bool later_assigns) {
  const bool is_variable = operand > kThisRegister && !code_.IsTemporary(operand);
  return is_variable && later_assigns ? code_.Move(code_.NewTemporaries(), operand) : operand;
}

int32_t FunctionCompiler::ToRegister(int32_t operand) {
  return IsConstant(operand) ? code_.Move(code_.NewTemporaries(), operand) : operand;
}

int32_t FunctionCompiler::AllocateResult(int32_t top, int32_t hint) {
  code_.Release(top);
  return hint == kNoRegister ? code_.NewTemporaries() : hint;
}

int32_t FunctionCompiler::AllocateScratch(int32_t hint) {
  return code_.IsTemporary(hint) ? hint : code_.NewTemporaries();
}

void FunctionCompiler::JumpIfShortCircuits(Operator op, int32_t left, Tested tested, Label& label) {
  if (op == Operator::kCoalesce) {
    JumpIfNullish(false, left, label);
  } else {
    code_.JumpIf(op == Operator::kOr, left, tested, label);
  }
}

int32_t FunctionCompiler::EvaluateUnary(const Node* node, int32_t hint) {
  const Node* operand = node->operand();
  if (node->op == Operator::kDelete) return EvaluateDelete(operand, hint);
  if (node->op == Operator::kVoid) {
    EvaluateForEffect(operand);
    return kUndefinedOperand;
  }
  const int32_t top = code_.top();
  int32_t value = operand->kind == NodeKind::kIdentifier
                      ? LoadIdentifier(operand, kNoRegister, node->op == Operator::kTypeOf)
                      : Evaluate(operand);
  code_.set_position(node->position);
  if (IsConstant(value) && program_.constant(value).kind == Constant::Kind::kNumber) {
    // There are no negative literals. NaN keeps its one bit pattern.
    const double number = program_.constant(value).number;
    if (node->op == Operator::kNegate)
      return std::isnan(number) ? value : constants_.Number(-number);
    if (node->op == Operator::kBitNot) return constants_.Number(~ToInt32(number));
  }
  value = ToRegister(value);
  const int32_t result = AllocateResult(top, hint);
  return node->op == Operator::kNot ? code_.Not(result, value, ClassifyTest(operand))
                                    : code_.Emit(GetUnaryOpcode(node->op), result, value);
}

// `node` is the operand.
int32_t FunctionCompiler::EvaluateDelete(const Node* node, int32_t hint) {
  if (node->kind == NodeKind::kIdentifier) {
    if (tree_.GetReference(node).variable != nullptr || global_lexicals_.contains(node->name)) {
      return kFalseOperand;
    }
    return CallRuntime(RuntimeFunction::kDeleteGlobal,
                       {ConstantOperand(constants_.Name(node->name))}, hint);
  }
  if (node->kind == NodeKind::kOptionalChain) {
    const int32_t result = AllocateScratch(hint);
    EmitOptionalChain({result}, kTrueOperand,
                      [&] { code_.Move(result, EvaluateDelete(node->expression(), result)); });
    return result;
  }
  if (!IsPropertyReference(node->kind)) {
    EvaluateForEffect(node);
    return kTrueOperand;
  }
  const Location location = EvaluateLocation(node, false);
  code_.set_position(node->position);
  if (node->kind == NodeKind::kSuperMember) {
    ThrowError(RuntimeFunction::kCreateReferenceError, u"Unsupported reference to 'super'");
    return kFalseOperand;
  }
  return CallRuntime(RuntimeFunction::kDeleteProperty, {location.object, GetKeyOperand(location)},
                     hint);
}

int32_t FunctionCompiler::EvaluateBinary(const Node* node, int32_t hint) {
  const int32_t top = code_.top();
  if (!ContinuesChain(node)) {
    return ApplyOperator(node, Evaluate(node->left()), node->right(), top, hint);
  }
  const std::vector<const Node*> links = ListChainLinks(node);
  int32_t value = Evaluate(links.front()->left());
  for (const Node* link : links) {
    value = ApplyOperator(link, value, link->right(), top, link == node ? hint : kNoRegister);
  }
  return value;
}

// Evaluates `right`, applies the operator of `node`, and releases the temporaries from `top` on.
int32_t FunctionCompiler::ApplyOperator(const Node* node, int32_t left, const Node* right,
                                        int32_t top, int32_t hint) {
  left = Hold(left, ScopeTree::MayAssign(right));
  const int32_t right_value = Evaluate(right);
  code_.set_position(node->position);
  if (node->op != Operator::kInstanceOf && node->op != Operator::kIn) {
    return code_.Emit(GetOpcode(node->op), AllocateResult(top, hint), left, right_value);
  }
  const int32_t result =
      CallRuntime(node->op == Operator::kIn ? RuntimeFunction::kIn : RuntimeFunction::kInstanceOf,
                  {left, right_value}, hint == kNoRegister ? top : hint);
  AllocateResult(top, hint);
  return result;
}

int32_t FunctionCompiler::EvaluateLogical(const Node* node, int32_t hint) {
  const int32_t result = AllocateScratch(hint);
  const std::vector<const Node*> links = ListChainLinks(node);
  const Node* last = links.front()->left();
  Label done;
  EvaluateInto(last, result);
  for (const Node* link : links) {
    code_.set_position(link->position);
    JumpIfShortCircuits(link->op, result, ClassifyTest(last), done);
    last = link->right();
    EvaluateInto(last, result);
  }
  code_.Bind(done);
  return result;
}

int32_t FunctionCompiler::EvaluateConditional(const Node* node, int32_t hint) {
  Label otherwise;
  Label done;
  EmitBranch(node->test(), false, otherwise);
  const int32_t result = AllocateResult(code_.top(), hint);
  EvaluateInto(node->consequent(), result);
  code_.Jump(done);
  code_.Bind(otherwise);
  EvaluateInto(node->alternate(), result);
  code_.Bind(done);
  return result;
}

}  // namespace crankcase::lang
