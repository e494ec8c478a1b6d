#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "lang/bytecode/bytecode.h"
#include "lang/compiler/constant_pool.h"
#include "lang/compiler/function_compiler.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

void FunctionCompiler::CreateContext(const Scope* scope) {
  if (scope->context_size == 0) return;
  const auto id = static_cast<int32_t>(program_.contexts.size());
  std::vector<std::string>& names = program_.contexts.emplace_back();
  for (const Variable* variable : scope->variables) {
    if (variable->in_context) names.emplace_back(variable->name);
  }
  contexts_.push_back({.depth = scope->context_depth,
                       .holder = code_.Emit(Opcode::kCreateContext, code_.NewTemporaries(),
                                            contexts_.back().holder, scope->context_size, id)});
}

void FunctionCompiler::MarkDeadZones(const Scope* scope) {
  for (const Variable* variable : scope->variables) {
    if (variable->needs_marker) StoreVariable(variable, kUninitializedOperand);
  }
}

void FunctionCompiler::DeclareFunctions(const Scope* scope) {
  const int32_t top = code_.top();
  for (const FunctionScope* declared : scope->declarations) {
    StoreVariable(declared->binding, CreateClosure(declared, GetRegister(declared->binding)));
    code_.Release(top);
  }
}

void FunctionCompiler::EnterScope(const Scope* scope) {
  if (scope == nullptr) return;
  CreateContext(scope);
  MarkDeadZones(scope);
  const int32_t top = code_.top();
  for (const auto& [parameter, variable] : scope->parameter_copies) {
    StoreVariable(variable, LoadVariable(parameter, GetRegister(variable)));
    code_.Release(top);
  }
  DeclareFunctions(scope);
}

void FunctionCompiler::LeaveScope(const Scope* scope) {
  if (scope != nullptr && scope->context_size > 0) contexts_.pop_back();
}

// Gives the next iteration of a `for (let ...)` its own bindings. `scope` is the innermost one.
void FunctionCompiler::CopyIterationContext(const Scope* scope) {
  if (scope->context_size == 0) return;
  const int32_t top = code_.top();
  const Context current = contexts_.back();
  contexts_.pop_back();
  CreateContext(scope);
  const int32_t copy = std::exchange(contexts_.back(), current).holder;
  const int32_t value = code_.NewTemporaries();
  for (int32_t slot = 0; slot < scope->context_size; ++slot) {
    code_.Emit(Opcode::kLoadContext, value, current.holder, 0, slot);
    code_.EmitEffect(Opcode::kStoreContext, copy, value, slot);
  }
  code_.Move(current.holder, copy);
  code_.Release(top);
}

// The variable's own context, or the outer one if it belongs to an outer function.
FunctionCompiler::Context FunctionCompiler::FindContext(const Variable* variable) const {
  if (variable->is_in_script_context()) return {.depth = 0, .holder = kScriptContextOperand};
  return contexts_[std::max(0, variable->scope->context_depth - contexts_.front().depth)];
}

int32_t FunctionCompiler::CreateClosure(const FunctionScope* function, int32_t hint) {
  code_.set_position(function->node->position);
  const bool is_generator = function->generator_body != nullptr;
  const int32_t closure = code_.Emit(
      Opcode::kCreateClosure,
      is_generator ? AllocateScratch(hint) : AllocateResult(code_.top(), hint),
      function->uses_outer_context() ? contexts_.back().holder : kUndefinedOperand, function->id);
  if (is_generator) CallRuntimeForEffect(RuntimeFunction::kInitializeGeneratorFunction, {closure});
  return closure;
}

int32_t FunctionCompiler::GetRegister(const Variable* variable) {
  return variable == nullptr || variable->in_context ? kNoRegister : variable->index;
}

// The result may be the dead-zone marker.
int32_t FunctionCompiler::LoadVariable(const Variable* variable, int32_t hint) {
  if (!variable->in_context) return variable->index;
  const Context context = FindContext(variable);
  return code_.Emit(variable->is_immutable() ? Opcode::kLoadImmutable : Opcode::kLoadContext,
                    AllocateResult(code_.top(), hint), context.holder,
                    context.depth - variable->scope->context_depth, variable->index);
}

int32_t FunctionCompiler::LoadChecked(const Variable* variable, int32_t hint) {
  // The marker must not reach another variable.
  const int32_t value = LoadVariable(variable, code_.IsTemporary(hint) ? hint : kNoRegister);
  code_.EmitEffect(Opcode::kCheckInitialized, value, constants_.Name(variable->name));
  return value;
}

int32_t FunctionCompiler::LoadReference(const Reference& reference, int32_t frame_operand,
                                        int32_t hint) {
  if (reference.variable != nullptr) {
    return reference.needs_check ? LoadChecked(reference.variable, hint)
                                 : LoadVariable(reference.variable, hint);
  }
  // The caller may overwrite a temporary that it is given.
  return code_.IsTemporary(frame_operand)
             ? code_.Move(AllocateResult(code_.top(), hint), frame_operand)
             : frame_operand;
}

int32_t FunctionCompiler::LoadIdentifier(const Node* node, int32_t hint, bool is_under_typeof) {
  using Limits = std::numeric_limits<double>;
  code_.set_position(node->position);
  if (const Reference& reference = tree_.GetReference(node); reference.variable != nullptr) {
    return LoadReference(reference, kUndefinedOperand, hint);
  }
  // These three globals can be neither changed nor deleted.
  if (node->name == "undefined") return kUndefinedOperand;
  if (node->name == "NaN") return constants_.Number(Limits::quiet_NaN());
  if (node->name == "Infinity") return constants_.Number(Limits::infinity());
  const int32_t name = constants_.Name(node->name);
  if (global_lexicals_.contains(node->name)) {
    return CallRuntime(RuntimeFunction::kLoadGlobalLexical,
                       {ConstantOperand(name), is_under_typeof ? kTrueOperand : kFalseOperand},
                       hint);
  }
  return code_.Emit(Opcode::kLoadGlobal, AllocateResult(code_.top(), hint), name,
                    is_under_typeof ? 1 : 0);
}

void FunctionCompiler::StoreVariable(const Variable* variable, int32_t value) {
  if (variable == nullptr) return;
  if (!variable->in_context) {
    code_.Move(variable->index, value);
    return;
  }
  const Context context = FindContext(variable);
  const int32_t depth = context.depth - variable->scope->context_depth;
  const int32_t holder =
      depth == 0 ? context.holder
                 : code_.Emit(Opcode::kGetContext, code_.NewTemporaries(), context.holder, depth);
  code_.EmitEffect(Opcode::kStoreContext, holder, value, variable->index);
}

void FunctionCompiler::StoreIdentifier(const Node* node, int32_t value) {
  const Reference& reference = tree_.GetReference(node);
  const Variable* variable = reference.variable;
  if (variable == nullptr) {
    const int32_t name = constants_.Name(node->name);
    if (global_lexicals_.contains(node->name)) {
      CallRuntimeForEffect(RuntimeFunction::kStoreGlobalLexical, {ConstantOperand(name), value});
    } else {
      code_.EmitEffect(Opcode::kStoreGlobal, name, value);
    }
    return;
  }
  if (reference.needs_check) LoadChecked(variable);
  if (!reference.violates_constness()) {
    StoreVariable(variable, value);
  } else if (variable->kind == VariableKind::kConst || scope_.strict) {
    ThrowError(RuntimeFunction::kCreateTypeError, u"Assignment to constant variable.");
  }
}

}  // namespace crankcase::lang
