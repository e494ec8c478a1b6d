#include "jit/runtime/tiering/array_loop_service.h"

#include <cstdint>

#include "jit/hir/iteration_state.h"
#include "jit/probe/check.h"
#include "lang/library/array_iteration.h"

namespace crankcase::jit {
namespace {

using State = hir::IterationState;

// The values come from guest memory, so they are checked.
uint32_t ReadIndex(lang::Value value) {
  ENGINE_CHECK(value.IsNumber() && value.number() >= 0 && value.number() <= INT32_MAX);
  return static_cast<uint32_t>(value.number());
}

bool IsArray(lang::Realm& realm, lang::Value value) {
  return value.IsObject() && realm.ClassOf(value) == lang::ObjectClass::kArray;
}

}  // namespace

lang::Value ResumeArrayLoop(lang::Realm& realm, std::span<const lang::Value> values) {
  using enum lang::Builtin;
  ENGINE_CHECK(values.size() >= State::kSize);
  lang::ArrayIteration state = {.id = static_cast<lang::Builtin>(ReadIndex(values[State::kMethod])),
                                .object = values[State::kArray],
                                .callback = values[State::kCallback],
                                .this_argument = values[State::kThis],
                                .length = ReadIndex(values[State::kLength]),
                                .index = ReadIndex(values[State::kIndex]),
                                .element = values[State::kElement],
                                .result = values[State::kAccumulator]};
  ENGINE_CHECK(IsArray(realm, state.object));
  if (state.id == kArrayMap || state.id == kArrayFilter) {
    ENGINE_CHECK(IsArray(realm, state.result));
    state.output_index = realm.ArrayLength(state.result);
  } else {
    ENGINE_CHECK(state.id == kArrayForEach || state.id == kArrayReduce);
  }
  return values.size() == State::kSize ? lang::ContinueArrayIteration(realm, state)
                                       : lang::ResumeArrayIteration(realm, state, values.back());
}

}  // namespace crankcase::jit
