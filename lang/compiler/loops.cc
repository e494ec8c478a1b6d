#include <cstddef>
#include <cstdint>

#include "lang/bytecode/bytecode.h"
#include "lang/compiler/emitter.h"
#include "lang/compiler/function_compiler.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

void FunctionCompiler::CompileLoop(const Node* node) {
  const bool is_for = node->kind == NodeKind::kFor;
  const Scope* scope = tree_.GetScope(node);
  const bool copies_bindings = is_for && node->init()->kind == NodeKind::kLet;
  EnterScope(scope);
  if (is_for && IsVariableDeclaration(node->init()->kind)) {
    CompileDeclaration(node->init());
  } else if (is_for) {
    EvaluateForEffect(node->init());
  }
  if (copies_bindings && scope->has_closure_in_init) CopyIterationContext(scope);

  // An expression may resize `controls_`, so the test's jumps use a label outside it.
  Label done;
  controls_.push_back({.node = node});
  code_.BeginLoop();
  const bool tests_last = node->kind == NodeKind::kDoWhile;
  if (!tests_last && !node->test()->empty()) EmitBranch(node->test(), false, done);
  CompileStatement(node->body());
  code_.Bind(controls_.back().next);
  if (copies_bindings) CopyIterationContext(scope);
  if (is_for) EvaluateForEffect(node->update());
  if (tests_last) EmitBranch(node->test(), false, done);
  code_.set_position(node->position);
  code_.EndLoop();
  EndControl();
  code_.Bind(done);
  LeaveScope(scope);
}

// Evaluates the object of a for-in or for-of loop into a new temporary.
int32_t FunctionCompiler::EvaluateIterated(const Node* node) {
  const Node* target = node->target();
  const Scope* scope = IsVariableDeclaration(target->kind) ? tree_.GetScope(target) : nullptr;
  const int32_t object = code_.NewTemporaries();
  EnterScope(scope);
  EvaluateInto(node->object(), object);
  LeaveScope(scope);
  code_.Release(object + 1);
  code_.set_position(node->position);
  return object;
}

// Stores `value`, the last temporary, in the target of a for-in or for-of loop, and runs the body.
void FunctionCompiler::CompileIterationBody(const Node* node, int32_t value) {
  const Scope* scope = tree_.GetScope(node);
  const Node* target = node->target();
  if (IsVariableDeclaration(target->kind)) target = target->declarators().front()->target();
  EnterScope(scope);
  const int32_t top = code_.top();
  Store(EvaluateLocation(target, false), value);
  // A context, if there is one, is in the temporary after `value`.
  code_.Release(top == value + 1 ? value : top);
  CompileStatement(node->body());
  LeaveScope(scope);
}

// Counts through an array of the keys, and skips those deleted meanwhile.
void FunctionCompiler::CompileForIn(const Node* node) {
  if (node->target()->kind == NodeKind::kVar) CompileDeclaration(node->target());
  const int32_t object = EvaluateIterated(node);
  const int32_t keys = CallRuntime(RuntimeFunction::kForInKeys, {object});
  const int32_t length =
      code_.Emit(Opcode::kLoadNamed, code_.NewTemporaries(), keys, constants_.Name("length"));
  const int32_t index = code_.Move(code_.NewTemporaries(), constants_.Number(0));

  controls_.push_back({.node = node});
  code_.BeginLoop();
  code_.JumpIfCompare(false, Opcode::kLess, index, length, controls_.back().end);
  const int32_t key = code_.Emit(Opcode::kLoadKeyed, code_.NewTemporaries(), keys, index);
  code_.JumpIf(false, CallRuntime(RuntimeFunction::kForInHas, {object, key}), Tested::kBoolean,
               controls_.back().next);
  code_.Release(key + 1);
  CompileIterationBody(node, key);
  code_.Bind(controls_.back().next);
  code_.set_position(node->position);
  code_.Emit(Opcode::kAdd, index, index, constants_.Number(1));
  code_.EndLoop();
  EndControl();
}

// The code that closes the iterator follows the loop, so only the body is in the protected range.
void FunctionCompiler::CompileForOf(const Node* node) {
  const IteratorRecord record = GetIterator(EvaluateIterated(node), node->object());
  const size_t loop = controls_.size();
  controls_.push_back({.node = node});
  BeginIteratorScope();
  code_.BeginLoop();
  const int32_t value = code_.NewTemporaries();
  StepIterator(record, value, controls_[loop].end);
  const int32_t start = code_.offset();
  CompileIterationBody(node, value);
  const int32_t end = code_.offset();
  code_.Bind(controls_[loop].next);
  code_.set_position(node->position);
  code_.EndLoop();
  EndIteratorScope(record, start, end);
  EndControl();
}

}  // namespace crankcase::lang
