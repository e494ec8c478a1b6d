// Ownership of one range of the host's virtual memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace crankcase::jit {

class Mapping {
 public:
  // Zeroed private memory, committed as it is touched. Throws std::bad_alloc
  // if the host has no room.
  static Mapping Anonymous(size_t size);

  // Takes over what mmap returned. A failed mmap gives an empty mapping.
  Mapping(void* start, size_t size);
  Mapping(Mapping&& other) noexcept
      : data_(std::exchange(other.data_, nullptr)), size_(other.size_) {}
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;
  Mapping& operator=(Mapping&&) = delete;
  ~Mapping();

  [[nodiscard]] uint8_t* data() const { return data_; }
  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return data_ == nullptr; }

 private:
  uint8_t* data_;
  size_t size_;
};

}  // namespace crankcase::jit
