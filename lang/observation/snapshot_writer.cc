// Takes snapshots.
#include <algorithm>
#include <cstring>
#include <functional>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "lang/bytecode/bytecode.h"
#include "lang/library/blueprint.h"
#include "lang/observation/snapshot.h"
#include "lang/observation/snapshot_format.h"
#include "lang/operations/properties.h"

namespace crankcase::lang {
namespace {

using snapshot::Label;
using snapshot::Tag;

// A frame is recorded at every deopt, so its cost must not grow with the heap.
constexpr size_t kFrameEntries = 4096;
constexpr size_t kFrameHashedUnits = size_t{1} << 16;
constexpr size_t kUsualNodes = 24;
constexpr size_t kSpareBytes = 256;

class Writer {
 public:
  enum class Extent : uint8_t { kFrame, kWhole };

  Writer(Realm& realm, Extent extent)
      : realm_(realm),
        scope_(realm),
        extent_(extent),
        entries_left_(extent == Extent::kFrame ? kFrameEntries : SIZE_MAX) {
    found_.reserve(kUsualNodes);
    numbers_.reserve(kUsualNodes);
    keys_.reserve(kUsualNodes);
  }

  void WriteRoots(std::span<const Value> roots) {
    for (uint32_t i = 0; i < roots.size(); ++i) WriteElement(i, roots[i]);
    Raw(Label::kEnd);
  }

  void WriteIfChanged(Builtin id) {
    const InitialObject& initial = Blueprint(id);
    const Value object = realm_.GetBuiltin(id);
    keys_.clear();
    realm_.OwnIndices(object, keys_);
    const size_t indices = keys_.size();
    realm_.OwnNames(object, keys_);
    const auto names = keys_.begin() + static_cast<ptrdiff_t>(indices);
    const auto [changed, missing] =
        std::mismatch(names, keys_.end(), initial.properties.begin(), initial.properties.end(),
                      [&](PropertyKey key, const InitialProperty& property) {
                        return key == property.key && IsAsInstalled(object, property);
                      });
    const auto unchanged = static_cast<double>(changed - names);
    keys_.erase(names, changed);
    if (keys_.empty() && missing == initial.properties.end() && HasInitialHeader(object, initial))
      return;
    Entry(Label::kLibraryObject, object);
    WriteHeader(object, initial.kind);
    Entry(Label::kUnchanged, Value::Number(unchanged));
    WriteProperties(object, initial.kind);
    Raw(Label::kEnd);
  }

  Snapshot Finish() {
    for (size_t next = 0; next < found_.size() && entries_left_ > 0; ++next) {
      const Value node = found_[next];
      if (node.IsContext()) {
        WriteContext(node);
      } else {
        WriteObject(node);
      }
      Raw(Label::kEnd);
    }
    bytes_.resize(size_);
    return {.bytes = std::move(bytes_)};
  }

 private:
  // Gives `count` more bytes, which are zero.
  char* Extend(size_t count) {
    size_ += count;
    if (size_ > bytes_.size()) [[unlikely]] {
      bytes_.resize(size_ + kSpareBytes);
    }
    return bytes_.data() + size_ - count;
  }

  template <typename... Parts>
  void Raw(Parts... parts) {
    char* out = Extend((sizeof parts + ...));
    ((std::memcpy(out, &parts, sizeof parts), out += sizeof parts), ...);
  }

  bool IsAsInstalled(Value object, const InitialProperty& initial) {
    const std::optional<Property> property = realm_.GetOwn(object, initial.key);
    return property && property->attributes == initial.attributes &&
           Matches(realm_, property->value, initial.value) &&
           Matches(realm_, property->setter, initial.setter);
  }

  bool HasInitialHeader(Value object, const InitialObject& initial) {
    return Matches(realm_, realm_.Prototype(object), initial.prototype) &&
           realm_.IsExtensible(object) == initial.extensible &&
           (initial.kind != ObjectClass::kArray ||
            (realm_.ArrayLength(object) == 0 && realm_.IsLengthWritable(object)));
  }

  // Whether a text or a buffer of this length is read at all.
  bool Affords(size_t length) {
    if (extent_ == Extent::kFrame) return length <= kFrameHashedUnits;
    realm_.run().Spend(length / sizeof(uint64_t));
    return true;
  }

  void WriteSequence(size_t length, size_t unit_size, size_t kept, std::string_view data) {
    Raw(static_cast<uint32_t>(length));
    const size_t size = std::min(length, kept) * unit_size;
    data.copy(Extend(size), size);
    if (length > kept) Raw(uint64_t{std::hash<std::string_view>()(data)});
  }

  void WriteText(size_t length, std::u16string_view text) {
    WriteSequence(length, sizeof(char16_t), snapshot::kKeptTextUnits,
                  {reinterpret_cast<const char*>(text.data()), text.size() * sizeof(char16_t)});
  }

  void WriteReference(Value value) {
    if (const auto id = value.IsObject() ? realm_.BuiltinOf(value) : std::nullopt) {
      return Raw(Tag::kBuiltin, *id);
    }
    const auto [entry, is_new] = numbers_.try_emplace(realm_.Identity(value), found_.size());
    if (is_new) found_.push_back(value);
    Raw(Tag::kNode, entry->second);
  }

  void WriteString(Value string) {
    const uint32_t length = realm_.StringLength(string);
    text_.clear();
    if (Affords(length)) realm_.AppendText(string, text_);
    Raw(Tag::kText);
    WriteText(length, text_);
  }

  // Both sides create symbols in the order of the program, so their numbers agree.
  void WriteSymbol(PropertyKey symbol) {
    const std::u16string text = realm_.names().Spell(symbol);
    Raw(symbol.symbol_number());
    WriteText(text.size(), text);
  }

  void WriteBytes(Tag tag, std::span<const uint8_t> data) {
    Raw(tag);
    WriteSequence(
        data.size(), 1, snapshot::kKeptBytes,
        {reinterpret_cast<const char*>(data.data()), Affords(data.size()) ? data.size() : 0});
  }

  void WriteValue(Value value) {
    if (value.IsNumber()) return Raw(Tag::kNumber, value.number());
    if (value.IsString()) return WriteString(value);
    if (value.IsBigInt()) return WriteBytes(Tag::kBigInt, realm_.GetBigIntBytes(value));
    if (value.IsReference()) return WriteReference(value);
    if (value.IsUninitialized()) return Raw(Tag::kUninitialized);
    if (value.IsSymbol()) {
      Raw(Tag::kSymbol);
      return WriteSymbol(PropertyKey::Of(value));
    }
    if (value.IsBoolean()) return Raw(value.boolean() ? Tag::kTrue : Tag::kFalse);
    Raw(value.IsNull() ? Tag::kNull : Tag::kUndefined);
  }

  void WriteKey(PropertyKey key, Attributes attributes) {
    if (key.is_index()) return Raw(Label::kIndex, key.index(), attributes);
    if (key.is_symbol()) {
      Raw(Label::kSymbol);
      WriteSymbol(key);
    } else {
      const std::u16string_view name = realm_.names().Text(key);
      Raw(Label::kName);
      WriteText(name.size(), name);
    }
    Raw(attributes);
  }

  void WriteElement(uint32_t index, Value value) {
    WriteKey(PropertyKey::Index(index), kPlainData);
    WriteValue(value);
  }

  void Entry(Label label, Value value) {
    Raw(label, kPlainData);
    WriteValue(value);
  }

  bool TakeEntry() {
    if (entries_left_ == 0) return false;
    --entries_left_;
    return true;
  }

  void WriteContext(Value context) {
    Entry(Label::kContext, realm_.ContextParent(context));
    const uint32_t size = realm_.ContextSize(context);
    for (uint32_t i = 0; i < size && TakeEntry(); ++i) {
      WriteElement(i, realm_.ContextSlot(context, i));
    }
  }

  void WriteHeader(Value object, ObjectClass kind) {
    Entry(Label::kClass, Value::Number(static_cast<int>(kind)));
    Entry(Label::kPrototype, realm_.Prototype(object));
    if (!realm_.IsExtensible(object)) Entry(Label::kNotExtensible, Value::Boolean(true));
    for (int i = 0; i < InternalSlotCount(kind); ++i) {
      Entry(Label::kInternal, realm_.InternalSlot(object, i));
    }
    if (kind == ObjectClass::kArray) {
      WriteKey(names::kLength, realm_.IsLengthWritable(object) ? kWritable : 0);
      WriteValue(Value::Number(realm_.ArrayLength(object)));
    } else if (kind == ObjectClass::kClosure) {
      const ClosureParts parts = realm_.PartsOf(object);
      Entry(Label::kFunction, Value::Number(parts.function->id));
      Entry(Label::kContext, parts.context);
    } else if (kind == ObjectClass::kTypedArray) {
      const TypedView view = realm_.ViewOf(object);
      Entry(Label::kElementType, Value::Number(static_cast<int>(view.type)));
      Entry(Label::kByteOffset, Value::Number(view.byte_offset));
      Entry(Label::kLength, Value::Number(view.length));
      Entry(Label::kInternal, view.buffer);
    } else if (kind == ObjectClass::kArrayBuffer) {
      Raw(Label::kBytes, kPlainData);
      WriteBytes(Tag::kBytes, realm_.BufferBytes(object));
    }
  }

  void WriteProperties(Value object, ObjectClass kind) {
    if (extent_ == Extent::kWhole) realm_.run().Spend(keys_.size());
    for (const PropertyKey key : keys_) {
      if (!TakeEntry()) return;
      const std::optional<Property> property = kind == ObjectClass::kMappedArguments
                                                   ? GetOwnProperty(realm_, object, key)
                                                   : realm_.GetOwn(object, key);
      if (!property) continue;
      WriteKey(key, property->attributes);
      WriteValue(property->value);
      if (property->is_accessor()) Entry(Label::kSetter, property->setter);
    }
  }

  // Writes an array's elements for as long as the realm has a shortcut to them, and leaves the keys
  // of the others in keys_.
  void WriteLeadingElements(Value array) {
    const uint32_t length = realm_.ArrayLength(array);
    const bool is_cut = length > entries_left_;
    const uint32_t end = is_cut ? entries_left_ / 2 : length;
    uint32_t next = 0;
    for (; next < end; ++next) {
      const std::optional<Value> element = realm_.TryGetElement(array, next);
      if (!element) break;
      WriteElement(next, *element);
    }
    entries_left_ -= next;
    if (extent_ == Extent::kWhole) realm_.run().Spend(next);
    if (is_cut) {
      while (next < end) keys_.push_back(PropertyKey::Index(next++));
    } else if (next == 0 || next < end) {
      realm_.OwnIndices(array, keys_);
      std::erase_if(keys_, [next](PropertyKey key) { return key.index() < next; });
    }
  }

  void WriteObject(Value object) {
    const ObjectClass kind = realm_.ClassOf(object);
    TakeEntry();
    WriteHeader(object, kind);
    keys_.clear();
    if (kind == ObjectClass::kArray) {
      WriteLeadingElements(object);
    } else if (kind != ObjectClass::kTypedArray) {
      realm_.OwnIndices(object, keys_);
    }
    realm_.OwnNames(object, keys_);
    WriteProperties(object, kind);
  }

  Realm& realm_;
  HandleScope scope_;
  Extent extent_;
  size_t entries_left_;
  std::string bytes_;  // The first size_ are written.
  size_t size_ = 0;
  std::vector<Value> found_;
  absl::flat_hash_map<uint64_t, uint32_t> numbers_;  // By identity: the place in found_.
  std::vector<PropertyKey> keys_;
  std::u16string text_;
};

}  // namespace

Snapshot SnapshotValues(Realm& realm, std::span<const Value> roots) {
  Writer writer(realm, Writer::Extent::kFrame);
  writer.WriteRoots(roots);
  return writer.Finish();
}

Snapshot SnapshotRealm(Realm& realm, Value root) {
  Writer writer(realm, Writer::Extent::kWhole);
  writer.WriteRoots({&root, 1});
  for (size_t i = 0; i < kBuiltinCount; ++i) {
    const auto id = static_cast<Builtin>(i);
    if (realm.MayHaveChanged(id)) writer.WriteIfChanged(id);
  }
  return writer.Finish();
}

}  // namespace crankcase::lang
