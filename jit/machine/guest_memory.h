// The host's view of the guest's stack and data. Addresses often come from the
// guest, which may be miscompiled, so every access is bounds-checked and a bad
// one throws EngineFailure.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "jit/machine/address_map.h"
#include "jit/machine/mapping.h"

namespace crankcase::jit {

class GuestMemory {
 public:
  // The bytes from kStackStart to kDataEnd, or fewer under a limit on address space (`ulimit -v`).
  static uint32_t ChooseSize();

  // Fresh memory, placed anywhere in the host's address space.
  GuestMemory();
  // Takes over `mapping`, which is ChooseSize() bytes long.
  explicit GuestMemory(Mapping mapping);

  template <typename T = uint32_t>
  [[nodiscard]] T Load(Address address) const {
    T value;
    std::memcpy(&value, Bytes(address, sizeof(T)).data(), sizeof(T));
    return value;
  }

  template <typename T>
  void Store(Address address, T value) {
    std::memcpy(Bytes(address, sizeof(T)).data(), &value, sizeof(T));
  }

  // One check for a whole range. The span lasts as long as this object.
  [[nodiscard]] std::span<uint8_t> Bytes(Address address, size_t size) const {
    const uint32_t offset = address - kStackStart;
    if (size > mapping_.size() || offset > mapping_.size() - size) [[unlikely]] {
      FailAccess(address, size);
    }
    return {mapping_.data() + offset, size};
  }

  [[nodiscard]] Address end() const { return kStackStart + mapping_.size(); }

  // Zeroes whole pages and gives them back to the system. This is a system
  // call, so it pays only for large ranges.
  void Release(Address address, size_t size) const;

 private:
  [[noreturn]] static void FailAccess(Address address, size_t size);

  Mapping mapping_;
};

}  // namespace crankcase::jit
