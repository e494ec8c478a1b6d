// Sends each bytecode to the code that builds it.
#include "jit/hir/builder/operations.h"
#include "jit/hir/builder/primitives.h"

namespace crankcase::jit::hir {
namespace {

using Bytecode = lang::Opcode;

// Whether the bytecode is built from feedback that it does not have. Arithmetic and comparisons
// decide for themselves, since types may make feedback needless.
bool LacksFeedback(const Emitter& emitter) {
  switch (lang::Info(emitter.bytecode().op).slot) {
    case lang::SlotKind::kNone:
    case lang::SlotKind::kBinary:
    case lang::SlotKind::kCompare:
    case lang::SlotKind::kToBoolean:
      return false;
    default:
      return !emitter.feedback().ran;
  }
}

// Whether feedback shapes the bytecode's HIR, and one Generic could replace that.
bool HasGenericForm(Bytecode op) {
  return lang::Info(op).slot != lang::SlotKind::kNone && op != Bytecode::kConstruct;
}

Instruction* PickConstructed(Emitter& emitter, Instruction* result, Instruction* receiver) {
  return Select(
      emitter, HasType(emitter, result, kReceiverType),
      [&] { return GuardType(emitter, result, kReceiverType); }, [&] { return receiver; });
}

Instruction* ToKey(Emitter& emitter, Instruction* key) {
  return Select(
      emitter, HasType(emitter, key, kReceiverType),
      [&] { return emitter.Generic(kStringType | kSymbolType); }, [&] { return key; });
}

// CheckInitialized and CheckObject, which throw unless their register is of `type`.
void RequireType(Emitter& emitter, Type type) {
  Instruction*& value = emitter.frame().registers[emitter.bytecode().a];
  if (value->type.Within(type)) return;
  if (value->type.Intersects(type) && !emitter.Failed(DeoptReason::kWrongType)) {
    value = CheckType(emitter, value, type);
  } else {
    emitter.Generic();
  }
}

Type ResultOf(lang::RuntimeFunction function) {
  switch (function) {
    case lang::RuntimeFunction::kInstanceOf:
    case lang::RuntimeFunction::kIn:
    case lang::RuntimeFunction::kDeleteProperty:
    case lang::RuntimeFunction::kDeleteGlobal:
    case lang::RuntimeFunction::kForInHas:
    case lang::RuntimeFunction::kHasPrivate:
      return kBooleanType;
    default:
      return kValueType;
  }
}

Instruction* BuildCallRuntime(Emitter& emitter, lang::RuntimeFunction function) {
  if (function == lang::RuntimeFunction::kConstructWithArray) {
    if (const Attempt result = TryConstructWithArray(emitter)) return *result;
  }
  return emitter.Generic(ResultOf(function));
}

}  // namespace

Instruction* BuildOperation(Emitter& emitter) {
  const lang::Instruction& bytecode = emitter.bytecode();
  const auto a = [&] { return emitter.Operand(bytecode.a); };
  const auto b = [&] { return emitter.Operand(bytecode.b); };
  const auto c = [&] { return emitter.Operand(bytecode.c); };
  const auto name = [&](int32_t index) {
    return emitter.functions().Constant(*emitter.frame().function().program, index);
  };
  if (LacksFeedback(emitter) && emitter.DeoptimizeSoftly()) return nullptr;
  if (HasGenericForm(bytecode.op) && !emitter.Try("speculation")) {
    return emitter.Generic();
  }
  if (lang::IsBinary(bytecode.op)) return BuildBinary(emitter, a(), b());
  if (lang::IsCompare(bytecode.op)) return BuildCompare(emitter, a(), b());
  switch (bytecode.op) {
    case Bytecode::kMove:
      return a();
    case Bytecode::kGetCallee:
      return emitter.frame().closure;
    case Bytecode::kGetNewTarget:
      return BuildGetNewTarget(emitter);
    case Bytecode::kCheckInitialized:
    case Bytecode::kCheckObject:
      RequireType(emitter, bytecode.op == Bytecode::kCheckObject ? kReceiverType : kValueType);
      return nullptr;
    case Bytecode::kIsInitialized:
      return HasType(emitter, a(), kValueType);
    case Bytecode::kGetPrototype:
      return BuildGetPrototype(emitter, a());
    case Bytecode::kLoadSuper:
      return BuildLoadSuper(emitter, a(), name(bytecode.b), c());
    case Bytecode::kConstructSuper:
      return BuildConstructSuper(emitter, a());
    case Bytecode::kCreateThis:
      return BuildCreateThis(emitter, a());
    case Bytecode::kToString:
      return a()->type == kStringType ? a() : emitter.Generic(kStringType);
    case Bytecode::kGetOuterContext:
      return BuildOuterContext(emitter);
    case Bytecode::kCreateArguments:
      return BuildCreateArguments(emitter, a());
    case Bytecode::kToReceiver:
      return BuildToReceiver(emitter, a());
    case Bytecode::kCreateContext:
      return BuildCreateContext(emitter, a(), bytecode.b);
    case Bytecode::kLoadContext:
    case Bytecode::kLoadImmutable:
      return BuildLoadContext(emitter, BuildGetContext(emitter, a(), bytecode.b), bytecode.c);
    case Bytecode::kStoreContext:
      Store(emitter, a(), ContextSlot(bytecode.c), b());
      return nullptr;
    case Bytecode::kGetContext:
      return BuildGetContext(emitter, a(), bytecode.b);
    case Bytecode::kCreateClosure:
      return emitter.GenericPure({Kind::kFunction});
    case Bytecode::kLoadGlobal:
      return BuildLoadGlobal(emitter, name(bytecode.a));
    case Bytecode::kStoreGlobal:
      return BuildStoreGlobal(emitter, name(bytecode.a), b());
    case Bytecode::kLoadNamed:
      return BuildLoadNamed(emitter, a(), name(bytecode.b));
    case Bytecode::kStoreNamed:
    case Bytecode::kDefineField:
      return BuildStoreNamed(emitter, a(), name(bytecode.b), c());
    case Bytecode::kLoadKeyed:
      return BuildLoadKeyed(emitter, a(), b());
    case Bytecode::kStoreKeyed:
      return BuildStoreKeyed(emitter, a(), b(), c());
    case Bytecode::kToKey:
      return ToKey(emitter, b());
    case Bytecode::kCreateObject:
      return AllocateObject(emitter, emitter.heap().maps().ObjectLiteralMap(bytecode.a));
    case Bytecode::kCreateArray:
      return BuildCreateArray(emitter);
    case Bytecode::kToNumber:
    case Bytecode::kToNumeric:
      return BuildToNumber(emitter, a());
    case Bytecode::kTypeOf:
      return emitter.GenericPure(kStringType);
    case Bytecode::kNot:
      return Not(emitter, BuildToBoolean(emitter, a()));
    case Bytecode::kThrow:
      emitter.Throw(a());
      return nullptr;
    case Bytecode::kCall:
      return BuildCall(emitter, a());
    case Bytecode::kConstruct:
      return BuildConstruct(emitter, a());
    case Bytecode::kPickConstructed:
      return PickConstructed(emitter, a(), b());
    case Bytecode::kCallRuntime:
      return BuildCallRuntime(emitter, static_cast<lang::RuntimeFunction>(bytecode.a));
    default:
      return lang::GetNumericForm(bytecode.op) ? BuildUnary(emitter, a()) : emitter.Generic();
  }
}

}  // namespace crankcase::jit::hir
