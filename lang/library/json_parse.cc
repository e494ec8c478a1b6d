// `JSON.parse`. Each level of nesting is a library frame, which bounds the recursion.
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "lang/library/bodies.h"
#include "lang/library/object.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/operators.h"
#include "lang/operations/properties.h"
#include "lang/text/numbers.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

constexpr std::u16string_view kDigits = u"0123456789";

// What the parser stored in one property, for the reviver's `context.source`.
struct ParseRecord {
  Value value;
  std::u16string_view source;
  size_t id = 0;  // Distinct for each value of the text.
};

// By the id of the holder's record and the bits of the property key.
using ParseRecords = absl::flat_hash_map<std::pair<size_t, uint64_t>, ParseRecord>;

// The id of the object that holds the whole text's value, under the empty name.
constexpr size_t kRootId = 0;

class JsonParser {
 public:
  // `records` is null if none are needed.
  JsonParser(Realm& realm, std::u16string_view text, ParseRecords* records)
      : realm_(realm), text_(text), records_(records) {}

  Value ParseText() {
    const Value value = ParseProperty(kRootId, names::kEmpty);
    SkipWhiteSpace();
    if (position_ < text_.size()) ThrowUnexpected();
    return value;
  }

 private:
  [[noreturn]] void ThrowUnexpected() const {
    ThrowError(realm_, Builtin::kSyntaxError,
               position_ >= text_.size() ? "Unexpected end of JSON input"
                                         : "Unexpected " + Quote(text_.substr(position_, 1)) +
                                               " in JSON at position " + std::to_string(position_));
  }

  // Consumes the next unit if it is one of `units`.
  bool AcceptAny(std::u16string_view units) {
    if (position_ >= text_.size() || !units.contains(text_[position_])) return false;
    ++position_;
    return true;
  }

  void ExpectAny(std::u16string_view units) {
    if (!AcceptAny(units)) ThrowUnexpected();
  }

  void SkipAll(std::u16string_view units) {
    while (AcceptAny(units)) {
    }
  }

  void SkipWhiteSpace() { SkipAll(u" \t\n\r"); }

  bool AcceptToken(std::u16string_view token) {
    SkipWhiteSpace();
    if (!text_.substr(position_).starts_with(token)) return false;
    position_ += token.size();
    return true;
  }

  void ExpectToken(std::u16string_view token) {
    if (!AcceptToken(token)) ThrowUnexpected();
  }

  // Records hold handles, which then must last.
  void ReleaseHandles(size_t mark) {
    if (records_ == nullptr) realm_.ReleaseHandles(mark);
  }

  Value ParseProperty(size_t holder_id, PropertyKey key) {
    SkipWhiteSpace();
    const size_t start = position_;
    const size_t id = start + 1;
    const Value value = ParseValue(id);
    if (records_ != nullptr) {
      (*records_)[{holder_id, key.bits()}] = {
          .value = value, .source = GetTextSince(start), .id = id};
    }
    return value;
  }

  Value ParseValue(size_t id) {
    if (AcceptToken(u"{")) return ParseObject(id);
    if (AcceptToken(u"[")) return ParseArray(id);
    if (AcceptToken(u"\"")) return ParseString();
    if (AcceptToken(u"true")) return Value::Boolean(true);
    if (AcceptToken(u"false")) return Value::Boolean(false);
    if (AcceptToken(u"null")) return Value::Null();
    return ParseNumber();
  }

  Value ParseObject(size_t id) {
    const LibraryFrame frame(realm_);
    const Value object = NewPlainObject(realm_);
    if (AcceptToken(u"}")) return object;
    do {
      const size_t mark = realm_.HandleMark();
      ExpectToken(u"\"");
      const PropertyKey key = realm_.KeyOfString(ParseString());
      ExpectToken(u":");
      realm_.PutOwn(object, key, Property::Data(ParseProperty(id, key)));
      ReleaseHandles(mark);
    } while (AcceptToken(u","));
    ExpectToken(u"}");
    return object;
  }

  Value ParseArray(size_t id) {
    const LibraryFrame frame(realm_);
    const Value array = NewArray(realm_);
    if (AcceptToken(u"]")) return array;
    do {
      const size_t mark = realm_.HandleMark();
      AppendElement(realm_, array,
                    ParseProperty(id, PropertyKey::Index(realm_.ArrayLength(array))));
      ReleaseHandles(mark);
    } while (AcceptToken(u","));
    ExpectToken(u"]");
    return array;
  }

  Value ParseString() {
    std::u16string result;
    while (!AcceptAny(u"\"")) {
      if (position_ >= text_.size() || text_[position_] < u' ') ThrowUnexpected();
      result += AcceptAny(u"\\") ? ParseEscape() : text_[position_++];
    }
    return realm_.NewString(result);
  }

  char16_t ParseEscape() {
    constexpr std::u16string_view kEscapes = u"\"\\/bfnrt";
    constexpr std::u16string_view kMeanings = u"\"\\/\b\f\n\r\t";
    if (AcceptAny(kEscapes)) return kMeanings[kEscapes.find(text_[position_ - 1])];
    ExpectAny(u"u");
    const size_t start = position_;
    for (int i = 0; i < 4; ++i) ExpectAny(u"0123456789abcdefABCDEF");
    return static_cast<char16_t>(ParseInt(GetTextSince(start), 16));
  }

  Value ParseNumber() {
    const size_t start = position_;
    AcceptAny(u"-");
    if (!AcceptAny(u"0")) ExpectDigits();
    if (AcceptAny(u".")) ExpectDigits();
    if (AcceptAny(u"eE")) {
      AcceptAny(u"+-");
      ExpectDigits();
    }
    return Value::Number(StringToNumber(GetTextSince(start)));
  }

  void ExpectDigits() {
    ExpectAny(kDigits);
    SkipAll(kDigits);
  }

  std::u16string_view GetTextSince(size_t start) const {
    return text_.substr(start, position_ - start);
  }

  Realm& realm_;
  std::u16string_view text_;
  ParseRecords* records_;
  size_t position_ = 0;
};

class JsonReviver {
 public:
  JsonReviver(Realm& realm, Value reviver, const ParseRecords& records)
      : realm_(realm),
        reviver_(reviver),
        records_(records),
        source_key_(realm.KeyOfString(realm.NewString(u"source"))) {}

  // The language's InternalizeJSONProperty. `holder_id` is empty unless the parser created
  // `holder`.
  Value Revive(Value holder, std::optional<size_t> holder_id, PropertyKey key) {
    const LibraryFrame frame(realm_);
    const Value value = GetProperty(realm_, holder, key);
    const auto found = holder_id ? records_.find({*holder_id, key.bits()}) : records_.end();
    const bool is_unmodified =
        found != records_.end() && SameValue(realm_, found->second.value, value);
    const Value context = NewPlainObject(realm_);
    if (value.IsObject()) {
      ReviveMembers(value, is_unmodified ? std::optional(found->second.id) : std::nullopt);
    } else if (is_unmodified) {
      realm_.PutOwn(context, source_key_, Property::Data(realm_.NewString(found->second.source)));
    }
    return Call(realm_, reviver_, holder, std::array{KeyToValue(realm_, key), value, context});
  }

 private:
  void ReviveMembers(Value object, std::optional<size_t> id) {
    const auto revive_member = [&](PropertyKey key) {
      const Value member = Revive(object, id, key);
      if (member.IsUndefined()) {
        DeleteOwnProperty(realm_, object, key);
      } else {
        DefineOwnProperty(realm_, object, key, Descriptor::Of(Property::Data(member)));
      }
    };
    if (IsArray(realm_, object)) {
      const uint64_t length = LengthOf(realm_, object);
      for (uint64_t index = 0; index < length; ++index) {
        const HandleScope scope(realm_);
        revive_member(KeyOfInteger(realm_, index));
      }
      return;
    }
    for (const PropertyKey key : GetEnumerableKeys(realm_, object)) {
      const HandleScope scope(realm_);
      revive_member(key);
    }
  }

  Realm& realm_;
  Value reviver_;
  const ParseRecords& records_;
  PropertyKey source_key_;
};

}  // namespace

Value RunJsonParse(Realm& realm, const BuiltinCall& call) {
  const std::u16string text = ToText(realm, call.argument(0));
  const Value reviver = call.argument(1);
  if (!IsCallable(realm, reviver)) return JsonParser(realm, text, nullptr).ParseText();
  ParseRecords records;
  const Value root = NewPlainObject(realm);
  realm.PutOwn(root, names::kEmpty, Property::Data(JsonParser(realm, text, &records).ParseText()));
  return JsonReviver(realm, reviver, records).Revive(root, kRootId, names::kEmpty);
}

}  // namespace crankcase::lang
