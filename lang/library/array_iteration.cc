#include "lang/library/array_iteration.h"

#include <array>
#include <optional>

#include "lang/library/array_like.h"
#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/library/index_walk.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"

namespace crankcase::lang {
namespace {

class IterationLoop {
 public:
  IterationLoop(Realm& realm, const ArrayIteration& state)
      : realm_(realm),
        state_(state),
        accumulator_cell_(IsReduction() ? NewArray(realm) : Value()) {}

  // Takes the callback's result for the current index. For a reduction it is the accumulator.
  void Accept(Value value) {
    const ResultArray result = {.object = state_.result, .is_private = state_.is_result_private};
    switch (state_.id) {
      case Builtin::kArrayMap:
        CreateElement(realm_, result, state_.index, value);
        break;
      case Builtin::kArrayFilter:
        if (ToBoolean(realm_, value)) {
          CreateElement(realm_, result, state_.output_index++, state_.element);
        }
        break;
      case Builtin::kArraySome:
      case Builtin::kArrayEvery:
        has_stopped_ = ToBoolean(realm_, value) == (state_.id == Builtin::kArraySome);
        break;
      case Builtin::kArrayReduce:
      case Builtin::kArrayReduceRight:
        SetInternalElement(realm_, accumulator_cell_, 0, value);
        has_accumulator_ = true;
        break;
      default:
        break;
    }
  }

  Value RunFromStart() {
    return RunFrom(IsDescending() ? static_cast<int64_t>(state_.length) - 1 : 0);
  }
  Value RunFromCurrentIndex() {
    if (IsReduction()) Accept(state_.result);
    return RunFrom(static_cast<int64_t>(state_.index));
  }
  Value RunFromNextIndex() {
    return RunFrom(static_cast<int64_t>(state_.index) + (IsDescending() ? -1 : 1));
  }

 private:
  bool IsDescending() const { return state_.id == Builtin::kArrayReduceRight; }
  bool IsReduction() const { return state_.id == Builtin::kArrayReduce || IsDescending(); }

  Value RunFrom(int64_t first) {
    IndexWalk walk = IsDescending() ? IndexWalk(realm_, state_.object, first, -1, -1)
                                    : IndexWalk(realm_, state_.object, first, state_.length);
    while (!has_stopped_ && walk.Advance()) {
      const HandleScope scope(realm_);
      state_.index = walk.index();
      if (const auto element = GetElementIfPresent(realm_, state_.object, state_.index)) {
        state_.element = *element;
        Accept(CallCallback());
      }
    }
    return GetResult();
  }

  Value CallCallback() {
    const Value index = IntegerToValue(state_.index);
    if (!IsReduction()) {
      return Call(realm_, state_.callback, state_.this_argument,
                  std::array{state_.element, index, state_.object});
    }
    if (!has_accumulator_) return state_.element;
    const Value accumulator = GetInternalElement(realm_, accumulator_cell_, 0);
    return Call(realm_, state_.callback, {},
                std::array{accumulator, state_.element, index, state_.object});
  }

  Value GetResult() {
    if (state_.id == Builtin::kArraySome) return Value::Boolean(has_stopped_);
    if (state_.id == Builtin::kArrayEvery) return Value::Boolean(!has_stopped_);
    if (state_.id == Builtin::kArrayForEach) return {};
    if (!IsReduction()) return state_.result;
    if (!has_accumulator_) ThrowTypeError(realm_, "Reduce of empty array with no initial value");
    return GetInternalElement(realm_, accumulator_cell_, 0);
  }

  Realm& realm_;
  ArrayIteration state_;
  // An array whose one element carries the accumulator from one handle scope to the next.
  Value accumulator_cell_;
  bool has_accumulator_ = false;
  bool has_stopped_ = false;
};

// `id` is the method of arrays, where `call.id` may be that of typed arrays.
ArrayIteration CreateState(Realm& realm, const BuiltinCall& call, Builtin id) {
  const auto [object, length] = GetArrayLike(realm, call);
  RequireCallable(realm, call.argument(0));
  return {.id = id,
          .object = object,
          .callback = call.argument(0),
          .this_argument = call.argument(1),
          .length = length};
}

Value MapOrFilter(Realm& realm, const BuiltinCall& call) {
  ArrayIteration state = CreateState(realm, call, call.id);
  const ResultArray result =
      CreateSpeciesArray(realm, state.object, call.id == Builtin::kArrayMap ? state.length : 0);
  state.result = result.object;
  state.is_result_private = result.is_private;
  return RunArrayIteration(realm, state);
}

Value Reduce(Realm& realm, const BuiltinCall& call, Builtin id) {
  IterationLoop loop(realm, CreateState(realm, call, id));
  if (call.arguments.size() > 1) loop.Accept(call.argument(1));
  return loop.RunFromStart();
}

}  // namespace

Value ResumeArrayIteration(Realm& realm, const ArrayIteration& state, Value callback_result) {
  const LibraryFrame frame(realm);
  IterationLoop loop(realm, state);
  loop.Accept(callback_result);
  return loop.RunFromNextIndex();
}

Value ContinueArrayIteration(Realm& realm, const ArrayIteration& state) {
  return IterationLoop(realm, state).RunFromCurrentIndex();
}

Value RunArrayIteration(Realm& realm, const ArrayIteration& state) {
  return IterationLoop(realm, state).RunFromStart();
}

Value RunArrayForEach(Realm& realm, const BuiltinCall& call) {
  return RunArrayIteration(realm, CreateState(realm, call, Builtin::kArrayForEach));
}

Value RunArraySome(Realm& realm, const BuiltinCall& call) {
  return RunArrayIteration(realm, CreateState(realm, call, Builtin::kArraySome));
}

Value RunArrayEvery(Realm& realm, const BuiltinCall& call) {
  return RunArrayIteration(realm, CreateState(realm, call, Builtin::kArrayEvery));
}

Value RunArrayMap(Realm& realm, const BuiltinCall& call) { return MapOrFilter(realm, call); }

Value RunArrayFilter(Realm& realm, const BuiltinCall& call) { return MapOrFilter(realm, call); }

Value RunArrayReduce(Realm& realm, const BuiltinCall& call) {
  return Reduce(realm, call, Builtin::kArrayReduce);
}

Value RunArrayReduceRight(Realm& realm, const BuiltinCall& call) {
  return Reduce(realm, call, Builtin::kArrayReduceRight);
}

}  // namespace crankcase::lang
