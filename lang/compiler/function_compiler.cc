#include "lang/compiler/function_compiler.h"

#include <cstdint>
#include <span>

#include "lang/bytecode/bytecode.h"
#include "lang/compiler/constant_pool.h"
#include "lang/compiler/emitter.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

namespace {

const Node* FindRestParameter(const Node* function) {
  const std::span<Node* const> parameters = function->parameters()->elements();
  return !parameters.empty() && parameters.back()->kind == NodeKind::kRest ? parameters.back()
                                                                           : nullptr;
}

}  // namespace

FunctionCompiler::FunctionCompiler(const FunctionScope& scope, const ScopeTree& tree,
                                   const GlobalLexicalNames& global_lexicals,
                                   ConstantPool& constants, Program& program)
    : scope_(scope),
      tree_(tree),
      global_lexicals_(global_lexicals),
      constants_(constants),
      program_(program),
      function_(program.functions[scope.id]),
      code_(function_, 1 + static_cast<int32_t>(scope.registers.size())) {}

void FunctionCompiler::Compile() {
  const Node* node = scope_.node;
  EmitPrologue();
  if (scope_.role == FunctionRole::kGeneratorBody) {
    CompileGeneratorBody();
  } else if (scope_.role == FunctionRole::kScript) {
    StoreVariable(scope_.this_variable, kThisRegister);
    for (const Node* tagged_template : tree_.tagged_templates)
      CreateTemplateObject(tagged_template);
    CompileBody(nullptr, node->statements());
  } else {
    MarkDeadZones(scope_.scope);
    BindThis();
    if (IsFunction(node->kind)) {
      if (!scope_.has_simple_parameters) BindParameters();
      if (scope_.generator_body != nullptr) {
        CompileGeneratorFunction();
      } else {
        CompileBody(scope_.body_scope, node->body()->statements());
      }
    } else if (scope_.role == FunctionRole::kBaseConstructor) {
      code_.EmitEffect(Opcode::kReturn, kThisRegister);
    } else if (scope_.role == FunctionRole::kDerivedConstructor) {
      CompileDefaultDerivedConstructor();
    } else {
      CompileInitializer();
    }
  }
  code_.IndexHandlers();
}

void FunctionCompiler::EmitPrologue() {
  if (scope_.uses_new_target) {
    new_target_ = code_.Emit(Opcode::kGetNewTarget, code_.NewTemporaries());
    return_value_ = code_.NewTemporaries();
  }
  // A function that needs nothing from outside starts a chain of its own.
  const Scope* outer = scope_.scope->parent;
  contexts_.push_back({.depth = outer == nullptr ? 0 : outer->context_depth,
                       .holder = scope_.uses_outer_context()
                                     ? code_.Emit(Opcode::kGetOuterContext, code_.NewTemporaries())
                                     : kUndefinedOperand});
  // A generator body creates its context on the first resumption only.
  if (scope_.role != FunctionRole::kGeneratorBody) {
    CreateContext(scope_.scope);
    BindFrameValues();
  }
  function_.enter_offset = code_.offset();
  code_.EmitEffect(Opcode::kEnter);
}

// Reads what is available only in the prologue, and binds simple parameters.
void FunctionCompiler::BindFrameValues() {
  if (scope_.uses_callee) callee_ = code_.Emit(Opcode::kGetCallee, code_.NewTemporaries());
  const bool has_rest = IsFunction(scope_.node->kind)
                            ? FindRestParameter(scope_.node) != nullptr
                            : scope_.role == FunctionRole::kDerivedConstructor;
  if (has_rest) {
    rest_arguments_ = code_.Emit(Opcode::kCreateArguments, code_.NewTemporaries(),
                                 kUndefinedOperand, function_.parameter_count);
  }
  function_.uses_arguments = has_rest || scope_.arguments != nullptr;
  StoreVariable(scope_.new_target_variable, new_target_);
  StoreVariable(scope_.callee_variable, callee_);

  const int32_t top = code_.top();
  const bool maps_arguments = scope_.arguments != nullptr && function_.has_callee_property;
  for (int32_t i = 0; scope_.has_simple_parameters && i < function_.parameter_count; ++i) {
    const Variable* parameter = scope_.registers[i];
    StoreVariable(parameter, 1 + i);
    if (maps_arguments) {
      function_.mapped_slots.push_back(parameter == nullptr ? -1 : parameter->index);
    }
  }
  if (const Variable* self = scope_.self) {
    StoreVariable(self, code_.Emit(Opcode::kGetCallee, AllocateResult(top, GetRegister(self))));
  }
  if (const Variable* arguments = scope_.arguments) {
    const int32_t context =
        function_.mapped_slots.empty() ? kUndefinedOperand : contexts_.back().holder;
    StoreVariable(arguments,
                  code_.Emit(Opcode::kCreateArguments, AllocateResult(top, GetRegister(arguments)),
                             context, kArgumentsObject));
  }
  code_.Release(top);
}

void FunctionCompiler::BindThis() {
  if (scope_.is_class_constructor()) {
    Label is_constructed;
    JumpIfUndefined(false, new_target_, is_constructed);
    ThrowError(RuntimeFunction::kCreateTypeError, u"Class constructor " + function_.name +
                                                      (function_.name.empty() ? u"" : u" ") +
                                                      u"cannot be invoked without 'new'");
    code_.Bind(is_constructed);
    if (scope_.role == FunctionRole::kDerivedConstructor) return;
    code_.Emit(Opcode::kCreateThis, kThisRegister, new_target_);
  } else if (scope_.uses_new_target) {
    Label is_called;
    JumpIfUndefined(true, new_target_, is_called);
    code_.Emit(Opcode::kCreateThis, kThisRegister, new_target_);
    code_.Bind(is_called);
  }
  if (scope_.uses_this && !scope_.strict) {
    code_.Emit(Opcode::kToReceiver, kThisRegister, kThisRegister);
  }
  StoreVariable(scope_.this_variable, kThisRegister);
  if (scope_.role == FunctionRole::kBaseConstructor) InitializeInstance(kThisRegister);
}

void FunctionCompiler::BindParameters() {
  const int32_t top = code_.top();
  int32_t argument = kThisRegister;
  for (const Node* parameter : scope_.node->parameters()->elements()) {
    StoreElement(parameter, EvaluateElementLocation(parameter),
                 parameter->kind == NodeKind::kRest ? rest_arguments_ : ++argument);
    code_.Release(top);
  }
}

// `scope` holds the body's declarations; it is null for the script, whose runner creates them.
void FunctionCompiler::CompileBody(const Scope* scope, std::span<Node* const> statements) {
  if (scope == scope_.scope && scope_.role != FunctionRole::kGeneratorBody) {
    DeclareFunctions(scope);
  } else {
    EnterScope(scope);
  }
  CompileStatements(statements);
  if (statements.empty() || statements.back()->kind != NodeKind::kReturn) {
    if (scope_.uses_new_target) {
      EmitConstructorReturn(kUndefinedOperand);
    } else {
      code_.EmitEffect(Opcode::kReturn, kUndefinedOperand);
    }
  }
  if (constructor_return_.used()) {
    code_.Bind(constructor_return_);
    EmitConstructorReturn(return_value_);
  }
}

// All enclosing finally blocks and iterators have been handled.
void FunctionCompiler::EmitReturn(int32_t value) {
  if (scope_.uses_new_target) {
    code_.Move(return_value_, value);
    code_.Jump(constructor_return_);
  } else {
    code_.EmitEffect(Opcode::kReturn, value);
  }
}

// `value` is a register or the constant undefined.
void FunctionCompiler::EmitConstructorReturn(int32_t value) {
  if (scope_.role == FunctionRole::kDerivedConstructor) {
    if (!IsConstant(value)) {
      Label returns_this;
      JumpIfUndefined(true, value, returns_this);
      code_.EmitEffect(Opcode::kCheckObject, value,
                       constants_.Name("Derived constructors may only return object or undefined"));
      code_.EmitEffect(Opcode::kReturn, value);
      code_.Bind(returns_this);
    }
    const Variable* variable = scope_.this_variable;
    code_.EmitEffect(Opcode::kReturn,
                     variable->needs_marker ? LoadChecked(variable) : LoadVariable(variable));
    return;
  }
  if (scope_.role == FunctionRole::kNormal) {
    Label is_constructed;
    JumpIfUndefined(false, new_target_, is_constructed);
    code_.EmitEffect(Opcode::kReturn, value);
    code_.Bind(is_constructed);
  }
  code_.EmitEffect(Opcode::kReturn, IsConstant(value) ? kThisRegister
                                                      : code_.Emit(Opcode::kPickConstructed, value,
                                                                   value, kThisRegister));
}

}  // namespace crankcase::lang
