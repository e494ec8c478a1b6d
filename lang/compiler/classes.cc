#include <cstdint>
#include <span>
#include <string_view>

#include "absl/container/flat_hash_map.h"
#include "lang/bytecode/bytecode.h"
#include "lang/compiler/class_members.h"
#include "lang/compiler/constant_pool.h"
#include "lang/compiler/function_compiler.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

int32_t FunctionCompiler::EvaluateClass(const Node* node, int32_t hint, int32_t name) {
  const ClassScope& class_scope = *tree_.GetClass(node);
  const Scope* scope = class_scope.scope;
  const int32_t constructor = AllocateScratch(hint);
  const int32_t outer_top = code_.top();
  EnterScope(scope);
  const int32_t superclass = Evaluate(node->superclass());
  CreateClosure(class_scope.constructor, constructor);
  code_.set_position(node->position);
  if (name != kNoRegister) {
    CallRuntimeForEffect(RuntimeFunction::kSetFunctionName,
                         {constructor, name, constants_.String(u"")});
  }
  const int32_t prototype =
      node->superclass()->empty()
          ? CallRuntime(RuntimeFunction::kInitializeClass, {constructor})
          : CallRuntime(RuntimeFunction::kInitializeClass, {constructor, superclass});
  StoreVariable(scope->home_object, prototype);
  StoreVariable(scope->static_home_object, constructor);

  const int32_t top = code_.top();
  for (const Variable* variable : scope->variables) {
    if (!variable->name.starts_with('#')) continue;
    StoreVariable(variable, CallRuntime(RuntimeFunction::kCreatePrivateName,
                                        {ConstantOperand(constants_.Name(variable->name))}));
    code_.Release(top);
  }
  for (const Node* member : node->members()) {
    DefineClassMember(member->is_static ? constructor : prototype, member);
    code_.Release(top);
  }
  StoreVariable(class_scope.inner_binding, constructor);
  if (class_scope.instance_initializer != nullptr) {
    StoreVariable(class_scope.instance_initializer_variable,
                  CreateClosure(class_scope.instance_initializer));
  }
  if (class_scope.static_initializer != nullptr) {
    EmitCall(CreateClosure(class_scope.static_initializer), constructor, {}, kNoRegister);
  }
  LeaveScope(scope);
  code_.Release(outer_top);
  return constructor;
}

// Defines a public method on `object`, or evaluates the part of `member` that an initializer reads.
void FunctionCompiler::DefineClassMember(int32_t object, const Node* member) {
  if (member->kind == NodeKind::kStaticBlock || IsConstructor(member)) return;
  const Variable* variable = tree_.GetReference(member).variable;
  if (member->kind == NodeKind::kField) {
    if (variable != nullptr) StoreVariable(variable, EvaluateKey(member->key(), object));
  } else if (IsPrivateMethodOrAccessor(member)) {
    StoreVariable(variable, EvaluateMemberValue(member, kUndefinedOperand));
  } else {
    DefineProperty(object, member, EvaluateKey(member->key(), object), false);
  }
}

// Unlike `super(...args)`, it does not use the array iterator.
void FunctionCompiler::CompileDefaultDerivedConstructor() {
  const int32_t parent = code_.Emit(Opcode::kGetPrototype, code_.NewTemporaries(), callee_);
  const int32_t instance =
      CallRuntime(RuntimeFunction::kConstructWithArray, {parent, new_target_, rest_arguments_});
  InitializeInstance(instance);
  code_.EmitEffect(Opcode::kReturn, instance);
}

// Adds the private methods and the fields of the class whose constructor provides `this`.
void FunctionCompiler::InitializeInstance(int32_t instance) {
  const Variable* initializer = scope_.this_provider->class_scope->instance_initializer_variable;
  if (initializer == nullptr) return;
  const int32_t top = code_.top();
  EmitCall(LoadVariable(initializer), instance, {}, kNoRegister);
  code_.Release(top);
}

void FunctionCompiler::CompileInitializer() {
  DefinePrivateMethods(scope_.node->members());
  const int32_t top = code_.top();
  for (const Node* member : scope_.node->members()) {
    if (!BelongsToInitializer(member, scope_.is_static) || IsMethodOrAccessor(member->kind))
      continue;
    code_.set_position(member->position);
    if (member->kind == NodeKind::kStaticBlock) {
      EnterScope(tree_.GetScope(member));
      CompileStatements(member->body()->statements());
      LeaveScope(tree_.GetScope(member));
    } else if (const Node* key = member->key(); key->kind == NodeKind::kPrivateName) {
      const int32_t value = EvaluateMemberValue(member, kUndefinedOperand);
      code_.set_position(member->position);
      CallRuntime(RuntimeFunction::kDefinePrivateField,
                  {kThisRegister, LoadVariable(tree_.GetReference(key).variable), value});
    } else {
      const Variable* computed_key = tree_.GetReference(member).variable;
      DefineProperty(kThisRegister, member,
                     computed_key == nullptr ? Evaluate(key) : LoadVariable(computed_key), true);
    }
    code_.Release(top);
  }
  code_.EmitEffect(Opcode::kReturn, kUndefinedOperand);
}

// Defines those of `members` that are this initializer's private methods and accessors.
void FunctionCompiler::DefinePrivateMethods(std::span<Node* const> members) {
  struct Accessors {
    const Node* getter = nullptr;
    const Node* setter = nullptr;
  };
  const auto load = [&](const Node* node) {
    return node == nullptr ? kUndefinedOperand : LoadVariable(tree_.GetReference(node).variable);
  };
  absl::flat_hash_map<std::string_view, Accessors> accessors;
  for (const Node* member : members) {
    if (!IsPrivateMethodOrAccessor(member)) continue;
    if (member->kind == NodeKind::kGetter) accessors[member->key()->name].getter = member;
    if (member->kind == NodeKind::kSetter) accessors[member->key()->name].setter = member;
  }
  const int32_t top = code_.top();
  for (const Node* member : members) {
    if (!IsPrivateMethodOrAccessor(member) || member->is_static != scope_.is_static) continue;
    code_.set_position(member->position);
    if (member->kind == NodeKind::kMethod) {
      CallRuntime(RuntimeFunction::kDefinePrivateMethod,
                  {kThisRegister, load(member->key()), load(member)});
    } else if (const auto entry = accessors.extract(member->key()->name)) {
      CallRuntime(RuntimeFunction::kDefinePrivateAccessor,
                  {kThisRegister, load(member->key()), load(entry.mapped().getter),
                   load(entry.mapped().setter)});
    }
    code_.Release(top);
  }
}

}  // namespace crankcase::lang
