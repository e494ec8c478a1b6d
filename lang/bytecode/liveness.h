// Which registers hold a value that may still be read, at each offset. What a
// handler reads is live throughout the range that it protects.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace crankcase::lang {

struct Function;

// A view of a bit set that a Liveness owns.
class RegisterSet {
 public:
  static constexpr size_t kWordBits = 64;

  explicit RegisterSet(std::span<const uint64_t> words) : words_(words) {}

  bool Contains(int32_t index) const {
    const size_t word = static_cast<size_t>(index) / kWordBits;
    return word < words_.size() &&
           ((words_[word] >> (static_cast<size_t>(index) % kWordBits)) & 1) != 0;
  }

  // Calls `visit(register)` in ascending order.
  template <typename Visit>
  void ForEach(Visit visit) const {
    for (size_t i = 0; i < words_.size(); ++i) {
      for (uint64_t bits = words_[i]; bits != 0; bits &= bits - 1) {
        visit(static_cast<int32_t>((i * kWordBits) + std::countr_zero(bits)));
      }
    }
  }

  std::span<const uint64_t> words() const { return words_; }

 private:
  std::span<const uint64_t> words_;
};

class Liveness {
 public:
  explicit Liveness(const Function& function);

  // Live before the instruction runs.
  RegisterSet LiveIn(int32_t offset) const { return Row(in_, offset); }
  // Live after it has run, at any successor or at its handler.
  RegisterSet LiveOut(int32_t offset) const { return Row(out_, offset); }
  // What must survive while it calls out: LiveOut without `dst`, unless the
  // handler reads `dst`. The receiver of a Construct is in it.
  RegisterSet LiveDuring(int32_t offset) const { return Row(during_, offset); }

 private:
  RegisterSet Row(const std::vector<uint64_t>& rows, int32_t offset) const {
    return RegisterSet(std::span(rows).subspan(offset * width_, width_));
  }

  size_t width_;  // Words in a row.
  std::vector<uint64_t> in_;
  std::vector<uint64_t> out_;
  std::vector<uint64_t> during_;
};

}  // namespace crankcase::lang
