#include "interp/elements.h"

#include <algorithm>
#include <bit>

namespace crankcase::interp {
namespace {

// The vector may leap this far, while one in kLeastDensity of it is filled.
constexpr size_t kLongestGap = 256;
constexpr size_t kLeastDensity = 8;
constexpr size_t kFirstCapacity = 8;

}  // namespace

std::optional<lang::Property> Elements::Find(uint32_t index) {
  if (const lang::Value* value = FindDense(index)) return lang::Property::Data(*value);
  if (sparse_ == nullptr) return std::nullopt;
  const auto found = sparse_->find(index);
  return found == sparse_->end() ? std::nullopt : std::optional(found->second);
}

void Elements::Put(uint32_t index, const lang::Property& property) {
  const size_t reach =
      std::max(dense_size(), kLongestGap + ((dense_size() - holes_) * kLeastDensity));
  if (property.attributes == lang::kPlainData && index < reach) {
    if (sparse_ != nullptr) sparse_->erase(index);
    PutDense(index, property.value);
    return;
  }
  if (FindDense(index) != nullptr) Delete(index);
  if (sparse_ == nullptr) sparse_ = std::make_unique<std::map<uint32_t, lang::Property>>();
  if (sparse_->insert_or_assign(index, property).second &&
      property.attributes == lang::kPlainData) {
    MaybeDensify();
  }
}

void Elements::PutDense(uint32_t index, lang::Value value) {
  if (dense_.empty()) dense_.reserve(kFirstCapacity);
  if (index == dense_size()) {
    dense_.push_back(value);
    return;
  }
  if (index > dense_size()) {
    holes_ += index + 1 - dense_size();
    dense_.resize(size_t{first_} + index + 1, kHole);
  }
  if (IsHole(dense_[first_ + index])) --holes_;
  dense_[first_ + index] = value;
}

// Looks only when the map has doubled, so the cost is amortized.
void Elements::MaybeDensify() {
  const size_t count = sparse_->size();
  if (count < kLongestGap || !std::has_single_bit(count) ||
      sparse_->rbegin()->first > count * kLeastDensity) {
    return;
  }
  std::erase_if(*sparse_, [this](const auto& entry) {
    const bool is_plain = entry.second.attributes == lang::kPlainData;
    if (is_plain) PutDense(entry.first, entry.second.value);
    return is_plain;
  });
}

void Elements::Delete(uint32_t index) {
  if (lang::Value* value = FindDense(index)) {
    *value = kHole;
    ++holes_;
  } else if (sparse_ != nullptr) {
    sparse_->erase(index);
  }
}

uint32_t Elements::Truncate(uint32_t length) {
  while (sparse_ != nullptr && !sparse_->empty() && sparse_->rbegin()->first >= length) {
    const auto last = std::prev(sparse_->end());
    if (last->second.configurable()) {
      sparse_->erase(last);
    } else {
      length = last->first + 1;
    }
  }
  for (; dense_size() > length; dense_.pop_back()) {
    if (IsHole(dense_.back())) --holes_;
  }
  return length;
}

bool Elements::TryShift(uint32_t length) {
  if (length == 0 || length != dense_size() || holes_ != 0) return false;
  if (++first_ > dense_size()) {
    dense_.erase(dense_.begin(), dense_.begin() + first_);
    first_ = 0;
  }
  return true;
}

void Elements::AppendIndices(std::vector<lang::PropertyKey>& out) const {
  const auto start = static_cast<ptrdiff_t>(out.size());
  for (uint32_t i = 0; i < dense_size(); ++i) {
    if (!IsHole(dense_[first_ + i])) out.push_back(lang::PropertyKey::Index(i));
  }
  if (sparse_ == nullptr || sparse_->empty()) return;
  for (const auto& [index, property] : *sparse_) out.push_back(lang::PropertyKey::Index(index));
  std::sort(out.begin() + start, out.end());
}

}  // namespace crankcase::interp
