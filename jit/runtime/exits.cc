#include "jit/runtime/exits.h"

#include "jit/heap/elements.h"
#include "jit/heap/factory.h"
#include "jit/heap/properties.h"
#include "jit/heap/strings.h"
#include "jit/probe/coverage.h"
#include "jit/runtime/inline_caches.h"
#include "jit/runtime/operation.h"
#include "jit/runtime/optimizing_tier.h"
#include "jit/runtime/runtime.h"
#include "lang/library/math.h"
#include "lang/operations/arithmetic.h"
#include "lang/operations/calls.h"
#include "lang/operations/errors.h"
#include "lang/text/numbers.h"

namespace crankcase::jit {
namespace {

using enum GuestRegisters::Index;
using lang::Builtin;

Builtin MathFunction(uint32_t id, Builtin first, Builtin last) {
  ENGINE_CHECK(id >= static_cast<uint32_t>(first) && id <= static_cast<uint32_t>(last));
  return static_cast<Builtin>(id);
}

void ServeArithmetic(GuestMemory& memory, RuntimeCall call) {
  const auto left = memory.Load<double>(cells::kDouble);
  const auto right = memory.Load<double>(cells::kSecondDouble);
  const uint32_t id = memory.Load(cells::kOperand);
  if (call == RuntimeCall::kTruncate) {
    memory.Store(cells::kOperand, lang::ToInt32(left));
  } else if (call == RuntimeCall::kModulo) {
    memory.Store(cells::kDouble, lang::NumberOperation(lang::Opcode::kMod, left, right));
  } else if (call == RuntimeCall::kUnaryMath) {
    memory.Store(cells::kDouble,
                 lang::UnaryMath(MathFunction(id, Builtin::kMathAbs, Builtin::kMathTan), left));
  } else {
    const Builtin function = MathFunction(id, Builtin::kMathAtan2, Builtin::kMathMin);
    memory.Store(cells::kDouble, lang::BinaryMath(function, left, right));
  }
}

// Returns the object, which may have moved.
Tagged ChangeObject(Heap& heap, RuntimeCall call, Tagged operand) {
  const Handle object = heap.NewHandle(operand);
  const uint32_t argument = heap.memory().Load(cells::kSecondOperand);
  ENGINE_CHECK(heap.IsObject(*object) && IsFastKind(heap.MapOf(*object).elements_kind()));
  if (call == RuntimeCall::kGrowElements) {
    GrowElements(heap, *object, argument);
  } else {
    ENGINE_CHECK(argument < kFastElementsKindCount);
    TransitionElements(heap, *object, static_cast<ElementsKind>(argument));
  }
  return *object;
}

// Gives the new value of cells::kOperand.
uint32_t ServeHeapCall(Heap& heap, RuntimeCall call) {
  const auto operand = heap.memory().Load<Tagged>(cells::kOperand);
  switch (call) {
    case RuntimeCall::kAllocate:
      ENGINE_CHECK(operand.bits() <= kMaxNewObjectSize && operand.bits() % kWordSize == 0);
      return heap.AllocateYoung(operand.bits());
    case RuntimeCall::kBoxNumber:
      return NewNumber(heap, heap.memory().Load<double>(cells::kDouble)).bits();
    case RuntimeCall::kFlatten:
      ENGINE_CHECK(heap.IsString(operand));
      return FlattenString(heap, operand).bits();
    case RuntimeCall::kFromCharCode: {
      const auto unit = static_cast<char16_t>(operand.bits());
      return NewString(heap, {&unit, 1}).bits();
    }
    default:
      return ChangeObject(heap, call, operand).bits();
  }
}

void PrepareCall(Runtime& runtime, GuestRegisters& registers) {
  const Handle closure = runtime.heap().NewHandle(Tagged::FromBits(registers.general[kEdi]));
  FunctionRecord* record = runtime.functions().OfClosure(*closure);
  ENGINE_CHECK(record != nullptr);
  runtime.EnsureBaseline(*record);
  runtime.SetCode(*record, runtime.stubs().Get(ia32::Stub::kBaselineEntry));
  runtime.optimizer().OnCall(*record, closure);
  registers.general[kEdi] = closure->bits();
}

void CreateReceiver(Runtime& runtime, GuestRegisters& registers) {
  Heap& heap = runtime.heap();
  const Handle closure = heap.NewHandle(Tagged::FromBits(registers.general[kEdi]));
  const FunctionRecord* record = runtime.functions().OfClosure(*closure);
  ENGINE_CHECK(record != nullptr);
  Tagged receiver = roots::kUndefined;
  if (record->function().IsReceiverAllocatedByCaller()) {
    receiver = NewObject(heap, InitialMapOf(heap, *closure, record->expected_fields()));
  }
  registers.general[kEax] = receiver.bits();
  registers.general[kEdi] = closure->bits();
}

void CallNative(Runtime& runtime, GuestRegisters& registers) {
  EngineRealm& realm = runtime.realm();
  const Address window = registers.general[kEcx];
  lang::Invocation call = {
      .callee = realm.ToValue(Tagged::FromBits(registers.general[kEdi])),
      .receiver = realm.ToValue(runtime.memory().Load<Tagged>(window)),
      .arguments = ReadWindow(realm, window - kWordSize, registers.general[kEax])};
  if (const std::optional<lang::Value> result = lang::CallUnlessClosure(realm, call)) {
    registers.general[kEax] = realm.ToTagged(*result).bits();
  } else {
    runtime.ResumeInCall(call.callee, call.receiver, call.arguments);
  }
}

void ResumeIteration(Runtime& runtime, GuestRegisters& registers) {
  EngineRealm& realm = runtime.realm();
  const lang::Values state = ReadWindow(realm, registers.general[kEcx], registers.general[kEax]);
  registers.general[kEax] = realm.ToTagged(runtime.optimizer().ResumeIteration(state)).bits();
}

// The exits that name a site in ebx.
void ServeSite(Runtime& runtime, RuntimeCall call, GuestRegisters& registers) {
  const Site site = runtime.functions().SiteAt(registers.general[kEbx]);
  Cover(Feature::kRuntimeCall, static_cast<uint32_t>(call),
        static_cast<uint32_t>(site.instruction().op));
  if (call == RuntimeCall::kBudgetSpent) {
    runtime.SetBudget(*site.record, Runtime::kEndlessBudget);
    runtime.optimizer().OnBudgetSpent(*runtime.frames(), site);
    return;
  }
  if (call == RuntimeCall::kBecameWarm) {
    runtime.CompileBaseline(*site.record);
    return;
  }
  if (call == RuntimeCall::kCallTargetChanged) {
    OnCallTargetChanged(runtime, site);
    return;
  }
  const Operation operation(runtime, site, registers);
  Tagged result;
  switch (call) {
    case RuntimeCall::kMiss:
      result = OnMiss(runtime, operation);
      break;
    case RuntimeCall::kOddElement:
      result = OnOddElement(runtime, operation);
      break;
    case RuntimeCall::kConstructArray:
      result = operation.ConstructArray();
      break;
    default:
      result = operation.Perform();
  }
  registers.general[kEax] = result.bits();
}

}  // namespace

void ServeExit(Runtime& runtime, RuntimeCall call, GuestRegisters& registers) {
  if (call >= RuntimeCall::kBudgetSpent && call != RuntimeCall::kCreateReceiver) {
    ServeSite(runtime, call, registers);
    return;
  }
  Cover(Feature::kRuntimeCall, static_cast<uint32_t>(call));
  switch (call) {
    case RuntimeCall::kInterrupt:
      runtime.tick_clock().OnInterrupt();
      break;
    case RuntimeCall::kTruncate:
    case RuntimeCall::kModulo:
    case RuntimeCall::kUnaryMath:
    case RuntimeCall::kBinaryMath:
      ServeArithmetic(runtime.memory(), call);
      break;
    case RuntimeCall::kOptimizer:
      runtime.optimizer().OnExit(*runtime.frames());
      break;
    case RuntimeCall::kStackOverflow:
      lang::ThrowStackOverflow(runtime.realm());
    case RuntimeCall::kStackExhausted:
      throw lang::RunStopped{lang::StopReason::kHeap};
    case RuntimeCall::kPrepareCall:
      PrepareCall(runtime, registers);
      break;
    case RuntimeCall::kCreateReceiver:
      CreateReceiver(runtime, registers);
      break;
    case RuntimeCall::kResumeIteration:
      ResumeIteration(runtime, registers);
      break;
    case RuntimeCall::kCallNative:
      CallNative(runtime, registers);
      break;
    default:
      runtime.memory().Store(cells::kOperand, ServeHeapCall(runtime.heap(), call));
  }
}

}  // namespace crankcase::jit
