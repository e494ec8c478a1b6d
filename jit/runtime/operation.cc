#include "jit/runtime/operation.h"

#include "jit/heap/factory.h"
#include "jit/runtime/inline_caches.h"
#include "jit/runtime/optimizing_tier.h"
#include "jit/runtime/runtime.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/operators.h"
#include "lang/operations/properties.h"
#include "lang/operations/runtime_functions.h"
#include "lang/text/numbers.h"

namespace crankcase::jit {
namespace {

using enum GuestRegisters::Index;
using lang::Opcode;
using lang::Role;
using lang::Value;
using lang::Values;

constexpr std::array kOperandRegisters = {kEax, kEdx, kEcx};

}  // namespace

Values ReadWindow(EngineRealm& realm, Address first, uint32_t count) {
  const ValueList list = DescendingValues(realm.heap(), first, count);
  Values values;
  for (uint32_t i = 0; i < count; ++i) values.push_back(realm.ToValue(list[i]));
  return values;
}

Operation::Operation(Runtime& runtime, Site site, const GuestRegisters& registers)
    : runtime_(runtime),
      realm_(runtime.realm()),
      site_(site),
      instruction_(site.instruction()),
      registers_(registers) {
  size_t count = 0;
  for (const Role role : lang::Info(instruction_.op).roles) {
    if (role != Role::kRegister && role != Role::kValue) continue;
    const Tagged operand = Tagged::FromBits(registers.general[kOperandRegisters[count++]]);
    const Handle handle = runtime.heap().NewHandle(operand);
    if (operands_ == nullptr) operands_ = handle.location();
  }
}

Tagged Operation::name() const {
  const bool first = lang::Info(instruction_.op).roles[0] == Role::kName;
  return runtime_.functions().Constant(*site_.function().program,
                                       first ? instruction_.a : instruction_.b);
}

Values Operation::window(int32_t skipped) const {
  if (instruction_.c == skipped) return {};
  return ReadWindow(realm_, registers_.general[kEcx] - (skipped * kWordSize),
                    instruction_.c - skipped);
}

Tagged Operation::Perform() const {
  Heap& heap = runtime_.heap();
  switch (instruction_.op) {
    case Opcode::kCreateContext:
      return NewContext(heap, operand(0), instruction_.b);
    case Opcode::kCreateObject:
      return NewObject(heap, heap.maps().ObjectLiteralMap(instruction_.a));
    case Opcode::kCreateArray:
      return CreateArray();
    case Opcode::kCreateClosure: {
      const lang::Function& function = site_.function().program->functions[instruction_.b];
      const Tagged closure = runtime_.NewClosure(runtime_.functions().Of(function), operand(0));
      heap.memory().Store(site_.address() + SiteLayout::kC, Tagged::Smi(function.id));
      heap.memory().Store(site_.address() + SiteLayout::kCache, heap.Load(closure, kMapOffset));
      return closure;
    }
    case Opcode::kCreateThis:
      if (const FunctionRecord* record = runtime_.functions().OfClosure(operand(0))) {
        return NewObject(heap, InitialMapOf(heap, operand(0), record->expected_fields()));
      }
      return realm_.ToTagged(lang::NewReceiver(realm_, value(0)));
    case Opcode::kCallNative:
      CallNative();
      return roots::kUndefined;
    default:
      return realm_.ToTagged(Evaluate());
  }
}

Value Operation::Evaluate() const {
  const Opcode op = instruction_.op;
  if (lang::IsBinary(op)) return lang::BinaryOperation(realm_, op, value(0), value(1));
  if (lang::IsCompare(op)) {
    return Value::Boolean(lang::CompareOperation(realm_, op, value(0), value(1)));
  }
  if (lang::GetNumericForm(op)) return lang::UnaryOperation(realm_, op, value(0));
  switch (op) {
    case Opcode::kToString:
      return lang::ToString(realm_, value(0));
    case Opcode::kCheckInitialized:
      lang::ThrowUninitialized(realm_, key());
    case Opcode::kCheckObject:
      lang::ThrowNotObject(realm_, key());
    case Opcode::kToReceiver:
      return lang::ToReceiver(realm_, value(0));
    case Opcode::kNot:
      return Value::Boolean(!lang::ToBoolean(realm_, value(0)));
    case Opcode::kJumpIfTrue:
    case Opcode::kJumpIfFalse:
      return Value::Boolean(lang::ToBoolean(realm_, value(0)));
    case Opcode::kCreateArguments:
      return CreateArguments();
    case Opcode::kThrow:
      if (instruction_.b != 0) lang::Rethrow(realm_, value(0));
      lang::Throw(realm_, value(0));
    case Opcode::kConstruct:
      return lang::Construct(realm_, value(0), window(1));
    case Opcode::kConstructSuper: {
      const Values values = window();
      return lang::Construct(realm_, value(0), std::span(values).subspan(1), values[0]);
    }
    case Opcode::kCallRuntime:
      return lang::CallRuntime(realm_, static_cast<lang::RuntimeFunction>(instruction_.a), window(),
                               site_.function().strict);
    default:
      return EvaluateAccess();
  }
}

Value Operation::EvaluateAccess() const {
  const bool strict = site_.function().strict;
  switch (instruction_.op) {
    case Opcode::kLoadGlobal:
      return lang::LoadGlobal(realm_, key(), instruction_.b != 0);
    case Opcode::kLoadNamed:
      return lang::GetProperty(realm_, value(0), key());
    case Opcode::kLoadSuper:
      return lang::LoadSuper(realm_, value(0), key(), value(1));
    case Opcode::kLoadKeyed:
      return lang::LoadKeyed(realm_, value(0), value(1));
    case Opcode::kToKey:
      return lang::ToKey(realm_, value(0), value(1));
    case Opcode::kStoreGlobal:
      lang::StoreGlobal(realm_, key(), value(0), strict);
      break;
    case Opcode::kStoreNamed:
      lang::SetProperty(realm_, value(0), key(), value(1), strict);
      break;
    case Opcode::kStoreKeyed:
      lang::StoreKeyed(realm_, value(0), value(1), value(2), strict);
      break;
    case Opcode::kDefineField:
      ENGINE_CHECK(runtime_.heap().IsObject(operand(0)));
      lang::CreateDataProperty(realm_, value(0), key(), value(1));
      break;
    default:
      FailCheck("a stub left an instruction that has no slow path");
  }
  return Value::Undefined();
}

Tagged Operation::CreateArray() const {
  Heap& heap = runtime_.heap();
  Feedback& feedback = site_.record->MutableFeedback(site_.offset);
  if (!feedback.ran) feedback = {.ran = true, .allocation_site = NewAllocationSite(heap)};
  if (instruction_.a == 0) {
    heap.memory().Store(site_.address() + SiteLayout::kCache, feedback.allocation_site);
  }

  // The window stays as it is: its registers may be live in an optimized frame.
  const Tagged* elements = nullptr;
  for (int32_t i = 0; i < instruction_.c; ++i) {
    const bool is_hole = ((static_cast<uint32_t>(instruction_.a) >> i) & 1) != 0;
    const Address slot = registers_.general[kEcx] - (i * kWordSize);
    const Handle element =
        heap.NewHandle(is_hole ? roots::kHole : heap.memory().Load<Tagged>(slot));
    if (i == 0) elements = element.location();
  }
  return NewArray(heap, {.values = {elements, static_cast<size_t>(instruction_.c)}},
                  feedback.allocation_site);
}

Tagged Operation::ConstructArray() const {
  // The array is of a subclass, which the allocation site says nothing about.
  if (instruction_.op == Opcode::kConstructSuper) return Perform();
  Heap& heap = runtime_.heap();
  const Address receiver = registers_.general[kEcx];
  if (instruction_.op == Opcode::kConstruct) heap.memory().Store(receiver, roots::kUndefined);
  const Tagged site = site_.record->feedback(site_.offset).allocation_site;
  const ValueList arguments = DescendingValues(heap, receiver - kWordSize, instruction_.c - 1);
  if (arguments.size() != 1 || !heap.IsNumber(arguments[0])) return NewArray(heap, arguments, site);

  const double length = heap.NumberOf(arguments[0]);
  if (lang::ToUint32(length) == length) return NewArrayOfLength(heap, lang::ToUint32(length), site);
  return realm_.ToTagged(lang::Construct(realm_, value(0), window(1)));  // Throws its RangeError.
}

Value Operation::CreateArguments() const {
  const Value callee = realm_.ToValue(Tagged::FromBits(registers_.general[kEdi]));
  const Values arguments =
      ReadWindow(realm_, registers_.general[kEcx] - kWordSize, registers_.general[kEdx]);
  if (instruction_.b != lang::kArgumentsObject) {
    return lang::NewRestArray(realm_, arguments, instruction_.b);
  }
  return lang::NewArguments(realm_, callee, arguments, value(0));
}

void Operation::CallNative() const {
  const auto native = static_cast<lang::Native>(instruction_.a);
  if (native == lang::Native::kClearFunctionFeedback) {
    if (FunctionRecord* record = runtime_.functions().OfClosure(operand(0))) {
      ClearFeedback(runtime_, *record);
    }
  }
  runtime_.optimizer().OnNative(native, runtime_.heap().NewHandle(operand(0)), *runtime_.frames(),
                                site_);
}

}  // namespace crankcase::jit
