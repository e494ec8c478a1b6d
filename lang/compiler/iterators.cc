#include <cstdint>
#include <initializer_list>
#include <utility>

#include "lang/base/well_known_symbols.h"
#include "lang/bytecode/bytecode.h"
#include "lang/compiler/constant_pool.h"
#include "lang/compiler/emitter.h"
#include "lang/compiler/function_compiler.h"
#include "lang/compiler/scopes.h"
#include "lang/syntax/ast.h"

namespace crankcase::lang {

// `source` is the expression that gave `iterable`, for error messages, or null.
FunctionCompiler::IteratorRecord FunctionCompiler::GetIterator(int32_t iterable,
                                                               const Node* source) {
  const IteratorRecord record = {.iterator = code_.NewTemporaries(),
                                 .next_method = code_.NewTemporaries()};
  code_.Emit(Opcode::kLoadNamed, record.iterator, iterable,
             constants_.Name(WellKnownSymbol::kIterator));
  EmitCall(record.iterator, iterable, {}, record.iterator);
  if (source != nullptr) RecordCalleeText(source, "[Symbol.iterator]");
  code_.EmitEffect(Opcode::kCheckObject, record.iterator,
                   constants_.Name("Result of the Symbol.iterator method is not an object"));
  code_.Emit(Opcode::kLoadNamed, record.next_method, record.iterator, constants_.Name("next"));
  return record;
}

// dst = the iterator result, which is checked to be an object.
int32_t FunctionCompiler::CallIteratorMethod(int32_t method, int32_t iterator,
                                             std::initializer_list<int32_t> arguments,
                                             int32_t dst) {
  EmitCall(method, iterator, arguments, dst);
  code_.EmitEffect(Opcode::kCheckObject, dst, constants_.Name("Iterator result is not an object"));
  return dst;
}

void FunctionCompiler::JumpIfDone(int32_t result, Label& label) {
  const int32_t done =
      code_.Emit(Opcode::kLoadNamed, code_.NewTemporaries(), result, constants_.Name("done"));
  code_.JumpIf(true, done, Tested::kAnyValue, label);
  code_.Release(done);
}

// Loads the next value into `dst`, or only advances if `dst` is kNoRegister.
void FunctionCompiler::StepIterator(const IteratorRecord& record, int32_t dst, Label& done) {
  // An iterator that throws is not closed.
  if (record.done != kNoRegister) code_.Move(record.done, kTrueOperand);
  const int32_t result =
      CallIteratorMethod(record.next_method, record.iterator, {}, code_.NewTemporaries());
  JumpIfDone(result, done);
  if (dst != kNoRegister) code_.Emit(Opcode::kLoadNamed, dst, result, constants_.Name("value"));
  if (record.done != kNoRegister) code_.Move(record.done, kFalseOperand);
  code_.Release(result);
}

void FunctionCompiler::CloseIterator(const IteratorRecord& record, bool checks_result) {
  Label closed;
  if (record.done != kNoRegister) code_.JumpIf(true, record.done, Tested::kBoolean, closed);
  const int32_t method = code_.Emit(Opcode::kLoadNamed, code_.NewTemporaries(), record.iterator,
                                    constants_.Name("return"));
  JumpIfNullish(true, method, closed);
  if (checks_result) {
    CallIteratorMethod(method, record.iterator, {}, method);
  } else {
    EmitCall(method, record.iterator, {}, method);
  }
  code_.Release(method);
  code_.Bind(closed);
}

// Until EndIteratorScope, a break, continue or return that leaves the scope closes the iterator.
void FunctionCompiler::BeginIteratorScope() {
  controls_.push_back({.kind = Control::Kind::kIteratorClose, .value = code_.NewTemporaries()});
}

// Emits the code that closes the iterator for each exit, and for an exception in [start, end).
// Control must not fall through to it, and does not fall out of it.
void FunctionCompiler::EndIteratorScope(const IteratorRecord& record, int32_t start, int32_t end) {
  Control control = std::move(controls_.back());
  controls_.pop_back();
  if (start < end) {
    code_.Catch(start, end, control.value);
    const int32_t close_start = code_.offset();
    CloseIterator(record, false);
    const int32_t close_end = code_.offset();
    code_.Rethrow(control.value);
    // The original exception replaces one from the `return` method.
    code_.Catch(close_start, close_end, code_.NewTemporaries());
    code_.Rethrow(control.value);
  }
  for (auto& [exit, label] : control.exits) {
    code_.Bind(label);
    CloseIterator(record, true);
    EmitExit(exit, control.value);
  }
}

}  // namespace crankcase::lang
