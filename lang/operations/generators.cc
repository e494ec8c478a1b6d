#include "lang/operations/generators.h"

#include <array>
#include <cstdint>

#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/errors.h"

namespace crankcase::lang {

namespace {

// The internal slots of a generator.
constexpr int kBodySlot = 0;  // Undefined once it has completed.
constexpr int kStateSlot = 1;

enum class State : uint8_t { kNotStarted, kSuspended, kRunning, kCompleted };

State GetState(Realm& realm, Value generator) {
  return static_cast<State>(realm.InternalSlot(generator, kStateSlot).number());
}

void SetState(Realm& realm, Value generator, State state) {
  realm.SetInternalSlot(generator, kStateSlot, Value::Number(static_cast<int>(state)));
  if (state == State::kCompleted) realm.SetInternalSlot(generator, kBodySlot, Value());
}

Value RunBody(Realm& realm, Value generator, ResumeMode mode, Value value) {
  SetState(realm, generator, State::kRunning);
  const std::array arguments = {Value::Number(static_cast<int>(mode)), value};
  Value result;
  try {
    result = Call(realm, realm.InternalSlot(generator, kBodySlot), generator, arguments);
  } catch (const Thrown&) {
    SetState(realm, generator, State::kCompleted);
    throw;
  }
  if (GetState(realm, generator) == State::kSuspended) return result;
  SetState(realm, generator, State::kCompleted);
  return realm.NewIteratorResult(result, true);
}

}  // namespace

void InitializeGeneratorFunction(Realm& realm, Value closure) {
  realm.SetPrototype(closure, realm.GetBuiltin(Builtin::kGeneratorFunctionPrototype));
  const Value prototype =
      realm.NewObject(ObjectClass::kPlain, realm.GetBuiltin(Builtin::kGeneratorPrototype));
  realm.PutOwn(closure, names::kPrototype, Property::Data(prototype, kWritable));
}

Value CreateGenerator(Realm& realm, Value function, Value body) {
  const Value generator =
      realm.NewObject(ObjectClass::kGenerator,
                      GetPrototypeFromConstructor(realm, function, Builtin::kGeneratorPrototype));
  realm.SetInternalSlot(generator, kBodySlot, body);
  SetState(realm, generator, State::kNotStarted);
  return generator;
}

void SuspendGenerator(Realm& realm, Value generator) {
  SetState(realm, generator, State::kSuspended);
}

Value ResumeGenerator(Realm& realm, Value generator, ResumeMode mode, Value value) {
  if (!generator.IsObject() || realm.ClassOf(generator) != ObjectClass::kGenerator) {
    ThrowTypeError(realm, DescribeValue(realm, generator) + " is not a generator");
  }
  const State state = GetState(realm, generator);
  if (state == State::kRunning) ThrowTypeError(realm, "Generator is already running");
  if (state == State::kSuspended || (state == State::kNotStarted && mode == ResumeMode::kNext)) {
    return RunBody(realm, generator, mode, value);
  }
  SetState(realm, generator, State::kCompleted);
  if (mode == ResumeMode::kThrow) Throw(realm, value);
  return realm.NewIteratorResult(mode == ResumeMode::kReturn ? value : Value(), true);
}

}  // namespace crankcase::lang
