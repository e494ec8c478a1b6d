// Internalized strings. They never move, so their addresses serve as hashes and as constants in
// code; a major collection frees the unreachable ones into lists by size.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "jit/heap/heap.h"

namespace crankcase::jit {

class NameTable {
 public:
  // Each name is preceded by a raw word, at first 0, that the heap's user may set.
  static constexpr int32_t kUserWordOffset = -kWordSize;

  explicit NameTable(Heap& heap);
  NameTable(const NameTable&) = delete;
  NameTable& operator=(const NameTable&) = delete;
  ~NameTable();

  Tagged Intern(std::u16string_view text, bool permanent);
  // A symbol has no content but its identity, and lives until Reset.
  Tagged NewSymbol();
  // Called for each name just before it is freed.
  void set_on_death(std::function<void(Tagged)> callback) { on_death_ = std::move(callback); }

  [[nodiscard]] Region region() const { return {kNameSpace.start - kWordSize, top_}; }
  void Mark(Tagged name);
  void Sweep();

  void SaveInitialState();
  void Reset();

 private:
  struct State;

  Address Allocate(uint32_t size_class);

  Heap& heap_;
  Address top_ = kNameSpace.start - kWordSize;
  std::function<void(Tagged)> on_death_;
  std::unique_ptr<State> state_;
};

}  // namespace crankcase::jit
