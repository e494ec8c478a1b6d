// An object's indexed properties: a vector for plain data that lies close
// together, and an ordered map for the rest. An index is in at most one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "lang/realm/property.h"

namespace crankcase::interp {

class Elements {
 public:
  // The value of a plain data element of the vector.
  lang::Value* FindDense(uint32_t index) {
    if (index >= dense_size() || IsHole(dense_[first_ + index])) return nullptr;
    return &dense_[first_ + index];
  }
  std::optional<lang::Property> Find(uint32_t index);

  void Put(uint32_t index, const lang::Property& property);
  void Delete(uint32_t index);
  // Deletes from the end down to `length`, or to just above an element that is
  // not configurable. Returns where it stopped.
  uint32_t Truncate(uint32_t length);
  // Drops the first element in constant time, if all `length` are plain data.
  bool TryShift(uint32_t length);

  void AppendIndices(std::vector<lang::PropertyKey>& out) const;
  template <typename Visit>
  void ForEachValue(Visit visit) const {
    for (size_t i = first_; i < dense_.size(); ++i) {
      if (!IsHole(dense_[i])) visit(dense_[i]);
    }
    if (sparse_ == nullptr) return;
    for (const auto& [index, property] : *sparse_) {
      visit(property.value);
      visit(property.setter);
    }
  }
  size_t Bytes() const {
    constexpr size_t kMapNodeBytes = 80;
    return (dense_.capacity() * sizeof(lang::Value)) +
           (sparse_ ? sparse_->size() * kMapNodeBytes : 0);
  }

 private:
  static constexpr lang::Value kHole = lang::Value::Reference(lang::Type::kContext, 0);
  static bool IsHole(lang::Value value) { return value.bits() == kHole.bits(); }

  size_t dense_size() const { return dense_.size() - first_; }
  void PutDense(uint32_t index, lang::Value value);
  void MaybeDensify();

  std::vector<lang::Value> dense_;
  std::unique_ptr<std::map<uint32_t, lang::Property>> sparse_;
  uint32_t first_ = 0;  // Where index 0 is in dense_.
  uint32_t holes_ = 0;  // In dense_.
};

}  // namespace crankcase::interp
