#include <cstdint>
#include <span>

#include "lang/bytecode/bytecode.h"
#include "lang/compiler/constant_pool.h"
#include "lang/compiler/emitter.h"
#include "lang/compiler/function_compiler.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"
#include "lang/text/numbers.h"

namespace crankcase::lang {

namespace {

// `element` is an element of an array pattern, a parameter, or the target of a pattern's property.
const Node* GetElementTarget(const Node* element) {
  const bool is_wrapped = element->kind == NodeKind::kDefault || element->kind == NodeKind::kRest;
  return is_wrapped ? element->target() : element;
}

// Whether the first operation of the object pattern is a property load, which checks the object.
bool StartsWithLoad(const Node* pattern) {
  if (pattern->members().empty()) return false;
  const Node* member = pattern->members().front();
  return member->kind == NodeKind::kPatternProperty &&
         member->key()->kind != NodeKind::kComputedKey &&
         !IsPropertyReference(GetElementTarget(member->target())->kind);
}

}  // namespace

// `source` is the expression that gave `value`, for error messages, or null.
void FunctionCompiler::Destructure(const Node* pattern, int32_t value, const Node* source) {
  const int32_t top = code_.top();
  code_.set_position(pattern->position);
  if (pattern->kind == NodeKind::kObjectPattern) {
    DestructureObject(pattern, value);
  } else {
    DestructureArray(pattern, value, source);
  }
  code_.Release(top);
}

FunctionCompiler::Location FunctionCompiler::EvaluateElementLocation(const Node* element) {
  return EvaluateLocation(GetElementTarget(element), element->kind == NodeKind::kDefault);
}

void FunctionCompiler::StoreElement(const Node* element, const Location& location, int32_t value) {
  if (element->kind == NodeKind::kDefault) {
    Label has_value;
    code_.set_position(element->position);
    JumpIfUndefined(false, value, has_value);
    InferName(element->target(), element->value());
    EvaluateInto(element->value(), value);
    code_.Bind(has_value);
  }
  Store(location, value);
}

void FunctionCompiler::DestructureObject(const Node* pattern, int32_t object) {
  if (!StartsWithLoad(pattern)) {
    Label is_coercible;
    JumpIfNullish(false, object, is_coercible);
    ThrowError(RuntimeFunction::kCreateTypeError, u"Cannot destructure null or undefined");
    code_.Bind(is_coercible);
  }
  const std::span<Node* const> members = pattern->members();
  const bool has_rest = !members.empty() && members.back()->kind == NodeKind::kRest;
  // The arguments of CopyDataProperties: the rest object, the source and the keys that were read.
  const int32_t window = code_.NewTemporaries(has_rest ? 2 : 0);
  for (const Node* member : members.first(members.size() - (has_rest ? 1 : 0))) {
    const int32_t saved_key = has_rest ? code_.NewTemporaries() : kNoRegister;
    const int32_t top = code_.top();
    const Node* key_node = member->key();
    const int32_t key = EvaluateKey(key_node, object);
    if (has_rest) code_.Move(saved_key, key);
    const Node* element = member->target();
    const Location location = EvaluateElementLocation(element);
    const int32_t hint = element->kind == NodeKind::kDefault ? kNoRegister : GetHint(location);
    const int32_t value = AllocateResult(code_.top(), hint);
    code_.set_position(member->position);
    if (key_node->kind == NodeKind::kString && !AsArrayIndex(key_node->string)) {
      code_.Emit(Opcode::kLoadNamed, value, object, ConstantIndex(key));
    } else {
      code_.Emit(Opcode::kLoadKeyed, value, object, key);
    }
    StoreElement(element, location, value);
    code_.Release(top);
  }
  if (!has_rest) return;
  const int32_t window_size = code_.top() - window;
  const Location location = EvaluateElementLocation(members.back());
  code_.set_position(members.back()->position);
  const int32_t rest = code_.Emit(Opcode::kCreateObject, code_.NewTemporaries());
  code_.Move(window, rest);
  code_.Move(window + 1, object);
  code_.CallRuntime(window, RuntimeFunction::kCopyDataProperties, window, window_size);
  Store(location, rest);
}

void FunctionCompiler::DestructureArray(const Node* pattern, int32_t iterable, const Node* source) {
  IteratorRecord record = GetIterator(iterable, source);
  record.done = code_.Move(code_.NewTemporaries(), kFalseOperand);
  BeginIteratorScope();
  const int32_t start = code_.offset();
  int32_t end = start;  // After the last element that may throw with the iterator open.
  const int32_t top = code_.top();
  for (const Node* element : pattern->elements()) {
    if (element->empty()) {
      FetchElement(record, kNoRegister);
      continue;
    }
    const Location location = EvaluateElementLocation(element);
    const int32_t value = code_.NewTemporaries();
    code_.set_position(element->position);
    if (element->kind == NodeKind::kRest) {
      FetchRest(record, value);
    } else {
      FetchElement(record, value);
    }
    StoreElement(element, location, value);
    if (MayThrowOnStore(element)) end = code_.offset();
    code_.Release(top);
  }
  code_.set_position(pattern->position);
  CloseIterator(record, true);
  Label done;
  if (start < end) code_.Jump(done);
  EndIteratorScope(record, start, end);
  code_.Bind(done);
}

// dst = the next value, or undefined once the iterator is done. `dst` is kNoRegister for a hole.
void FunctionCompiler::FetchElement(const IteratorRecord& record, int32_t dst) {
  Label done;
  if (dst != kNoRegister) code_.Move(dst, kUndefinedOperand);
  code_.JumpIf(true, record.done, Tested::kBoolean, done);
  StepIterator(record, dst, done);
  code_.Bind(done);
}

// dst = an array of the remaining values.
void FunctionCompiler::FetchRest(const IteratorRecord& record, int32_t dst) {
  Label done;
  code_.Emit(Opcode::kCreateArray, dst);
  code_.JumpIf(true, record.done, Tested::kBoolean, done);
  code_.Move(record.done, kTrueOperand);
  const int32_t value = code_.NewTemporaries();
  code_.BeginLoop();
  StepIterator({.iterator = record.iterator, .next_method = record.next_method}, value, done);
  CallRuntimeForEffect(RuntimeFunction::kAppendElement, {dst, value});
  code_.EndLoop();
  code_.Bind(done);
}

// False if the element only writes a variable. Then it contains no yield either.
bool FunctionCompiler::MayThrowOnStore(const Node* element) const {
  const Node* target = element->kind == NodeKind::kRest ? element->target() : element;
  return target->kind != NodeKind::kIdentifier ||
         !tree_.GetReference(target).is_unconditional_store();
}

}  // namespace crankcase::lang
