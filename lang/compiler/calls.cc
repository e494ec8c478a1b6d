#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "lang/base/natives.h"
#include "lang/bytecode/bytecode.h"
#include "lang/compiler/callee_text.h"
#include "lang/compiler/constant_pool.h"
#include "lang/compiler/emitter.h"
#include "lang/compiler/function_compiler.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

namespace {

bool HasSpread(std::span<Node* const> arguments) {
  return std::ranges::any_of(arguments,
                             [](const Node* node) { return node->kind == NodeKind::kSpread; });
}

// Whether calling `callee` passes an object as `this`.
bool IsMethod(const Node* callee) {
  if (callee->kind == NodeKind::kOptionalChain) callee = callee->expression();
  return IsPropertyReference(callee->kind);
}

}  // namespace

// Evaluates into new consecutive temporaries, and returns the first.
int32_t FunctionCompiler::EvaluateWindow(std::span<Node* const> nodes) {
  const int32_t first = code_.top();
  for (const Node* node : nodes) EvaluateInto(node, code_.NewTemporaries());
  return first;
}

int32_t FunctionCompiler::CallRuntime(RuntimeFunction function,
                                      std::initializer_list<int32_t> operands, int32_t hint) {
  const int32_t first = code_.top();
  for (const int32_t operand : operands) code_.Move(code_.NewTemporaries(), operand);
  return code_.CallRuntime(AllocateResult(first, hint), function, first,
                           static_cast<int32_t>(operands.size()));
}

void FunctionCompiler::CallRuntimeForEffect(RuntimeFunction function,
                                            std::initializer_list<int32_t> operands) {
  code_.Release(CallRuntime(function, operands));
}

void FunctionCompiler::ThrowError(RuntimeFunction create_error, std::u16string_view message) {
  const int32_t error = CallRuntime(create_error, {constants_.String(message)});
  code_.EmitEffect(Opcode::kThrow, error);
  code_.Release(error);
}

int32_t FunctionCompiler::EmitCall(int32_t callee, int32_t receiver,
                                   std::initializer_list<int32_t> arguments, int32_t hint) {
  const int32_t first = code_.Move(code_.NewTemporaries(), receiver);
  for (const int32_t argument : arguments) code_.Move(code_.NewTemporaries(), argument);
  return code_.Emit(Opcode::kCall, AllocateResult(first, hint), callee, first,
                    1 + static_cast<int32_t>(arguments.size()));
}

// The last instruction is the call.
void FunctionCompiler::RecordCalleeText(const Node* callee, std::string_view suffix) {
  std::string text = FormatCallee(callee);
  if (text.empty()) return;
  text += suffix;
  function_.callee_texts.emplace_back(code_.offset() - 1, std::move(text));
}

// Loads the property reference `node` into `callee` and its object into `receiver`.
void FunctionCompiler::EvaluateMethod(const Node* node, int32_t callee, int32_t receiver) {
  if (node->kind == NodeKind::kOptionalChain) {
    EmitOptionalChain({callee, receiver}, kUndefinedOperand,
                      [&] { EvaluateMethod(node->expression(), callee, receiver); });
    return;
  }
  const int32_t top = code_.top();
  const Location location = EvaluateLocation(node, false, receiver);
  Load(location, callee);
  if (node->kind == NodeKind::kSuperMember) code_.Move(receiver, location.receiver);
  code_.Release(top);
}

// `node` is a kCall or a kTaggedTemplate.
int32_t FunctionCompiler::EvaluateCall(const Node* node, int32_t hint) {
  const int32_t top = code_.top();
  const bool is_tagged = node->kind == NodeKind::kTaggedTemplate;
  const bool is_method = IsMethod(node->callee());
  const std::span<Node* const> arguments = is_tagged ? node->quasi()->spans() : node->arguments();
  const int32_t callee =
      is_method ? code_.NewTemporaries()
                : ToRegister(EvaluateHeld(node->callee(),
                                          std::ranges::any_of(arguments, ScopeTree::MayAssign)));
  const int32_t receiver = code_.NewTemporaries();
  if (is_method) EvaluateMethod(node->callee(), callee, receiver);
  if (node->optional) JumpIfNullish(true, callee, *optional_chain_exit_);

  if (HasSpread(arguments)) {
    const int32_t array = EvaluateArray(node, arguments, kNoRegister);
    code_.set_position(node->position);
    return CallRuntime(RuntimeFunction::kCallWithArray,
                       {callee, is_method ? receiver : kUndefinedOperand, array}, hint);
  }
  if (is_tagged) {
    LoadVariable(tree_.GetReference(node).variable);
    for (const Node* span : arguments) EvaluateInto(span->expression(), code_.NewTemporaries());
  } else {
    EvaluateWindow(arguments);
  }
  if (!is_method) code_.Move(receiver, kUndefinedOperand);
  code_.set_position(node->position);
  const int32_t count = code_.top() - receiver;
  const int32_t result =
      code_.Emit(Opcode::kCall, AllocateResult(top, hint), callee, receiver, count);
  RecordCalleeText(node->callee());
  return result;
}

int32_t FunctionCompiler::EvaluateNew(const Node* node, int32_t hint) {
  const int32_t top = code_.top();
  const std::span<Node* const> arguments = node->arguments();
  const int32_t callee = ToRegister(
      EvaluateHeld(node->callee(), std::ranges::any_of(arguments, ScopeTree::MayAssign)));
  if (HasSpread(arguments)) {
    const int32_t array = EvaluateArray(node, arguments, kNoRegister);
    code_.set_position(node->position);
    return CallRuntime(RuntimeFunction::kConstructWithArray, {callee, callee, array}, hint);
  }
  const int32_t receiver = code_.NewTemporaries();
  EvaluateWindow(arguments);
  code_.set_position(node->position);
  const int32_t returned = code_.Emit(Opcode::kConstruct, code_.NewTemporaries(), callee, receiver,
                                      1 + static_cast<int32_t>(arguments.size()));
  RecordCalleeText(node->callee());
  return code_.Emit(Opcode::kPickConstructed, AllocateResult(top, hint), returned, receiver);
}

int32_t FunctionCompiler::EvaluateSuperCall(const Node* node, int32_t hint) {
  const std::span<Node* const> arguments = node->arguments();
  code_.set_position(node->position);
  const int32_t result = AllocateScratch(hint);
  const int32_t top = code_.top();
  // Each of these loads gives a temporary.
  const int32_t parent = LoadReference(tree_.GetReference(node, SuperCallPart::kCallee), callee_);
  code_.Emit(Opcode::kGetPrototype, parent, parent);
  const int32_t new_target =
      LoadReference(tree_.GetReference(node, SuperCallPart::kNewTarget), new_target_);
  if (HasSpread(arguments)) {
    const int32_t array = EvaluateArray(node, arguments, kNoRegister);
    code_.set_position(node->position);
    CallRuntime(RuntimeFunction::kConstructWithArray, {parent, new_target, array}, result);
  } else {
    EvaluateWindow(arguments);
    code_.set_position(node->position);
    code_.Emit(Opcode::kConstructSuper, result, parent, new_target,
               1 + static_cast<int32_t>(arguments.size()));
    function_.callee_texts.emplace_back(code_.offset() - 1, "super");
  }
  code_.Release(top);

  const Variable* this_variable = tree_.GetReference(node, SuperCallPart::kThis).variable;
  if (this_variable->needs_marker) {
    Label is_first_call;
    const int32_t previous = LoadVariable(this_variable);
    code_.JumpIf(false, code_.Emit(Opcode::kIsInitialized, code_.NewTemporaries(), previous),
                 Tested::kBoolean, is_first_call);
    ThrowError(RuntimeFunction::kCreateReferenceError,
               u"Super constructor may only be called once");
    code_.Bind(is_first_call);
  }
  StoreVariable(this_variable, result);
  InitializeInstance(result);
  code_.Release(top);
  return result;
}

void FunctionCompiler::EvaluateNative(const Node* node) {
  const int32_t top = code_.top();
  const std::span<Node* const> arguments = node->arguments();
  int32_t argument = kUndefinedOperand;
  if (HasSpread(arguments)) {
    EvaluateArray(node, arguments, kNoRegister);
  } else if (!arguments.empty()) {
    argument = EvaluateHeld(arguments.front(), ScopeTree::MayAssign(node));
    for (const Node* ignored : arguments.subspan(1)) EvaluateForEffect(ignored);
  }
  code_.set_position(node->position);
  if (node->native != Native::kUnknown) {
    code_.EmitEffect(Opcode::kCallNative, static_cast<int32_t>(node->native), argument);
  }
  code_.Release(top);
}

}  // namespace crankcase::lang
