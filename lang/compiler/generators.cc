#include <algorithm>
#include <cstdint>
#include <iterator>
#include <ranges>
#include <string>
#include <vector>

#include "lang/base/limits.h"
#include "lang/bytecode/bytecode.h"
#include "lang/compiler/constant_pool.h"
#include "lang/compiler/emitter.h"
#include "lang/compiler/function_compiler.h"
#include "lang/compiler/scopes.h"
#include "lang/compiler/suspend_points.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

namespace {

int32_t GetModeOperand(ConstantPool& constants, ResumeMode mode) {
  return constants.Number(static_cast<double>(mode));
}

}  // namespace

// The parameters have been bound.
void FunctionCompiler::CompileGeneratorFunction() {
  const FunctionScope* body = scope_.generator_body;
  code_.set_position(scope_.node->position);
  const int32_t top = code_.top();
  for (const auto& [parameter, snapshot] : scope_.scope->parameter_copies) {
    StoreVariable(snapshot, LoadVariable(parameter));
    code_.Release(top);
  }
  CreateContext(body->scope->parent);
  code_.EmitEffect(Opcode::kStoreContext, contexts_.back().holder, constants_.Number(kNotStarted),
                   kResumePointSlot);
  code_.EmitEffect(Opcode::kReturn,
                   CallRuntime(RuntimeFunction::kCreateGenerator, {callee_, CreateClosure(body)}));
}

void FunctionCompiler::CompileGeneratorBody() {
  CompileBody(scope_.scope, scope_.node->body()->statements());
  // The caller refuses a function above the limit.
  if (suspend_offsets_.empty() || function_.register_count > kMaxRegisters) return;
  const int32_t slot_count =
      LowerSuspendPoints(function_, code_, constants_, contexts_.front().holder, suspend_offsets_);
  // The state context is the last that the generator function creates.
  const auto parent_code = std::views::reverse(program_.functions[scope_.parent->id].code);
  Instruction& create = *std::ranges::find(parent_code, Opcode::kCreateContext, &Instruction::op);
  create.b = slot_count;
  std::vector<std::string>& names = program_.contexts[create.c];
  while (std::ssize(names) < slot_count) names.push_back(".saved" + std::to_string(names.size()));
}

void FunctionCompiler::EmitSuspend(int32_t iterator_result) {
  code_.Move(kSentValueRegister, iterator_result);
  suspend_offsets_.push_back(code_.offset());
  code_.EmitEffect(Opcode::kJump, 0, code_.offset() + 1);
}

int32_t FunctionCompiler::EvaluateYield(const Node* node, int32_t hint) {
  const int32_t top = code_.top();
  const int32_t value = Evaluate(node->value());
  code_.set_position(node->position);
  const int32_t result = code_.Emit(Opcode::kCreateObject, kSentValueRegister, 2);
  code_.EmitEffect(Opcode::kDefineField, result, constants_.Name("value"), value);
  code_.EmitEffect(Opcode::kDefineField, result, constants_.Name("done"), kFalseOperand);
  EmitSuspend(result);

  Label resumes;
  Label returns;
  code_.JumpIfCompare(true, Opcode::kStrictEqual, kResumeModeRegister,
                      GetModeOperand(constants_, ResumeMode::kNext), resumes);
  code_.JumpIfCompare(true, Opcode::kStrictEqual, kResumeModeRegister,
                      GetModeOperand(constants_, ResumeMode::kReturn), returns);
  code_.EmitEffect(Opcode::kThrow, kSentValueRegister);
  code_.Bind(returns);
  EmitExit({NodeKind::kReturn, 0}, kSentValueRegister);
  code_.Bind(resumes);
  return code_.Move(AllocateResult(top, hint), kSentValueRegister);
}

// Forwards each resumption to the inner iterator's `next`, `throw` or `return` method.
int32_t FunctionCompiler::EvaluateYieldAll(const Node* node, int32_t hint) {
  const int32_t top = code_.top();
  const int32_t iterable = ToRegister(Evaluate(node->value()));
  code_.set_position(node->position);
  const IteratorRecord record = GetIterator(iterable, node->value());
  const auto jump_unless_mode = [&](ResumeMode mode, Label& label) {
    code_.JumpIfCompare(false, Opcode::kStrictEqual, kResumeModeRegister,
                        GetModeOperand(constants_, mode), label);
  };
  code_.Move(kResumeModeRegister, GetModeOperand(constants_, ResumeMode::kNext));
  code_.Move(kSentValueRegister, kUndefinedOperand);
  const int32_t method = code_.NewTemporaries();
  Label not_throw;
  Label call;
  Label done;
  code_.BeginLoop();
  jump_unless_mode(ResumeMode::kThrow, not_throw);
  code_.Emit(Opcode::kLoadNamed, method, record.iterator, constants_.Name("throw"));
  JumpIfNullish(false, method, call);
  CloseIterator(record, true);
  ThrowError(RuntimeFunction::kCreateTypeError, u"The iterator does not provide a 'throw' method");

  code_.Bind(not_throw);
  code_.Move(method, record.next_method);
  jump_unless_mode(ResumeMode::kReturn, call);
  code_.Emit(Opcode::kLoadNamed, method, record.iterator, constants_.Name("return"));
  JumpIfNullish(false, method, call);
  EmitExit({NodeKind::kReturn, 0}, kSentValueRegister);

  code_.Bind(call);
  const int32_t result = CallIteratorMethod(method, record.iterator, {kSentValueRegister}, method);
  JumpIfDone(result, done);
  EmitSuspend(result);
  code_.EndLoop();

  code_.Bind(done);
  const int32_t value = code_.Emit(Opcode::kLoadNamed, result, result, constants_.Name("value"));
  Label resumes;
  jump_unless_mode(ResumeMode::kReturn, resumes);
  EmitExit({NodeKind::kReturn, 0}, value);
  code_.Bind(resumes);
  return code_.Move(AllocateResult(top, hint), value);
}

}  // namespace crankcase::lang
