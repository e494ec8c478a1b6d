#include "lang/realm/names.h"

#include <deque>
#include <optional>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "lang/realm/builtins.h"
#include "lang/realm/limits.h"
#include "lang/text/numbers.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {

struct NameTable::Storage {
  static constexpr size_t kEntryOverhead = 96;

  static size_t Cost(std::u16string_view text) {
    return kEntryOverhead + (text.size() * sizeof(char16_t));
  }

  std::optional<uint32_t> Find(std::u16string_view text) const {
    const auto found = positions.find(text);
    if (found == positions.end()) return std::nullopt;
    return found->second;
  }

  uint32_t Add(std::u16string_view text) {
    auto position = static_cast<uint32_t>(texts.size());
    if (vacant.empty()) {
      texts.emplace_back(text);
    } else {
      position = vacant.back();
      vacant.pop_back();
      texts[position] = text;
    }
    positions.emplace(texts[position], position);
    bytes += Cost(text);
    return position;
  }

  std::deque<std::u16string> texts;  // A deque, so that views stay valid.
  absl::flat_hash_map<std::u16string_view, uint32_t> positions;
  std::vector<uint32_t> vacant;
  size_t bytes = 0;
};

struct NameTable::Symbols {
  // Few enough that the engine has room for them all.
  static constexpr size_t kMaxCount = size_t{1} << 22;

  // By symbol number. A deque, so that views stay valid.
  std::deque<std::optional<std::u16string>> descriptions;
  absl::flat_hash_map<std::u16string_view, PropertyKey> registry;
};

const NameTable::Storage& NameTable::Fixed() {
  static const Storage* const fixed = [] {
    auto* storage = new Storage;
#define CRANKCASE_ROW(id, text) storage->Add(u"" text);
    CRANKCASE_NAMES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
    for (size_t i = 0; i < kBuiltinCount; ++i) {
      const std::u16string name = ToUtf16(Info(static_cast<Builtin>(i)).name);
      if (!storage->Find(name)) storage->Add(name);
    }
    return storage;
  }();
  return *fixed;
}

NameTable::NameTable()
    : added_(std::make_unique<Storage>()), symbols_(std::make_unique<Symbols>()) {
  for (const std::string_view description : kWellKnownSymbolDescriptions) {
    symbols_->descriptions.emplace_back(ToUtf16(description));
  }
}
NameTable::~NameTable() = default;

PropertyKey NameTable::Intern(std::u16string_view text) {
  if (const auto index = AsArrayIndex(text)) return PropertyKey::Index(*index);
  if (const auto id = Fixed().Find(text)) return PropertyKey::Name(*id);
  if (const auto position = added_->Find(text)) return PropertyKey::Name(FixedCount() + *position);
  if (added_->bytes + Storage::Cost(text) > kMaxHeapBytes) throw RunStopped{StopReason::kHeap};
  return PropertyKey::Name(FixedCount() + added_->Add(text));
}

std::u16string_view NameTable::Text(PropertyKey name) const {
  const uint32_t id = name.name_id();
  return id < FixedCount() ? Fixed().texts[id] : added_->texts[id - FixedCount()];
}

PropertyKey NameTable::CreateSymbol(std::optional<std::u16string_view> description,
                                    bool is_private) {
  added_->bytes += Storage::Cost(description.value_or(u""));
  if (added_->bytes > kMaxHeapBytes || symbols_->descriptions.size() == Symbols::kMaxCount) {
    throw RunStopped{StopReason::kHeap};
  }
  symbols_->descriptions.emplace_back(description);
  return PropertyKey::Symbol(symbols_->descriptions.size() - 1, is_private);
}

PropertyKey NameTable::GetRegisteredSymbol(std::u16string_view description) {
  const auto found = symbols_->registry.find(description);
  if (found != symbols_->registry.end()) return found->second;
  const PropertyKey symbol = CreateSymbol(description);
  symbols_->registry.emplace(*GetDescription(symbol), symbol);
  return symbol;
}

bool NameTable::IsRegistered(PropertyKey symbol) const {
  const auto found = symbols_->registry.find(GetDescription(symbol).value_or(u""));
  return found != symbols_->registry.end() && found->second == symbol;
}

std::optional<std::u16string_view> NameTable::GetDescription(PropertyKey symbol) const {
  return symbols_->descriptions[symbol.symbol_number()];
}

std::u16string NameTable::Spell(PropertyKey key) const {
  if (key.is_symbol()) {
    const std::u16string description(GetDescription(key).value_or(u""));
    return key.is_private() ? description : u"Symbol(" + description + u")";
  }
  return key.is_index() ? ToUtf16(std::to_string(key.index())) : std::u16string(Text(key));
}

uint32_t NameTable::FixedCount() {
  static const auto count = static_cast<uint32_t>(Fixed().texts.size());
  return count;
}

uint32_t NameTable::size() const {
  return FixedCount() + static_cast<uint32_t>(added_->texts.size());
}

void NameTable::Forget(PropertyKey name) {
  const uint32_t position = name.name_id() - FixedCount();
  std::u16string& text = added_->texts[position];
  if (text.empty()) return;  // Vacant already: the empty name is a fixed one.
  added_->positions.erase(text);
  added_->bytes -= Storage::Cost(text);
  std::u16string().swap(text);
  added_->vacant.push_back(position);
}

void NameTable::Reset() {
  symbols_->registry.clear();
  symbols_->descriptions.resize(kWellKnownSymbolDescriptions.size());
  added_->positions.clear();
  added_->texts.clear();
  added_->vacant.clear();
  added_->bytes = 0;
}

}  // namespace crankcase::lang
