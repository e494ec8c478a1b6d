#include <cstdint>

#include "lang/bytecode/bytecode.h"
#include "lang/compiler/emitter.h"
#include "lang/compiler/function_compiler.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/operators.h"
#include "lang/text/numbers.h"

namespace crankcase::lang {

namespace {

bool GivesPrimitive(const Node* node) {
  return node->op != Operator::kNone && !IsLogical(node->op);
}

bool IsNameLiteral(const Node* key) {
  return key->kind == NodeKind::kString && !AsArrayIndex(key->string);
}

}  // namespace

FunctionCompiler::Location FunctionCompiler::EvaluateLocation(const Node* node, bool later_assigns,
                                                              int32_t object) {
  using enum Location::Kind;
  if (node->kind == NodeKind::kIdentifier) return {node};
  if (IsPattern(node->kind)) return {node, kPattern};
  if (node->kind == NodeKind::kSuperMember) return EvaluateSuperLocation(node, later_assigns);
  if (node->kind == NodeKind::kCall) {
    EvaluateForEffect(node);
    ThrowError(RuntimeFunction::kCreateReferenceError, u"Invalid left-hand side in assignment");
    // The code that uses the location is unreachable.
    return {node, kNamed, kThisRegister, constants_.Name(u"")};
  }
  const Node* key = node->kind == NodeKind::kIndex ? node->key() : nullptr;
  const bool key_assigns = key != nullptr && ScopeTree::MayAssign(key);
  object = object == kNoRegister
               ? ToRegister(EvaluateHeld(node->object(), later_assigns || key_assigns))
               : EvaluateInto(node->object(), object);
  if (node->optional) JumpIfNullish(true, object, *optional_chain_exit_);
  if (node->kind == NodeKind::kPrivateMember) {
    return {node, kPrivate, object, LoadVariable(tree_.GetReference(node).variable)};
  }
  if (key == nullptr) return {node, kNamed, object, constants_.Name(node->name)};
  if (IsNameLiteral(key)) return {node, kNamed, object, constants_.Name(key->string)};
  return {node, kKeyed, object, EvaluateHeld(key, later_assigns)};
}

FunctionCompiler::Location FunctionCompiler::EvaluateSuperLocation(const Node* node,
                                                                   bool later_assigns) {
  const Node* key = node->key();
  Location location = {
      node, IsNameLiteral(key) ? Location::Kind::kSuperNamed : Location::Kind::kSuperKeyed};
  code_.set_position(node->position);
  location.receiver =
      LoadReference(tree_.GetReference(node, SuperMemberPart::kThis), kThisRegister);
  location.key =
      IsNameLiteral(key) ? constants_.Name(key->string) : EvaluateHeld(key, later_assigns);
  // The home object is always captured, so it is loaded into a temporary.
  const int32_t home =
      LoadVariable(tree_.GetReference(node, SuperMemberPart::kHomeObject).variable);
  location.object = code_.Emit(Opcode::kGetPrototype, home, home);
  return location;
}

// A location that is both read and written converts its key only once.
FunctionCompiler::Location FunctionCompiler::EvaluateUpdatedLocation(const Node* node,
                                                                     bool later_assigns) {
  Location location = EvaluateLocation(node, later_assigns);
  const bool is_keyed =
      location.kind == Location::Kind::kKeyed || location.kind == Location::Kind::kSuperKeyed;
  if (is_keyed && !IsConstant(location.key) && !GivesPrimitive(node->key())) {
    code_.set_position(node->position);
    location.key =
        code_.Emit(Opcode::kToKey, AllocateScratch(location.key), location.object, location.key);
  }
  return location;
}

// The key of a property as a Role::kValue operand.
int32_t FunctionCompiler::GetKeyOperand(const Location& location) {
  const bool is_name =
      location.kind == Location::Kind::kNamed || location.kind == Location::Kind::kSuperNamed;
  return is_name ? ConstantOperand(location.key) : location.key;
}

int32_t FunctionCompiler::Load(const Location& location, int32_t hint) {
  using enum Location::Kind;
  const auto& [node, kind, object, key, receiver] = location;
  if (kind == kVariable) return LoadIdentifier(node, hint);
  code_.set_position(node->position);
  if (kind == kPrivate) return CallRuntime(RuntimeFunction::kLoadPrivate, {object, key}, hint);
  if (kind == kSuperKeyed) {
    return CallRuntime(RuntimeFunction::kLoadSuperKeyed, {object, key, receiver}, hint);
  }
  const int32_t result = AllocateResult(code_.top(), hint);
  if (kind == kSuperNamed) return code_.Emit(Opcode::kLoadSuper, result, object, key, receiver);
  return code_.Emit(kind == kNamed ? Opcode::kLoadNamed : Opcode::kLoadKeyed, result, object, key);
}

// For a pattern, `value` is as Destructure requires.
void FunctionCompiler::Store(const Location& location, int32_t value) {
  const auto& [node, kind, object, key, receiver] = location;
  code_.set_position(node->position);
  switch (kind) {
    case Location::Kind::kVariable:
      StoreIdentifier(node, value);
      break;
    case Location::Kind::kPattern:
      Destructure(node, value);
      break;
    case Location::Kind::kNamed:
      code_.EmitEffect(Opcode::kStoreNamed, object, key, value);
      break;
    case Location::Kind::kKeyed:
      code_.EmitEffect(Opcode::kStoreKeyed, object, key, value);
      break;
    case Location::Kind::kPrivate:
      CallRuntimeForEffect(RuntimeFunction::kStorePrivate, {object, key, value});
      break;
    case Location::Kind::kSuperNamed:
    case Location::Kind::kSuperKeyed:
      CallRuntimeForEffect(RuntimeFunction::kStoreSuperKeyed,
                           {object, GetKeyOperand(location), receiver, value});
      break;
  }
}

int32_t FunctionCompiler::GetHint(const Location& location) const {
  if (location.kind != Location::Kind::kVariable) return kNoRegister;
  const Reference& reference = tree_.GetReference(location.node);
  return reference.is_unconditional_store() ? GetRegister(reference.variable) : kNoRegister;
}

int32_t FunctionCompiler::EvaluateAssignment(const Node* node) {
  if (node->op == Operator::kNone) return AssignValue(node->target(), node->value());
  const Location location =
      EvaluateUpdatedLocation(node->target(), ScopeTree::MayAssign(node->value()));
  if (IsLogical(node->op)) {
    const int32_t result = code_.NewTemporaries();
    Label done;
    code_.Move(result, Load(location, result));
    JumpIfShortCircuits(node->op, result, Tested::kAnyValue, done);
    InferName(node->target(), node->value());
    Store(location, EvaluateInto(node->value(), result));
    code_.Bind(done);
    return result;
  }
  const int32_t top = code_.top();
  const int32_t value =
      ApplyOperator(node, Load(location, kNoRegister), node->value(), top, GetHint(location));
  Store(location, value);
  return value;
}

int32_t FunctionCompiler::AssignValue(const Node* target, const Node* value) {
  if (IsPattern(target->kind)) {
    const int32_t result = EvaluateInto(value, code_.NewTemporaries());
    Destructure(target, result, value);
    return result;
  }
  const Location location = EvaluateLocation(target, ScopeTree::MayAssign(value));
  InferName(target, value);
  const int32_t result = Evaluate(value, GetHint(location));
  Store(location, result);
  return result;
}

int32_t FunctionCompiler::EvaluateUpdate(const Node* node, bool returns_old_value) {
  const Location location = EvaluateUpdatedLocation(node->target(), false);
  int32_t old_value = ToRegister(Load(location, kNoRegister));
  code_.set_position(node->position);
  if (returns_old_value) {
    old_value = code_.Emit(Opcode::kToNumeric, AllocateScratch(old_value), old_value);
  }
  const int32_t new_value =
      code_.Emit(node->op == Operator::kIncrement ? Opcode::kIncrement : Opcode::kDecrement,
                 AllocateResult(code_.top(), GetHint(location)), old_value);
  Store(location, new_value);
  return returns_old_value ? old_value : new_value;
}

}  // namespace crankcase::lang
