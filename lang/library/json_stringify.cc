// `JSON.stringify`.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_format.h"
#include "lang/library/array_like.h"
#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/library/index_walk.h"
#include "lang/library/object.h"
#include "lang/library/strings.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/operators.h"
#include "lang/operations/properties.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

// The check for cycles compares each object with all that enclose it.
constexpr size_t kMaxNestingDepth = 4096;
constexpr uint64_t kMaxGapLength = 10;

// The type of the primitive that `value` wraps, or else its own type.
Type GetUnwrappedType(Realm& realm, Value value) {
  return HasClass(realm, value, ObjectClass::kWrapper) ? realm.InternalSlot(value, 0).type()
                                                       : value.type();
}

Value Unwrap(Realm& realm, Value value) {
  if (!value.IsObject()) return value;
  switch (GetUnwrappedType(realm, value)) {
    case Type::kNumber:
      return Value::Number(ToNumber(realm, value));
    case Type::kString:
      return ToString(realm, value);
    case Type::kBoolean:
    case Type::kBigInt:
      return realm.InternalSlot(value, 0);
    default:
      return value;
  }
}

std::vector<PropertyKey> ToAllowedKeys(Realm& realm, Value list) {
  std::vector<PropertyKey> keys;
  absl::flat_hash_set<uint64_t> seen;
  for (IndexWalk walk(realm, list, 0, LengthOf(realm, list)); walk.Advance();) {
    const Value element = GetElement(realm, list, walk.index());
    const Type type = GetUnwrappedType(realm, element);
    if (type != Type::kString && type != Type::kNumber) continue;
    const PropertyKey key = ToPropertyKey(realm, ToString(realm, element));
    if (seen.insert(key.bits()).second) keys.push_back(key);
  }
  return keys;
}

std::u16string ToGap(Realm& realm, Value space) {
  space = Unwrap(realm, space);
  std::u16string gap;
  if (space.IsString()) gap = realm.Flatten(space).substr(0, kMaxGapLength);
  if (space.IsNumber()) gap.assign(ToClampedIndex(realm, space, kMaxGapLength), u' ');
  return gap;
}

class JsonSerializer {
 public:
  JsonSerializer(Realm& realm, Value replacer, Value space) : realm_(realm) {
    if (IsCallable(realm, replacer)) {
      replacer_ = replacer;
    } else if (IsArray(realm, replacer)) {
      allowed_keys_ = ToAllowedKeys(realm, replacer);
    }
    gap_ = ToGap(realm, space);
  }

  Value Serialize(Value input) {
    const Value root = NewPlainObject(realm_);
    realm_.PutOwn(root, names::kEmpty, Property::Data(input));
    const Value value = GetSerializable(root, names::kEmpty);
    if (value.IsUndefined()) return value;
    WriteValue(value);
    return NewCheckedString(realm_, text_);
  }

 private:
  // The property after `toJSON` and the replacer. Undefined if it has no JSON form.
  Value GetSerializable(Value holder, PropertyKey key) {
    realm_.run().Spend(1);
    Value value = GetProperty(realm_, holder, key);
    if (value.IsObject() || value.IsBigInt()) {
      const Value method = GetProperty(realm_, value, names::kToJson);
      if (IsCallable(realm_, method)) {
        value = Call(realm_, method, value, std::array{KeyToValue(realm_, key)});
      }
    }
    if (replacer_.IsObject()) {
      value = Call(realm_, replacer_, holder, std::array{KeyToValue(realm_, key), value});
    }
    return value.IsSymbol() || IsCallable(realm_, value) ? Value() : Unwrap(realm_, value);
  }

  void WriteValue(Value value) {
    if (value.IsBigInt()) ThrowTypeError(realm_, "Do not know how to serialize a BigInt");
    if (value.IsObject()) {
      WriteContainer(value);
    } else if (value.IsString()) {
      WriteQuoted(realm_.Flatten(value));
    } else if (value.IsUndefined() || (value.IsNumber() && !std::isfinite(value.number()))) {
      text_ += u"null";
    } else {
      AppendAsText(realm_, value, text_);
    }
    CheckStringLength(realm_, text_.size());
  }

  void WriteQuoted(std::u16string_view string) {
    constexpr std::u16string_view kEscaped = u"\"\\\b\f\n\r\t";
    constexpr std::u16string_view kEscapes = u"\"\\bfnrt";
    realm_.run().Spend(string.size());
    text_ += u'"';
    for (size_t i = 0; i < string.size();) {
      const CodePoint code_point = GetCodePoint(string, i);
      if (kEscaped.contains(string[i])) {
        text_ += {u'\\', kEscapes[kEscaped.find(string[i])]};
      } else if (string[i] < u' ' || code_point.is_lone_surrogate()) {
        text_ += ToUtf16(absl::StrFormat("\\u%04x", static_cast<uint32_t>(string[i])));
      } else {
        text_ += string.substr(i, code_point.unit_count);
      }
      i += code_point.unit_count;
      CheckStringLength(realm_, text_.size());
    }
    text_ += u'"';
  }

  void WriteLineBreak(size_t depth) {
    if (gap_.empty()) return;
    realm_.run().Spend(depth);
    text_ += u'\n';
    for (size_t i = 0; i < depth; ++i) text_ += gap_;
  }

  void WriteSeparator(bool is_first) {
    if (!is_first) text_ += u',';
    WriteLineBreak(enclosing_.size());
  }

  // These two return whether they wrote anything.
  bool WriteElements(Value array) {
    const uint64_t length = LengthOf(realm_, array);
    CheckStringLength(realm_, 2 * length);
    for (uint64_t index = 0; index < length; ++index) {
      const HandleScope scope(realm_);
      WriteSeparator(index == 0);
      WriteValue(GetSerializable(array, KeyOfInteger(realm_, index)));
    }
    return length != 0;
  }

  bool WriteMembers(Value object, const std::vector<PropertyKey>& keys) {
    bool has_members = false;
    for (const PropertyKey key : keys) {
      const HandleScope scope(realm_);
      const Value value = GetSerializable(object, key);
      if (value.IsUndefined()) continue;
      WriteSeparator(!has_members);
      has_members = true;
      WriteQuoted(realm_.names().Spell(key));
      text_ += gap_.empty() ? u":" : u": ";
      WriteValue(value);
    }
    return has_members;
  }

  void WriteContainer(Value object) {
    const LibraryFrame frame(realm_);
    const bool is_array = IsArray(realm_, object);
    realm_.run().Spend(enclosing_.size());
    if (std::ranges::any_of(enclosing_,
                            [&](Value outer) { return SameValue(realm_, outer, object); })) {
      ThrowTypeError(realm_, "Converting circular structure to JSON");
    }
    if (enclosing_.size() == kMaxNestingDepth) ThrowStackOverflow(realm_);
    enclosing_.push_back(object);
    text_ += is_array ? u'[' : u'{';
    bool has_content = false;
    if (is_array) {
      has_content = WriteElements(object);
    } else if (allowed_keys_) {
      has_content = WriteMembers(object, *allowed_keys_);
    } else {
      has_content = WriteMembers(object, GetEnumerableKeys(realm_, object));
    }
    enclosing_.pop_back();
    if (has_content) WriteLineBreak(enclosing_.size());
    text_ += is_array ? u']' : u'}';
  }

  Realm& realm_;
  Value replacer_;  // A function, or undefined.
  std::optional<std::vector<PropertyKey>> allowed_keys_;
  std::u16string gap_;
  std::vector<Value> enclosing_;
  std::u16string text_;
};

}  // namespace

Value RunJsonStringify(Realm& realm, const BuiltinCall& call) {
  return JsonSerializer(realm, call.argument(1), call.argument(2)).Serialize(call.argument(0));
}

}  // namespace crankcase::lang
