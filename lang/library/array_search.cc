// The methods of arrays and typed arrays that look for an element or join all of them.
#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "lang/library/array_like.h"
#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/library/index_walk.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/operators.h"

namespace crankcase::lang {
namespace {

constexpr size_t kUsualJoinedLength = 120;
constexpr Value kNotFound = Value::Number(-1);

enum class Direction : uint8_t { kAscending, kDescending };
enum class FindResult : uint8_t { kElement, kIndex };

Value FindEqual(Realm& realm, Value object, IndexWalk walk, Value expected) {
  while (walk.Advance()) {
    const HandleScope scope(realm);
    const std::optional<Value> element = GetElementIfPresent(realm, object, walk.index());
    if (element && StrictEquals(realm, *element, expected)) return IntegerToValue(walk.index());
  }
  return kNotFound;
}

Value FindByPredicate(Realm& realm, const BuiltinCall& call, Direction direction,
                      FindResult result) {
  const auto [object, length] = GetArrayLike(realm, call);
  RequireCallable(realm, call.argument(0));
  for (uint64_t count = 0; count < length; ++count) {
    realm.run().Spend(1);
    const uint64_t index = direction == Direction::kAscending ? count : length - 1 - count;
    // Not a HandleScope, since the element that matches must outlive the iteration.
    const size_t mark = realm.HandleMark();
    const std::array arguments = {GetElement(realm, object, index), IntegerToValue(index), object};
    if (ToBoolean(realm, Call(realm, call.argument(0), call.argument(1), arguments))) {
      return arguments[result == FindResult::kElement ? 0 : 1];
    }
    realm.ReleaseHandles(mark);
  }
  return result == FindResult::kElement ? Value() : kNotFound;
}

// Notes that `join` is inside an object. A cycle reads as the empty string, as in every browser.
class JoinScope {
 public:
  JoinScope(Realm& realm, Value object) : stack_(realm.run().joining) { stack_.push_back(object); }
  JoinScope(const JoinScope&) = delete;
  JoinScope& operator=(const JoinScope&) = delete;
  ~JoinScope() { stack_.pop_back(); }

  static bool IsInside(Realm& realm, Value object) {
    realm.run().Spend(realm.run().joining.size());
    return std::ranges::any_of(realm.run().joining,
                               [&](Value outer) { return SameValue(realm, outer, object); });
  }

 private:
  std::vector<Value>& stack_;
};

}  // namespace

Value RunArrayAt(Realm& realm, const BuiltinCall& call) {
  const auto [object, length] = GetArrayLike(realm, call);
  const std::optional<uint64_t> index = ToElementIndex(realm, call.argument(0), length);
  return index ? GetElement(realm, object, *index) : Value();
}

Value RunArrayIndexOf(Realm& realm, const BuiltinCall& call) {
  const auto [object, length] = GetArrayLike(realm, call);
  if (length == 0) return kNotFound;
  const uint64_t first = ToRelativeIndex(realm, call.argument(1), length, 0);
  return FindEqual(realm, object, IndexWalk(realm, object, first, length), call.argument(0));
}

Value RunArrayLastIndexOf(Realm& realm, const BuiltinCall& call) {
  const auto [object, length] = GetArrayLike(realm, call);
  if (length == 0) return kNotFound;
  const auto end = static_cast<double>(length);
  const double position = call.arguments.size() > 1 ? ToInteger(realm, call.argument(1)) : end;
  const auto first =
      static_cast<int64_t>(std::clamp(position < 0 ? end + position : position, -1.0, end - 1));
  return FindEqual(realm, object, IndexWalk(realm, object, first, -1, -1), call.argument(0));
}

Value RunArrayIncludes(Realm& realm, const BuiltinCall& call) {
  const auto [object, length] = GetArrayLike(realm, call);
  if (length == 0) return Value::Boolean(false);
  const Value expected = call.argument(0);
  uint64_t next_index = ToRelativeIndex(realm, call.argument(1), length, 0);
  // An index that the walk skips reads as undefined.
  for (IndexWalk walk(realm, object, next_index, length); walk.Advance();) {
    const HandleScope scope(realm);
    if ((expected.IsUndefined() && walk.index() != next_index) ||
        SameValueZero(realm, GetElement(realm, object, walk.index()), expected)) {
      return Value::Boolean(true);
    }
    next_index = walk.index() + 1;
  }
  return Value::Boolean(expected.IsUndefined() && next_index != length);
}

Value RunArrayFind(Realm& realm, const BuiltinCall& call) {
  return FindByPredicate(realm, call, Direction::kAscending, FindResult::kElement);
}

Value RunArrayFindIndex(Realm& realm, const BuiltinCall& call) {
  return FindByPredicate(realm, call, Direction::kAscending, FindResult::kIndex);
}

Value RunArrayFindLast(Realm& realm, const BuiltinCall& call) {
  return FindByPredicate(realm, call, Direction::kDescending, FindResult::kElement);
}

Value RunArrayFindLastIndex(Realm& realm, const BuiltinCall& call) {
  return FindByPredicate(realm, call, Direction::kDescending, FindResult::kIndex);
}

Value RunArrayJoin(Realm& realm, const BuiltinCall& call) {
  const auto [object, length] = GetArrayLike(realm, call);
  const std::u16string separator =
      call.argument(0).IsUndefined() ? u"," : ToText(realm, call.argument(0));
  if (length == 0 || JoinScope::IsInside(realm, object)) return realm.NewString({});
  const JoinScope join_scope(realm, object);
  std::u16string text;
  text.reserve(kUsualJoinedLength);
  uint64_t separator_count = 0;
  const auto append_separators = [&](uint64_t index) {
    if (separator.empty()) return;
    const uint64_t added_length =
        std::min<uint64_t>(index - separator_count, kMaxArrayLength) * separator.size();
    CheckStringLength(realm, text.size() + added_length);
    realm.run().Spend(added_length);
    for (; separator_count < index; ++separator_count) text += separator;
  };
  for (IndexWalk walk(realm, object, 0, length); walk.Advance();) {
    const HandleScope scope(realm);
    append_separators(walk.index());
    const Value element = GetElement(realm, object, walk.index());
    if (element.IsNullish()) continue;
    AppendAsText(realm, element, text);
    CheckStringLength(realm, text.size());
  }
  append_separators(length - 1);
  return realm.NewString(text);
}

Value RunArrayToString(Realm& realm, const BuiltinCall& call) {
  const Value object = ToObject(realm, call.receiver);
  const Value join = GetProperty(realm, object, names::kJoin);
  if (IsCallable(realm, join)) return Call(realm, join, object, {});
  return RunObjectToString(realm, {.id = Builtin::kObjectToString, .receiver = object});
}

}  // namespace crankcase::lang
