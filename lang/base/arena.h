// Memory that is freed all at once. Destructors never run, so what lives here
// must own nothing outside it: use `std::pmr::vector<T> items{&arena}`.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <memory_resource>
#include <new>
#include <span>
#include <string_view>
#include <utility>

namespace crankcase::lang {

class Arena final : public std::pmr::monotonic_buffer_resource {
 public:
  Arena() : monotonic_buffer_resource(kFirstBlockBytes) {}

  template <typename T, typename... Arguments>
  T* New(Arguments&&... arguments) {
    return new (do_allocate(sizeof(T), alignof(T))) T(std::forward<Arguments>(arguments)...);
  }

  // Value-initialized elements.
  template <typename T>
  std::span<T> NewArray(size_t count) {
    if (count == 0) return {};
    T* items = static_cast<T*>(do_allocate(count * sizeof(T), alignof(T)));
    std::uninitialized_value_construct_n(items, count);
    return {items, count};
  }

  std::string_view Copy(std::string_view text) { return CopyText(text); }
  std::u16string_view Copy(std::u16string_view text) { return CopyText(text); }

 private:
  static constexpr size_t kFirstBlockBytes = size_t{32} * 1024;

  template <typename Char>
  std::basic_string_view<Char> CopyText(std::basic_string_view<Char> text) {
    const std::span<Char> copy = NewArray<Char>(text.size());
    std::copy(text.begin(), text.end(), copy.begin());
    return {copy.data(), copy.size()};
  }
};

}  // namespace crankcase::lang
