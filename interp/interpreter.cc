#include "interp/interpreter.h"

#include <algorithm>
#include <new>
#include <utility>

#include "interp/fast_paths.h"
#include "interp/monitor.h"
#include "lang/operations/access.h"
#include "lang/operations/arithmetic.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/globals.h"
#include "lang/operations/operators.h"
#include "lang/operations/properties.h"
#include "lang/operations/runtime_functions.h"
#include "lang/realm/large_stack.h"

namespace crankcase::interp {

using lang::Builtin;
using lang::Instruction;
using lang::Opcode;
using lang::Value;

namespace {

Context& ContextAbove(Value context, int32_t parents) {
  for (; parents > 0; --parents) context = As<Context>(context).parent;
  return As<Context>(context);
}

bool IsTrue(lang::Realm& realm, Value value) {
  return value.IsBoolean() ? value.boolean() : lang::ToBoolean(realm, value);
}

}  // namespace

// Pushes a frame for as long as it lives.
class Interpreter::Activation {
 public:
  Activation(Interpreter& owner, const lang::Function& function, Script& script, Value receiver)
      : owner_(owner) {
    if (owner.depth_ == owner.frames_.size()) owner.frames_.push_back(std::make_unique<Frame>());
    Frame& frame = *owner.frames_[owner.depth_++];
    frame.function = &function;
    frame.script = &script;
    frame.closure = Value();
    frame.arguments = {};
    frame.registers.assign(function.register_count, Value());
    frame.registers[lang::kThisRegister] = receiver;
    frame.offset = 0;
    frame.in_baseline = false;
    frame.poisoned.clear();
    frame.caller = owner.top_;
    owner.top_ = &frame;
  }
  Activation(const Activation&) = delete;
  Activation& operator=(const Activation&) = delete;
  ~Activation() {
    if (!owner_.run().unsupported.empty()) owner_.RecordStack();
    owner_.top_ = owner_.top_->caller;
    --owner_.depth_;
  }

 private:
  Interpreter& owner_;
};

lang::Observation Interpreter::Run(std::span<const lang::Program* const> programs,
                                   const RunOptions& options, Monitor* monitor) {
  ResetRealm();
  run().Reset(options.limits, options.output);
  scripts_.clear();
  reentries_ = 0;
  clock_ = 0;
  has_overflowed_ = false;
  fuel_ = options.limits.fuel;
  monitor_ = monitor;
  lang::Completion completion = lang::Completion::kNormal;
  try {
    lang::RunOnLargeStack([&] { RunScripts(programs, options.on_exit); });
  } catch (const lang::Thrown&) {
    completion = lang::Completion::kThrew;
  } catch (const lang::RunStopped& stop) {
    return lang::ObserveStop(*this, stop.reason);
  } catch (const std::bad_alloc&) {
    ResetRealm();  // Frees the memory.
    return lang::ObserveStop(*this, lang::StopReason::kHostMemory);
  }
  return lang::Observe(*this, completion, options.with_state);
}

Script& Interpreter::Load(const lang::Program& program) {
  using Kind = lang::Constant::Kind;
  const lang::HandleScope scope(*this);
  Script& script = scripts_.emplace_back(Script{.program = &program});
  if (!program.lexicals.empty()) {
    script.context = NewContext(Value(), program.lexicals.size());
    std::ranges::fill(As<Context>(script.context).slots, Value::Uninitialized());
  }
  script.constants.reserve(program.constants.size());
  for (const lang::Constant& constant : program.constants) {
    Value& value = script.constants.emplace_back();
    switch (constant.kind) {
      case Kind::kUndefined:
        break;
      case Kind::kNull:
        value = Value::Null();
        break;
      case Kind::kNumber:
        value = Value::Number(constant.number);
        break;
      case Kind::kString:
        value = NewString(constant.string);
        break;
      case Kind::kSymbol:
        value = lang::symbols::GetKey(static_cast<lang::WellKnownSymbol>(constant.number)).symbol();
        break;
      case Kind::kUninitialized:
        value = Value::Uninitialized();
        break;
      case Kind::kScriptContext:
        value = script.context;
        break;
      default:
        value = Value::Boolean(constant.kind == Kind::kTrue);
    }
  }
  return script;
}

void Interpreter::RunScripts(std::span<const lang::Program* const> programs,
                             std::u16string_view on_exit) {
  std::vector<Value> exception;
  try {
    for (const lang::Program* program : programs) RunScript(*program);
  } catch (const lang::Thrown&) {
    if (on_exit.empty()) throw;
    exception.push_back(TakeException());
  }
  if (on_exit.empty()) return;
  lang::Call(*this, lang::LoadGlobal(*this, names().Intern(on_exit), false), Value(), exception);
}

void Interpreter::RunScript(const lang::Program& program) {
  Script& script = Load(program);
  lang::DeclareGlobals(*this, program, script.context, [&](const lang::Function& function) {
    return NewClosure(function, script, {});
  });
  const Activation activation(*this, program.script(), script, GetBuiltin(Builtin::kGlobal));
  if (!Execute(*top_)) throw lang::Thrown{};
}

Value Interpreter::CallClosure(Value closure, Value receiver, std::span<const Value> arguments) {
  ++reentries_;
  const Result result = Invoke(closure, receiver, arguments);
  --reentries_;
  if (!result) throw lang::Thrown{};
  return Keep(*result);
}

Value Interpreter::ConstructClosure(Value closure, Value new_target,
                                    std::span<const Value> arguments) {
  new_target_ = new_target;
  return CallClosure(closure, Value(), arguments);
}

Interpreter::Result Interpreter::Invoke(Value closure, Value receiver,
                                        std::span<const Value> arguments) {
  const auto& callee = As<Closure>(closure);
  const Activation activation(*this, *callee.function, *callee.script, receiver);
  Frame& frame = *top_;
  frame.closure = closure;
  frame.arguments = arguments;
  std::copy_n(arguments.begin(),
              std::min<size_t>(arguments.size(), callee.function->parameter_count),
              frame.registers.begin() + 1);
  return Execute(frame);
}

Interpreter::Result Interpreter::Execute(Frame& frame) {
  while (true) {
    try {
      if (const Result result = ExecuteUntilThrow(frame)) return result;
    } catch (const lang::Thrown&) {  // NOLINT(bugprone-empty-catch): it is pending now.
    }
    RecordStack();
    if (monitor_ != nullptr) monitor_->After(frame, clock_, depth_, lang::Phase::kThrew);
    const lang::Handler* handler = frame.function->FindHandler(frame.offset);
    if (handler == nullptr) return std::nullopt;
    frame.offset = handler->target;
  }
}

Interpreter::Result Interpreter::ExecuteUntilThrow(Frame& frame) {
  const Instruction* code = frame.function->code.data();
  while (true) {
    const Instruction& instruction = code[frame.offset];
    if (monitor_ != nullptr) monitor_->Before(frame, instruction, clock_, depth_);
    switch (instruction.op) {
      case Opcode::kLoop:
        Tick(frame);
        [[fallthrough]];
      case Opcode::kJump:
        frame.offset = instruction.b;
        continue;
      case Opcode::kJumpIfTrue:
      case Opcode::kJumpIfFalse: {
        const bool taken =
            IsTrue(*this, frame.Read(instruction.a)) == (instruction.op == Opcode::kJumpIfTrue);
        frame.offset = taken ? instruction.b : frame.offset + 1;
        continue;
      }
      case Opcode::kReturn:
        return frame.Read(instruction.a);
      case Opcode::kThrow:
        SetException(frame.Read(instruction.a));
        if (instruction.b == 0) {
          run().stack.clear();
          run().has_invalid_callee = false;
        }
        return std::nullopt;
      default:
        break;
    }
    const Result result = Step(frame, instruction);
    if (!result) return result;
    if (instruction.dst != lang::kNoRegister) frame.registers[instruction.dst] = *result;
    if (monitor_ != nullptr) monitor_->After(frame, clock_, depth_, lang::Phase::kReturned);
    ++frame.offset;
  }
}

[[gnu::always_inline]] inline Interpreter::Result Interpreter::Step(
    Frame& frame, const Instruction& instruction) {
  const Opcode op = instruction.op;
  if (lang::IsBinary(op) || lang::IsCompare(op)) {
    const Value left = frame.Read(instruction.a);
    const Value right = frame.Read(instruction.b);
    if (!left.IsNumber() || !right.IsNumber()) return StepGenerically(frame, instruction);
    if (op == Opcode::kAdd) return Value::Number(left.number() + right.number());
    return lang::IsBinary(op)
               ? Value::Number(lang::NumberOperation(op, left.number(), right.number()))
               : Value::Boolean(lang::NumberComparison(op, left.number(), right.number()));
  }
  const auto a = [&] { return frame.Read(instruction.a); };
  const auto b = [&] { return frame.Read(instruction.b); };
  switch (op) {
    case Opcode::kMove:
      return a();
    case Opcode::kNot:
      return Value::Boolean(!IsTrue(*this, a()));
    case Opcode::kPickConstructed:
      return a().IsObject() ? a() : b();
    case Opcode::kGetCallee:
      return frame.closure;
    case Opcode::kGetNewTarget:
      return std::exchange(new_target_, Value());
    case Opcode::kIsInitialized:
      return Value::Boolean(!a().IsUninitialized());
    case Opcode::kCheckInitialized:
      if (!a().IsUninitialized()) return Value();
      break;
    case Opcode::kCheckObject:
      if (a().IsObject()) return Value();
      break;
    case Opcode::kGetOuterContext:
      return frame.closure.IsObject() ? As<Closure>(frame.closure).context : Value();
    case Opcode::kCreateContext:
      return NewContext(a(), instruction.b);
    case Opcode::kLoadContext:
    case Opcode::kLoadImmutable:
      return ContextAbove(a(), instruction.b).slots[instruction.c];
    case Opcode::kStoreContext:
      return As<Context>(a()).slots[instruction.c] = b();
    case Opcode::kGetContext:
      return ValueOf(ContextAbove(a(), instruction.b));
    case Opcode::kCall:
      return StepCall(frame, instruction);
    case Opcode::kConstruct:
    case Opcode::kConstructSuper:
      return StepConstruct(frame, instruction);
    case Opcode::kCallNative:
      return Value();
    case Opcode::kEnter:
      if (depth_ > lang::kMaxCallDepth) break;
      Tick(frame);
      return Value();
    case Opcode::kToNumber:
    case Opcode::kToNumeric:
      if (a().IsNumber()) return a();
      break;
    case Opcode::kIncrement:
      if (a().IsNumber()) return Value::Number(a().number() + 1);
      break;
    case Opcode::kDecrement:
      if (a().IsNumber()) return Value::Number(a().number() - 1);
      break;
    case Opcode::kLoadGlobal:
      if (const Result value =
              TryLoadNamed(GetBuiltin(Builtin::kGlobal), KeyOf(frame, instruction.a)))
        return value;
      break;
    case Opcode::kStoreGlobal:
      if (TryStoreNamed(GetBuiltin(Builtin::kGlobal), KeyOf(frame, instruction.a), b()))
        return Value();
      break;
    case Opcode::kLoadNamed:
      if (const Result value = TryLoadNamed(a(), KeyOf(frame, instruction.b))) return value;
      break;
    case Opcode::kStoreNamed:
      if (TryStoreNamed(a(), KeyOf(frame, instruction.b), frame.Read(instruction.c)))
        return Value();
      break;
    case Opcode::kLoadKeyed:
      if (const Value* element = TryFindElement(a(), b())) return *element;
      break;
    case Opcode::kStoreKeyed:
      if (Value* element = TryFindElement(a(), b())) return *element = frame.Read(instruction.c);
      break;
    default:
      break;
  }
  return StepGenerically(frame, instruction);
}

Interpreter::Result Interpreter::StepCall(Frame& frame, const Instruction& instruction) {
  const Value callee = frame.Read(instruction.a);
  const Value receiver = frame.registers[instruction.b];
  const std::span<const Value> arguments = frame.Window(instruction.b + 1, instruction.c - 1);
  if (IsOfClass(callee, lang::ObjectClass::kClosure)) return Invoke(callee, receiver, arguments);
  MaybeCollect();
  const lang::HandleScope scope(*this);
  lang::Invocation call = {callee, receiver, lang::Values(arguments.begin(), arguments.end())};
  const Result result = lang::CallUnlessClosure(*this, call);
  return result ? result : Invoke(call.callee, call.receiver, call.arguments);
}

Interpreter::Result Interpreter::StepConstruct(Frame& frame, const Instruction& instruction) {
  const Value callee = frame.Read(instruction.a);
  const bool is_super = instruction.op == Opcode::kConstructSuper;
  Value& first = frame.registers[instruction.b];
  const std::span<const Value> arguments = frame.Window(instruction.b + 1, instruction.c - 1);
  MaybeCollect();
  const lang::HandleScope scope(*this);
  const Value new_target = is_super ? first : callee;
  if (!is_super) first = Value();
  if (IsOfClass(callee, lang::ObjectClass::kClosure)) {
    const lang::Function& function = *As<Closure>(callee).function;
    if (function.IsConstructor() && function.uses_new_target) {
      new_target_ = new_target;
      return Invoke(callee, Value(), arguments);
    }
    if (function.IsConstructor() && !is_super) {
      first = lang::NewReceiver(*this, callee);
      return Invoke(callee, first, arguments);
    }
  }
  return lang::Construct(*this, callee, arguments, new_target);
}

Value Interpreter::StepGenerically(Frame& frame, const Instruction& instruction) {
  const lang::HandleScope scope(*this);
  const bool strict = frame.function->strict;
  const auto a = [&] { return frame.Read(instruction.a); };
  const auto b = [&] { return frame.Read(instruction.b); };
  const auto c = [&] { return frame.Read(instruction.c); };
  switch (instruction.op) {
    case Opcode::kEnter:
      has_overflowed_ = true;
      lang::ThrowStackOverflow(*this);
    case Opcode::kCatch:
      return TakeException();
    case Opcode::kCreateArguments:
      if (instruction.b != lang::kArgumentsObject) {
        return lang::NewRestArray(*this, frame.arguments, instruction.b);
      }
      return lang::NewArguments(*this, frame.closure, frame.arguments, a());
    case Opcode::kCheckInitialized:
      lang::ThrowUninitialized(*this, KeyOf(frame, instruction.b));
    case Opcode::kCheckObject:
      lang::ThrowNotObject(*this, KeyOf(frame, instruction.b));
    case Opcode::kCreateThis:
      return lang::NewReceiver(*this, a());
    case Opcode::kGetPrototype:
      return Prototype(a());
    case Opcode::kLoadSuper:
      return lang::LoadSuper(*this, a(), KeyOf(frame, instruction.b), c());
    case Opcode::kToReceiver:
      return lang::ToReceiver(*this, a());
    case Opcode::kCreateClosure:
      return NewClosure(frame.script->program->functions[instruction.b], *frame.script, a());
    case Opcode::kCreateObject:
      return lang::NewPlainObject(*this);
    case Opcode::kCreateArray:
      return CreateArray(frame, instruction);
    case Opcode::kToString:
      return lang::ToString(*this, a());
    case Opcode::kTypeOf:
      return StringOfName(lang::TypeOf(*this, a()));
    case Opcode::kToKey:
      return lang::ToKey(*this, a(), b());
    case Opcode::kLoadGlobal:
      return lang::LoadGlobal(*this, KeyOf(frame, instruction.a), instruction.b == 1);
    case Opcode::kLoadNamed:
      return lang::GetProperty(*this, a(), KeyOf(frame, instruction.b));
    case Opcode::kLoadKeyed:
      return lang::LoadKeyed(*this, a(), b());
    case Opcode::kStoreGlobal:
      lang::StoreGlobal(*this, KeyOf(frame, instruction.a), b(), strict);
      return {};
    case Opcode::kStoreNamed:
      lang::SetProperty(*this, a(), KeyOf(frame, instruction.b), c(), strict);
      return {};
    case Opcode::kStoreKeyed:
      lang::StoreKeyed(*this, a(), b(), c(), strict);
      return {};
    case Opcode::kDefineField:
      lang::CreateDataProperty(*this, a(), KeyOf(frame, instruction.b), c());
      return {};
    case Opcode::kCallRuntime:
      return lang::CallRuntime(*this, static_cast<lang::RuntimeFunction>(instruction.a),
                               frame.Window(instruction.b, instruction.c), strict);
    default:
      if (lang::GetNumericForm(instruction.op)) {
        return lang::UnaryOperation(*this, instruction.op, a());
      }
      return lang::IsBinary(instruction.op)
                 ? lang::BinaryOperation(*this, instruction.op, a(), b())
                 : Value::Boolean(lang::CompareOperation(*this, instruction.op, a(), b()));
  }
}

Value Interpreter::CreateArray(const Frame& frame, const Instruction& instruction) {
  const Value array = lang::NewArray(*this, frame.Window(instruction.b, instruction.c));
  const auto holes = static_cast<uint32_t>(instruction.a);
  for (uint32_t i = 0; i < instruction.c; ++i) {
    if (((holes >> i) & 1) != 0) DeleteOwn(array, PropertyKey::Index(i));
  }
  return array;
}

void Interpreter::RecordStack() {
  std::vector<lang::StackEntry>& stack = run().stack;
  if (!stack.empty()) return;
  for (const Frame* frame = top_;
       frame != nullptr && stack.size() < lang::RunState::kMaxStackEntries; frame = frame->caller) {
    stack.push_back({frame->function, frame->offset});
  }
}

void Interpreter::Tick(Frame& frame) {
  if (clock_ == fuel_) throw lang::RunStopped{lang::StopReason::kFuel};
  run().time_limit.Poll();
  ++clock_;
  if (monitor_ != nullptr) monitor_->Tick(frame, clock_);
  MaybeCollect();
}

void Interpreter::CollectNow() {
  const auto mark_roots = [this](Marker& marker) {
    for (const Script& script : scripts_) {
      marker.Mark(script.context);
      marker.Mark(script.constants);
    }
    for (const Frame* frame = top_; frame != nullptr; frame = frame->caller) {
      marker.Mark(frame->closure);
      marker.Mark(frame->registers);
    }
  };
  // The monitor remembers layouts by the ids of their names.
  Collect(mark_roots, /*forget_names=*/reentries_ == 0 && monitor_ == nullptr);
}

}  // namespace crankcase::interp
